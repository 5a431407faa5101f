import { nameKey, splitGoName, WILDCARD } from '../names';
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT, Source, unquote } from './source';
import type { Block, Declaration } from './source';

export const GO = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, /`[^`]*`/);
const TEST = /^func\s+((?!TestMain\b)(?:Test|Fuzz)(?!\p{Ll})[\p{L}\p{N}_]*)\s*\(/gmu;
const SUBTEST = /\bt\.Run\((?:(" *")\s*,)?/g;
const HELPER = /^func\s+(?!Test|Fuzz)([\p{L}\p{N}_]+)\s*\(\s*t\s+\*testing\.T\b/gmu;

/** Test functions and their subtests, titled as `go test` prints them. */
export function outlineGo(text: string): Declaration[] {
  const source = new Source(text, GO);
  const tests = source.nest(
    [...source.code.matchAll(TEST)].flatMap(({ 1: title = '', index: start }): Block[] => [
      { kind: 'test', title, start, bodyStart: source.bodyStart(start), end: source.bodyEnd(start) },
      ...subtestsIn(source, start),
    ]),
  );
  return [...tests, ...inHelpers(source, tests)].sort((a, b) => a.line - b.line);
}

function subtestsIn(source: Source, start: number): Block[] {
  return Array.from(
    source.code.slice(start, source.bodyEnd(start)).matchAll(SUBTEST),
    ({ 1: literal, index }) => {
      const open = start + index + 't.Run'.length;
      const written = literal ? unquote(source.text.slice(open + 1, open + 1 + literal.length)) : WILDCARD;
      const block = { title: nameKey(splitGoName(written)), start: open, end: source.closer(open) };
      return { kind: 'test', ...block, bodyStart: source.bodyStart(open + 1) };
    },
  );
}

/** The subtests of a helper are those of the test that calls it, if only one does. */
function inHelpers(source: Source, tests: Declaration[]): Declaration[] {
  return [...source.code.matchAll(HELPER)].flatMap(({ 1: name = '', index: start }) => {
    const subtests = subtestsIn(source, start);
    if (subtests.length === 0) return [];
    const [call, ...others] = source.code.matchAll(
      new RegExp(String.raw`(?<![\p{L}\p{N}_.]|func\s+)${name}\(`, 'gu'),
    );
    const at = call && others.length === 0 ? source.lineAt(call.index) : 0;
    const caller = tests.findLast(({ line, endLine }) => line <= at && at <= endLine);
    if (!caller) return [];
    return source.nest(subtests).map((subtest) => ({ ...subtest, path: [...caller.path, ...subtest.path] }));
  });
}
