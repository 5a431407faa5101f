/** A user's Markdown as blocks of plain text. Its HTML stays text, and nothing in it can load or link to anything. */
import MarkdownIt from 'markdown-it';
import { wordsOf, type Block, type Span, type Text } from './model';

// A line such as `[note]: text` is words of the contract, and would vanish as a link's definition.
const parser = new MarkdownIt({ html: false }).disable('reference');
type Token = ReturnType<typeof parser.parse>[number];

interface Branch {
  token: Token;
  children: Branch[];
}

export function blocksFrom(markdown: string): Block[] {
  // Between letters or digits, an asterisk multiplies.
  const text = markdown.replace(/(`{1,16})[^]*?\1|(?<=[\p{L}\d)])\*(?=[\p{L}\d(])/gu, (found) =>
    found === '*' ? '\\*' : found,
  );
  const lines = markdown.split('\n');
  return treeOf(parser.parse(text, {})).flatMap((branch) => blockOf(branch, lines));
}

function treeOf(tokens: Token[]): Branch[] {
  const top: Branch[] = [];
  const open = [top];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const branch = { token, children: [] };
    open.at(-1)?.push(branch);
    if (token.nesting > 0) open.push(branch.children);
  }
  return top;
}

function blockOf({ token, children }: Branch, lines: string[]): Block[] {
  const inside = (branches: Branch[]) => branches.flatMap((branch) => blockOf(branch, lines));
  const items = () => children.map((item) => inside(item.children));
  const written = () => lines.slice(...(token.map ?? [0, 0]));
  switch (token.type) {
    case 'paragraph_open':
      return [{ kind: 'paragraph', text: textOf(children) }];
    case 'heading_open':
      return [{ kind: 'heading', level: 3, text: wordsOf(textOf(children)) }];
    case 'bullet_list_open':
      return [{ kind: 'list', items: items() }];
    case 'ordered_list_open':
      return numbered(
        children.map((item) => Number(item.token.info)),
        items(),
      );
    case 'fence':
    case 'code_block':
      return [{ kind: 'code', text: token.content.trimEnd() }];
    case 'table_open':
      return [losesCells(written()) ? { kind: 'code', text: written().join('\n') } : tableOf(children)];
    default:
      return inside(children);
  }
}

/** People cite these numbers, so a gap in them stays. All alike, they are Markdown's way to say "count on". */
function numbered(numbers: number[], items: Block[][]): Block[] {
  const [start = 1] = numbers;
  if (numbers.every((number) => number === start) || numbers.every((number, at) => number === start + at))
    return [{ kind: 'list', start, items }];
  return items.map((item, at) => ({ kind: 'list', start: numbers[at], items: [item] }));
}

/** Markdown drops the cells of a row that go beyond its head. */
function losesCells(rows: string[]): boolean {
  const [head = 0, ...others] = rows.map(
    (row) =>
      row
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/(?<!\\)\|/).length,
  );
  return others.some((cells) => cells > head);
}

function tableOf(sections: Branch[]): Block {
  const [head = [], ...rows] = sections
    .flatMap(({ children }) => children)
    .map((row) => row.children.map((cell) => textOf(cell.children)));
  const longestIn = (column: number) =>
    Math.max(...[head, ...rows].map((row) => wordsOf(row[column] ?? '').length));
  return {
    kind: 'table',
    columns: head.map((title, at) => ({ title: wordsOf(title), width: Math.sqrt(longestIn(at) + 4) })),
    rows,
  };
}

/** A line that starts a point of a list, in a way that Markdown does not know: `a)`, `(ii)`, `1.2.`, `—`. */
const POINT = /^(?:\(?(?:\p{L}|[ivx]+|\d+)\)|\d+(?:\.\d+)+\.?|[•–—]) /u;

const STYLES: Record<string, Span['style']> = { strong_open: 'bold', em_open: 'italic', s_open: 'struck' };

const textOf = (inlines: Branch[]): Text =>
  inlines.flatMap(({ token }) => spansIn(treeOf(token.children ?? [])));

function spansIn(branches: Branch[], style?: Span['style']): Span[] {
  return branches.flatMap(({ token, children }, at): Span[] => {
    if (token.type === 'softbreak')
      return [{ text: POINT.test(branches[at + 1]?.token.content ?? '') ? '\n' : ' ', style }];
    if (token.type === 'hardbreak') return [{ text: '\n' }];
    if (token.type === 'code_inline') return [{ text: token.content, style: 'code' }];
    if (token.type === 'image')
      return [{ text: `[${token.content || String(token.attrGet('src'))}]`, style }];
    if (token.nesting === 0) return token.content ? [{ text: token.content, style }] : [];
    // Words that are struck out must look so, whatever else they are.
    const inner = spansIn(children, style === 'struck' ? style : (STYLES[token.type] ?? style));
    const address = token.attrGet('href');
    const isShown = address === null || token.markup === 'autolink';
    return isShown ? inner : [...inner, { text: ` (${parser.normalizeLinkText(String(address))})`, style }];
  });
}

/** For a cell of a table, where a list or a table must be lines of text. */
export const linesFrom = (markdown: string): string => linesOf(blocksFrom(markdown)).join('\n');

function linesOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'paragraph' || block.kind === 'heading' || block.kind === 'code')
      return wordsOf(block.text);
    if (block.kind === 'table')
      return [block.columns.map(({ title }) => title), ...block.rows].map((row) =>
        row.map(wordsOf).join(' | '),
      );
    if (block.kind !== 'list') return [];
    const markOf = (at: number) => (block.start === undefined ? '•' : `${block.start + at}.`);
    return block.items.map((item, at) => `${markOf(at)} ${linesOf(item).join('\n')}`);
  });
}
