import type { TraceNode } from '../../model/node';
import { append } from '../../testing/names';
import { keyOf, matchAt, WORD, wordsOf, type Mention } from './mention';

/** An id that ordinary prose does not hold: letters with a number, or capitals with a joint. */
export const isCoded = (id: string): boolean =>
  /\d/.test(id) ? /^\p{L}|\p{L}{2}/u.test(id) : /^\p{Lu}+(?:[-_.]\p{Lu}+)+$/u.test(id);

const JOINT = /^[-_.‐‑]?$/;
/** After an id, these make it another: `FR-1.2`, `FR-1-2`, `FR-1a`. */
const GOES_ON = /[-.]\d|(?<=\d)[A-Za-z](?![A-Za-z])/y;
/** Before an id, so do these: `SYS-REQ-1`. */
const HAS_PREFIX = /(?<=(?<![\p{L}\d])(?!TEST)\p{Lu}{2,}[-.])/uy;
const NUMBER = /\d+(?:[-.]\d+)*(?:[a-z](?![a-z]))?/y;
const FURTHER_NUMBER = /\/(\d+)(?![\d\p{L}]|\.\d)/uy;

/** Finds ids such as `FR-001` word by word, so that the time taken does not grow with their number. */
export class CodedIds {
  readonly #byKey = new Map<string, TraceNode[]>();
  /** Every start of a key. */
  readonly #starts = new Set<string>();
  /** The words before the first number, with how the ids spell them. */
  readonly #prefixes = new Map<string, string>();

  constructor(nodes: readonly TraceNode[]) {
    for (const node of nodes) {
      const words = wordsOf(node.id);
      append(this.#byKey, words.join(' '), node);
      for (let length = 1; length <= words.length; length++)
        this.#starts.add(words.slice(0, length).join(' '));
      const prefix = /^\p{L}{2}[^\d\s]*(?=\d)/u.exec(node.id)?.[0];
      if (prefix) this.#prefixes.set(keyOf(prefix), prefix);
    }
  }

  mentionsIn(text: string, isName: boolean): Mention[] {
    if (this.#byKey.size === 0) return [];
    const words = [...text.matchAll(WORD)];
    const mentions: Mention[] = [];
    let passed = 0;
    for (const [first, { 0: word, index }] of words.entries()) {
      if (index < passed || !this.#starts.has(word.toLowerCase())) continue;
      const follows = mentions.length > 0 && index <= passed + 1;
      if (!follows && matchAt(HAS_PREFIX, text, index)) continue;
      const mention = this.#longestAt(text, words, first, isName);
      if (!mention) continue;
      mentions.push(mention);
      passed = index + mention.written.length;
      // FR-001/002/003
      for (
        let more = matchAt(FURTHER_NUMBER, text, passed);
        more;
        more = matchAt(FURTHER_NUMBER, text, passed)
      ) {
        const written = mention.written.replace(/\d+$/, more[1] ?? '');
        const nodes = this.#byKey.get(keyOf(written));
        if (!nodes) break;
        mentions.push({ written, at: passed, nodes });
        passed += more[0].length;
      }
    }
    return mentions;
  }

  #longestAt(text: string, words: RegExpExecArray[], first: number, isName: boolean): Mention | undefined {
    const at = words[first]?.index ?? 0;
    let [key, isJoined, end] = ['', true, at];
    let found: Mention | undefined;
    let unknown: Mention | undefined;
    for (let next = first, word = words[next]; word; word = words[++next]) {
      isJoined &&= JOINT.test(text.slice(end, word.index));
      const prefix = isJoined && /^\d/.test(word[0]) ? this.#prefixes.get(key) : undefined;
      if (prefix) {
        const written = text.slice(at, word.index) + (matchAt(NUMBER, text, word.index)?.[0] ?? '');
        if (isSpelling(written, prefix, isName)) unknown = { written, at, nodes: [] };
      }
      key += `${key && ' '}${word[0].toLowerCase()}`;
      end = word.index + word[0].length;
      if (!this.#starts.has(key)) break;
      const written = text.slice(at, end);
      const all = matchAt(GOES_ON, text, end) ? [] : (this.#byKey.get(key) ?? []);
      const exact = all.filter(({ id }) => id === written);
      const loose = isJoined ? all.filter(({ id }) => isSpelling(written, id, isName)) : [];
      if (exact.length + loose.length > 0) found = { written, at, nodes: exact.length > 0 ? exact : loose };
    }
    return found ?? unknown;
  }
}

/** `fr_001` and `FR001` spell `FR-001`. `req1` is more likely a variable, and `s3` anything at all. */
function isSpelling(written: string, id: string, isName: boolean): boolean {
  const letters = /^\p{L}{2,}/u.exec(id)?.[0];
  if (!letters || !/\d/.test(written)) return false;
  return written.startsWith(letters) || /\d{3}|-\d/.test(written) || (isName && /_\d/.test(written));
}
