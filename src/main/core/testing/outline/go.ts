import { nameKey, splitGoName, WILDCARD } from '../names';
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, Source, unquote } from './source';
import type { Block, Declaration } from './source';

export const GO = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/);
const TEST = /^func\s+((?!TestMain\b)(?:Test|Fuzz)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/gmu;
const SUBTEST = /\bt\.Run\((?:(" *")\s*,)?/g;

/** Test functions and their subtests, titled as `go test` prints them. */
export function outlineGo(text: string): Declaration[] {
  const source = new Source(text, GO);
  const blocks: Block[] = [];
  for (const { 1: title = '', index: start } of source.code.matchAll(TEST)) {
    const end = source.bodyEnd(start);
    blocks.push({ kind: 'test', title, start, bodyStart: source.bodyStart(start), end });
    for (const { 1: literal, index } of source.code.slice(start, end).matchAll(SUBTEST)) {
      const open = start + index + 't.Run'.length;
      const written = literal ? unquote(text.slice(open + 1, open + 1 + literal.length)) : WILDCARD;
      const block = { title: nameKey(splitGoName(written)), start: open, end: source.closer(open) };
      blocks.push({ kind: 'test', ...block, bodyStart: source.bodyStart(open + 1) });
    }
  }
  return source.nest(blocks);
}
