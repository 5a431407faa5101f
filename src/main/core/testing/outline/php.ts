import { anyOf, Source } from './source';
import type { Block, Declaration } from './source';

export const PHP = anyOf(
  /(?<comment>(?:\/\/|#(?!\[)).*|\/\*[^]*?\*\/)/,
  /<<<['"]?(?<tag>\w+)[^]*?\n[ \t]*\k<tag>\b/,
  /"(?:\\[^]|[^"\\])*"/,
  /'(?:\\[^]|[^'\\])*'/,
);
const DEFINITION = /(?<![:>$\w])(?:class\s+(\w+)|function\s+(\w+)\s*\()/g;
const MARKS_TEST = /@test\b|[[,\\]\s*Test\s*[\],]/;

/** Test methods of PHPUnit, within their classes. */
export function outlinePhp(text: string): Declaration[] {
  const source = new Source(text, PHP);
  const blocks: Block[] = [];
  let classEnd = -1;
  for (const { 1: group, 2: method = '', index: start } of source.code.matchAll(DEFINITION)) {
    const marksStart = Math.max(...[';', '{', '}'].map((mark) => source.code.lastIndexOf(mark, start))) + 1;
    const block = { start, marksStart, bodyStart: source.bodyStart(start), end: source.bodyEnd(start) };
    if (group) {
      classEnd = Math.max(classEnd, block.end);
      blocks.push({ kind: 'group', title: group, ...block });
    } else if (
      start < classEnd &&
      (method.startsWith('test') || MARKS_TEST.test(text.slice(marksStart, start)))
    )
      blocks.push({ kind: 'test', title: method, ...block });
  }
  return source.nest(blocks);
}

/** A data set becomes a last title. */
export const splitPhpName = (name: string): string[] => name.split(/::| (?=with data set )/);
