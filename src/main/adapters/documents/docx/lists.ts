import { LevelFormat, type INumberingOptions } from 'docx';
import { twips } from './units';

/** The numberings that a document's lists use. Lists that look alike share one, and each counts anew. */
export class Lists {
  private readonly config = new Map<string, INumberingOptions['config'][number]>();
  private count = 0;

  /** What the first paragraph of each item needs. `indent` is the text's, and the marker hangs before it. */
  add(start: number | undefined, indent: number, hanging: number) {
    const reference = `list-${start ?? 'bullet'}-${indent}-${hanging}`;
    const marker =
      start === undefined
        ? { format: LevelFormat.BULLET, text: '•' }
        : { format: LevelFormat.DECIMAL, text: '%1.', start };
    const style = { paragraph: { indent: { left: twips(indent), hanging: twips(hanging) } } };
    this.config.set(reference, { reference, levels: [{ level: 0, ...marker, style }] });
    return { reference, level: 0, instance: start === undefined ? 0 : ++this.count };
  }

  get numbering(): INumberingOptions {
    return { config: [...this.config.values()] };
  }
}
