import { groupBy } from '../../collections';
import type { TraceNode } from '../../model/node';
import { keyOf, matchAt, type Mention } from './mention';

const KEYWORD =
  /(?:(?<!\p{L})[Rr]|(?<=\p{Ll})R)(?:equirement|EQUIREMENT|eq)(s|S)?(?!\p{L})([*_\s.#-]*:[*_\s]*|[*_\s.#-]*)/gu;
const QUALIFIER = /[\p{L}\d][\p{L}\d_./-]*#/uy;
const NUMBER = /\d+(?:\.\d+)*[a-z]?(?![\p{L}\d%])/uy;
const NUMBER_IN_NAME = /\d+(?:[._]\d+)*(?!\d)/y;
const NAME = /[\p{L}\d]+(?:[-_.][\p{L}\d]+)*/uy;
/** A list may go on after a remark in brackets, and on the next line of a comment after a comma. */
const BETWEEN =
  /\*{0,2}(?:[ \t]*\([^()\n]*\))?(?:[ \t]*[,;&][\s*/#]*(?:and[ \t]+)?|[ \t]+(?:and|to|through)[ \t]+|[ \t]*(?:[-–—/]|\.{2,3})[ \t]*)/y;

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
    return [...text.matchAll(KEYWORD)].flatMap(({ 0: keyword, 1: plural, 2: joint = '', index }) => {
      if (/\n|^\.\s/.test(joint.replace(/:[^]*/, '')) && keyword.length > 6) return [];
      const isLabel = joint.includes(':');
      const list = this.#listAt(text, index + keyword.length, isLabel, joint.endsWith('_') || joint === '');
      // "req 2" is a request, and in "requirements 2 times" nothing is cited.
      const isSure = isLabel || (/^requirement/i.test(keyword) && !plural);
      return isSure || /\d[._]\d/.test(list[0]?.written ?? '') ? list : [];
    });
  }

  #listAt(text: string, from: number, isLabel: boolean, isIdentifier: boolean): Mention[] {
    const list: Mention[] = [];
    for (let at = from; ;) {
      at += matchAt(QUALIFIER, text, at)?.[0].length ?? 0;
      const number = this.#hasNumbers
        ? matchAt(isIdentifier ? NUMBER_IN_NAME : NUMBER, text, at)?.[0]
        : undefined;
      const written = number ?? (isLabel ? matchAt(NAME, text, at)?.[0] : undefined) ?? '';
      const nodes = this.#byId.get(number?.replaceAll('_', '.') ?? written) ?? [];
      // In "1.2 - 3 retries" and "1.2, 3 times", the second number is prose.
      const isProse =
        list.length > 0 && /^\d+$/.test(written) && /^ +\p{L}/u.test(text.slice(at + written.length));
      if ((number === undefined && nodes.length === 0) || (isProse && list[0]?.written.includes('.')))
        return list;
      list.push({ written, at, nodes });
      const between = matchAt(BETWEEN, text, at + written.length)?.[0];
      if (between === undefined) return list;
      at += written.length + between.length;
    }
  }
}
