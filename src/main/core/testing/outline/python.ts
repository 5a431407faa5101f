import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, Source, TRIPLE_QUOTED } from './source';
import type { Block, Declaration } from './source';

export const PYTHON = anyOf(/(?<comment>#.*)/, TRIPLE_QUOTED, /'''[^]*?'''/, DOUBLE_QUOTED, SINGLE_QUOTED);
const DEFINITION = /^(?:async\s+)?(def|class)\s+([\p{L}\p{N}_]+)(\(\s*\w)?/u;

/** Tests of pytest and unittest. A test's lines start at its first decorator. */
export function outlinePython(text: string): Declaration[] {
  const source = new Source(text, PYTHON);
  const blocks: Block[] = [];
  const open: { indent: number; block: Block; holdsTests: boolean }[] = [];
  const bases = new Set(
    [...source.code.matchAll(/\bclass \w+\(([^)]*)/g)].flatMap(([, list = '']) => list.split(/\W+/)),
  );
  let decorators: number | undefined;

  for (const { statement, indent, start, end } of statementsOf(source)) {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    for (const { block } of open) block.end = end;
    if (statement.startsWith('@')) {
      decorators ??= start;
      continue;
    }
    const [, keyword, title, inherits] = DEFINITION.exec(statement) ?? [];
    if (title) {
      const outer = open.at(-1);
      const shared = outer && bases.has(outer.block.title) && !outer.block.title.startsWith('Test');
      const block: Block = {
        kind: keyword === 'def' ? 'test' : 'group',
        title,
        start: decorators ?? start,
        bodyStart: source.next(':', start) + 1,
        end,
        shared,
      };
      const isCollected =
        outer?.holdsTests !== false &&
        (keyword === 'def'
          ? title.startsWith('test') && !/\bfixture\b/.test(source.code.slice(block.start, start))
          : title.includes('Test') || inherits !== undefined || bases.has(title));
      if (isCollected) blocks.push(block);
      open.push({ indent, block, holdsTests: isCollected && keyword === 'class' });
    }
    decorators = undefined;
  }
  return source.nest(blocks);
}

/** Logical lines: a bracket, a long string or a backslash carries one over several. */
function* statementsOf(source: Source) {
  for (let start = 0; start < source.code.length;) {
    let end = source.next('\n', start);
    while (/\\\r?$/.test(source.code.slice(Math.max(start, end - 2), end))) end = source.next('\n', end + 1);
    const line = source.code.slice(start, end);
    const statement = line.trimStart();
    if (statement) yield { statement, indent: line.length - statement.length, start, end: end - 1 };
    start = end + 1;
  }
}
