/** A test, or a group of tests, as a source file declares it. */
export interface Declaration {
  kind: 'test' | 'group';
  /** The titles of its ancestors, then its own. */
  path: string[];
  line: number;
  endLine: number;
  /** The name that reports use in place of the last title. */
  displayName?: string;
  /** It has no body yet. */
  todo?: boolean;
  /** It sits in a loop or a table, so it may be reported many times. */
  repeats?: boolean;
  /** It sits in a helper or a base class, so it may be reported under the groups that use that. */
  shared?: boolean;
  /** The code before its body and before those of its ancestors, a line each: modifiers, decorators, options. */
  marks: string;
  /** Its code, with comments and literals blank. Absent when it is written elsewhere. */
  body?: string;
  /** A literal in its body holds code. */
  interpolates: boolean;
}

/** A declaration as first seen: by its offsets in the text, and before its ancestors are known. */
export interface Block extends Pick<Declaration, 'kind' | 'displayName' | 'todo' | 'repeats' | 'shared'> {
  title: string;
  start: number;
  /** Where its marks start, if that is before `start`. */
  marksStart?: number;
  bodyStart?: number;
  end: number;
}

/** Source text beside a copy of equal length in which comments and the insides of literals are blank. */
export class Source {
  readonly code: string;
  private readonly closers = new Map<number, number>();
  private readonly depths = new Map<number, number>();
  private readonly lineStarts = [0];

  /** `inert` matches comments (as the group `comment`) and literals. A literal becomes `"   "`. */
  constructor(
    readonly text: string,
    inert: RegExp,
  ) {
    this.code = text.replace(inert, (match: string, ...rest: unknown[]) => {
      const { comment } = rest.at(-1) as { comment?: string };
      return comment ? match.replace(/[^\n]/g, ' ') : `"${' '.repeat(match.length - 2)}"`;
    });
    const open: number[] = [];
    for (const { 0: bracket, index } of this.code.matchAll(/[()[\]{}]/g)) {
      if ('([{'.includes(bracket)) this.depths.set(index, open.push(index) - 1);
      else this.closers.set(open.pop() ?? -1, index);
    }
    for (const { index } of text.matchAll(/\n/g)) this.lineStarts.push(index + 1);
  }

  /** Where the bracket that opens at this offset closes. */
  closer(offset: number): number {
    return this.closers.get(offset) ?? this.code.length - 1;
  }

  /** How many brackets enclose the one that opens at this offset. */
  depth(offset: number): number {
    return this.depths.get(offset) ?? 0;
  }

  /** The first of these characters from an offset on, stepping over brackets; else the end of the enclosure. */
  next(characters: string, from: number): number {
    for (let at = from; at < this.code.length; at++) {
      const character = this.code.charAt(at);
      if (characters.includes(character) || ')]}'.includes(character)) return at;
      if ('([{'.includes(character)) at = this.closer(at);
    }
    return this.code.length;
  }

  /** The end of the next `{…}`, or of the statement if that comes first. */
  bodyEnd(from: number): number {
    const at = this.bodyStart(from);
    return at === undefined ? this.next(';', from) : this.closer(at);
  }

  /** Where the next `{…}` opens, unless the statement ends first. */
  bodyStart(from: number): number | undefined {
    const at = this.next('{;', from);
    return this.code[at] === '{' ? at : undefined;
  }

  /** Matches a sticky pattern against the code at an offset. */
  matchAt(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.code);
  }

  /** Gives each block its ancestors and its lines. */
  nest(blocks: Block[]): Declaration[] {
    const ancestors: Block[] = [];
    return blocks
      .sort((a, b) => a.start - b.start)
      .map((block) => {
        while ((ancestors.at(-1)?.end ?? Infinity) < block.start) ancestors.pop();
        ancestors.push(block);
        const bodyIn = (text: string) =>
          block.bodyStart === undefined ? undefined : text.slice(block.bodyStart, block.end + 1);
        return {
          kind: block.kind,
          path: ancestors.map(({ title }) => title),
          line: this.lineAt(block.start),
          endLine: this.lineAt(block.end),
          displayName: block.displayName,
          todo: block.todo,
          shared: block.shared,
          repeats: ancestors.some(({ repeats }) => repeats),
          marks: ancestors
            .map((each) => this.code.slice(each.marksStart ?? each.start, each.bodyStart ?? each.end))
            .join('\n'),
          body: bodyIn(this.code),
          interpolates: /\$\{|\bf["']/.test(bodyIn(this.text) ?? ''),
        };
      });
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? Infinity) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export const SLASH_COMMENT = /(?<comment>\/\/.*|\/\*[^]*?\*\/)/;
export const DOUBLE_QUOTED = /"(?:\\[^]|[^"\\\n])*"/;
export const SINGLE_QUOTED = /'(?:\\[^]|[^'\\\n])*'/;
export const TRIPLE_QUOTED = /"""[^]*?"""/;

export const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

const CONTROL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '' };

/** The value of a string literal, given with its quotes. */
export const unquote = (literal: string): string =>
  literal
    .slice(1, -1)
    .replace(/\\(?:u\{(10[\da-f]{4}|[\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi, (...match) => {
      const [, long, short, byte, other = ''] = match as (string | undefined)[];
      const hex = long ?? short ?? byte;
      return hex ? String.fromCodePoint(parseInt(hex, 16)) : (CONTROL_ESCAPES[other] ?? other);
    });
