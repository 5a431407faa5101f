import { anyOf, SLASH_COMMENT, Source } from './source';
import type { Block, Declaration } from './source';

export const RUST = anyOf(
  SLASH_COMMENT,
  /\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/,
  /"(?:\\[^]|[^"\\])*"/,
  /'(?:\\.|[^'\\])'/,
);
const ATTRIBUTE = /\s*#\[/y;
const FUNCTION = /\s*(?:(?:pub(?:\([^)]*\))?|async|unsafe)\s+)*fn\s+([\p{L}\p{N}_]+)/uy;
const MARKS_TEST = /#\[(?:\w+::)*(?:\w*test|test_case)\b/;

/** Functions marked as tests, within their inline modules. */
export function outlineRust(text: string): Declaration[] {
  const source = new Source(text, RUST);
  const blocks: Block[] = [];
  for (const { 1: title = '', index } of source.code.matchAll(/\bmod\s+(\w+)\s*\{/g))
    blocks.push({
      kind: 'group',
      title,
      start: index,
      bodyStart: source.bodyStart(index),
      end: source.bodyEnd(index),
    });

  let at = 0;
  for (const { index: start } of source.code.matchAll(/#\[/g)) {
    if (start < at) continue;
    at = start;
    for (let mark = source.matchAt(ATTRIBUTE, at); mark; mark = source.matchAt(ATTRIBUTE, at))
      at = source.closer(at + mark[0].length - 1) + 1;
    const title = source.matchAt(FUNCTION, at)?.[1];
    if (title && MARKS_TEST.test(source.code.slice(start, at)))
      blocks.push({ kind: 'test', title, start, bodyStart: source.bodyStart(at), end: source.bodyEnd(at) });
  }
  return source.nest(blocks);
}
