/** Counts the lists of a document as Word does, since the file holds no automatic number as text. */
import { BULLET, type Label } from '../../../core/word/blocks';
import { numeral } from '../../../core/word/numerals';
import { childAt, childrenAt, descendants, type XmlElement } from '../xml';
import type { Remarks } from './remarks';
import { inherited, isOn, numberAt, valueAt, type Styles } from './styles';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LONGEST_PATTERN = 255;

interface Level {
  start: number;
  format: string;
  pattern: string;
  /** It starts again after any level above this one. */
  restartsAfter: number;
  /** Every step of its label is a plain number. */
  isLegal: boolean;
  style?: string;
}

interface List {
  levels: (Level | undefined)[];
  /** Shared by all the lists of one definition, so that one goes on where another stopped. */
  counts: (number | undefined)[];
  /** By level, the number to which this list sets the count when it first uses that level. */
  restarts: (number | undefined)[];
}

export class Numbering {
  readonly #lists = new Map<string, List>();
  readonly #remarks: Remarks;

  constructor(root: XmlElement | undefined, styles: Styles, remarks: Remarks) {
    this.#remarks = remarks;
    const byId = (name: string, id: string) =>
      new Map(childrenAt(root, name).map((element) => [element.attributes[id], element]));
    const [definitions, instances] = [byId('abstractNum', 'abstractNumId'), byId('num', 'numId')];
    const definitionOf = (id: string | undefined) =>
      definitions.get(valueAt(instances.get(id), 'abstractNumId'));
    const counts = new Map<XmlElement | undefined, List['counts']>();
    for (const [id = '', instance] of instances) {
      const own = definitionOf(id);
      // A definition may only point to a list style, whose own list has the levels.
      const linked = inherited(styles.chain(valueAt(own, 'numStyleLink')), 'pPr', 'numPr', 'numId');
      const definition = (linked && definitionOf(linked.attributes.val)) ?? own;
      const shared = counts.get(definition) ?? [];
      counts.set(definition, shared);
      const override = (at: number) => atLevel(instance, 'lvlOverride', at);
      this.#lists.set(id, {
        levels: LEVELS.map((at) =>
          levelOf(childAt(override(at), 'lvl') ?? atLevel(definition, 'lvl', at), at),
        ),
        counts: shared,
        restarts: LEVELS.map((at) => numberAt(override(at), 'startOverride')),
      });
    }
  }

  /** Counts a paragraph. `layers` are the paragraph and then its styles. */
  next(layers: readonly XmlElement[]): Label | undefined {
    const id = inherited(layers, 'pPr', 'numPr', 'numId')?.attributes.val ?? '0';
    const list = id === '0' ? undefined : this.#lists.get(id);
    if (!list) return undefined;
    const at = levelIn(list, layers);
    const level = list.levels[at];
    if (!level) return undefined;
    count(list, at);
    if (level.format === 'bullet') return { text: BULLET, list: id, level: at };
    const text = level.pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const step = Number(digit) - 1;
      const { format = 'decimal', start = 1 } = list.levels[step] ?? {};
      const value = list.counts[step] ?? start;
      const written = numeral(value, level.isLegal && format !== 'decimalZero' ? 'decimal' : format);
      if (written === undefined) this.#remarks.add('unknownNumerals');
      return written ?? String(value);
    });
    return text.trim() ? { text: text.replace(/\s+/g, ' ').trim(), list: id, level: at } : undefined;
  }
}

const atLevel = (parent: XmlElement | undefined, name: string, at: number) =>
  childrenAt(parent, name).find(({ attributes }) => Number(attributes.ilvl) === at);

function levelOf(element: XmlElement | undefined, at: number): Level | undefined {
  if (!element) return undefined;
  // A custom format, such as `001`, stands in an alternative for newer versions of Word.
  const format = descendants(element, 'numFmt')[0]?.attributes;
  return {
    start: numberAt(element, 'start') ?? 0,
    format: format?.format ?? format?.val ?? 'decimal',
    pattern: (valueAt(element, 'lvlText') ?? '').slice(0, LONGEST_PATTERN),
    restartsAfter: Math.min(numberAt(element, 'lvlRestart') ?? at, at),
    isLegal: isOn(childAt(element, 'isLgl')),
    style: valueAt(element, 'pStyle'),
  };
}

/** The paragraph's own level, or the level that is tied to its style. */
function levelIn({ levels }: List, layers: readonly XmlElement[]): number {
  for (const layer of layers) {
    const { styleId } = layer.attributes;
    const tied = styleId === undefined ? -1 : levels.findIndex((level) => level?.style === styleId);
    const at = tied < 0 ? numberAt(layer, 'pPr', 'numPr', 'ilvl') : tied;
    if (at !== undefined) return at;
  }
  return 0;
}

function count({ levels, counts, restarts }: List, at: number): void {
  for (const [step, level] of levels.entries()) {
    const current = counts[step];
    // A level that was skipped shows its first number, and so uses it up.
    if (step === at || (step < at && current === undefined)) {
      counts[step] = restarts[step] ?? (current === undefined ? (level?.start ?? 1) : current + 1);
      restarts[step] = undefined;
    } else if (step > at && at < (level?.restartsAfter ?? step)) counts[step] = undefined;
  }
}
