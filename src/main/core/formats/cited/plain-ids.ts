import { groupBy } from '../../collections';
import type { TraceNode } from '../../model/node';
import { keyOf, matchAt, type Mention } from './mention';

const KEYWORD =
  /(?:(?<!\p{L})[Rr]|(?<=\p{Ll})R)(?:(equirement|EQUIREMENT)|eq)(s|S)?(?!\p{L})([*_ ]*:[\s*_/#-]*|(?<=eq)\. ?|[*_ \t#-]*)/gu;
const QUALIFIER = /[\p{L}\d][\p{L}\d_./-]*#/uy;
const NUMBER = /\d+(?:\.\d+)*[a-z]?(?![A-Za-z\d%]|\.\d)/y;
const NUMBER_IN_NAME = /\d+(?:[._]\d+)*/y;
const NAME = /[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/uy;
/** A list may go on after a remark in brackets, and on the next line of a comment after a comma. */
const BETWEEN =
  /\*{0,2}(?:[ \t]*\([^()\n]*\))?(?:[ \t]*[,;&][\s*/#]*(?:and[ \t]+)?|[ \t]+(?:and|to|through)[ \t]+|[ \t]*(?:[-–—/]|\.{2,3})[ \t]*)/y;
const NEXT_BULLET = /.*\n[ \t*/#]*-[ \t]+(?=\d+\.\d)/y;
/** In "1.2, 3 times", the second number is prose. */
const COUNT = /\d+ +(?!and\b)\p{L}/uy;

/** Finds ids that are numbers or words, as in Kiro. They count only after the word "Requirement". */
export class PlainIds {
  readonly #byId: Map<string, TraceNode[]>;
  readonly #byTitle: Map<string, TraceNode[]>;
  readonly #hasNumbers: boolean;

  constructor(nodes: readonly TraceNode[]) {
    this.#byId = groupBy(nodes, ({ id }) => id);
    this.#byTitle = groupBy(
      nodes.filter(({ id }) => /^\p{L}+[\s_-]+\p{L}|\p{Ll}\p{Lu}/u.test(id)),
      ({ id }) => keyOf(id),
    );
    this.#hasNumbers = nodes.some(({ id }) => /^\d/.test(id));
  }

  mentionsIn(text: string, isName: boolean): Mention[] {
    if (this.#byId.size === 0) return [];
    // An id of several words is a test's own name, as spreadsheets list them.
    const named = isName ? this.#byTitle.get(keyOf(text)) : undefined;
    if (named) return [{ written: text, at: 0, nodes: named }];
    return [...text.matchAll(KEYWORD)].flatMap(
      ({ 0: keyword, 1: inFull, 2: plural, 3: joint = '', index }) => {
        const list = this.#listAt(text, index + keyword.length, joint);
        // "req 2" is a request, and in "requirements 2 times" nothing is cited.
        const isSure = inFull !== undefined && (joint.includes(':') || !plural);
        return isSure || /\d[._]\d/.test(list[0]?.written ?? '') ? list : [];
      },
    );
  }

  #listAt(text: string, from: number, joint: string): Mention[] {
    const list: Mention[] = [];
    for (let item = this.#itemAt(text, from, joint); item;) {
      list.push(item);
      const end = item.at + item.written.length;
      const isDotted = item.written.includes('.');
      [item] = [BETWEEN, NEXT_BULLET].flatMap((gap) => {
        const at = end + (matchAt(gap, text, end)?.[0].length ?? 0);
        const isProse = at === end || (isDotted && matchAt(COUNT, text, at));
        return isProse ? [] : (this.#itemAt(text, at, joint) ?? []);
      });
    }
    return list;
  }

  /** `joint` is what follows the keyword: a colon lets a word be an id, and an identifier has `_` for a dot. */
  #itemAt(text: string, from: number, joint: string): Mention | undefined {
    const at = from + (matchAt(QUALIFIER, text, from)?.[0].length ?? 0);
    const number = this.#hasNumbers && matchAt(/^_?$/.test(joint) ? NUMBER_IN_NAME : NUMBER, text, at)?.[0];
    if (number) return { written: number, at, nodes: this.#byId.get(number.replaceAll('_', '.')) ?? [] };
    const written = matchAt(NAME, text, at)?.[0] ?? '';
    const nodes = joint.includes(':') && this.#byId.get(written);
    return nodes ? { written, at, nodes } : undefined;
  }
}
