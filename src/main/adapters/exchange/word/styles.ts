import { closure } from '../../../core/collections';
import { childAt, childrenAt, type XmlElement } from '../xml';

export const valueAt = (parent: XmlElement | undefined, ...path: string[]): string | undefined =>
  childAt(parent, ...path)?.attributes.val;

export function numberAt(parent: XmlElement | undefined, ...path: string[]): number | undefined {
  const value = parseInt(valueAt(parent, ...path) ?? '');
  return Number.isSafeInteger(value) ? value : undefined;
}

/** A switch such as `<w:b/>` is on unless it says otherwise. */
export const isOn = (element: XmlElement | undefined): boolean =>
  element !== undefined && !/^(?:0|false|off)$/.test(element.attributes.val ?? '');

/** A property, from the nearest of the places that can set it. */
export function inherited(layers: readonly XmlElement[], ...path: string[]): XmlElement | undefined {
  for (const layer of layers) {
    const found = childAt(layer, ...path);
    if (found) return found;
  }
  return undefined;
}

export class Styles {
  readonly #byId: Map<string | undefined, XmlElement>;
  readonly #chains = new Map<string | undefined, XmlElement[]>();
  readonly defaultId: string | undefined;

  constructor(root: XmlElement | undefined) {
    const styles = childrenAt(root, 'style').filter(({ attributes }) => attributes.styleId);
    this.#byId = new Map(styles.map((style) => [style.attributes.styleId, style]));
    this.defaultId = styles.find(
      ({ attributes }) => attributes.type === 'paragraph' && /^(?:1|true|on)$/.test(attributes.default ?? ''),
    )?.attributes.styleId;
  }

  /** A style and those that it is based on, nearest first. */
  chain(id: string | undefined): XmlElement[] {
    let chain = this.#chains.get(id);
    if (!chain) {
      const named = (name: string | undefined) => [this.#byId.get(name) ?? []].flat();
      this.#chains.set(id, (chain = closure(named(id), (style) => named(valueAt(style, 'basedOn')))));
    }
    return chain;
  }

  /** Built-in styles keep their English names in every language, though their ids differ. */
  nameOf(id: string | undefined): string {
    return (valueAt(this.#byId.get(id), 'name') ?? id ?? '').toLowerCase();
  }
}
