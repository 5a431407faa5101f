/** A user's Markdown as blocks of plain text. Its HTML stays text, and nothing in it can load or link to anything. */
import MarkdownIt from 'markdown-it';
import { wordsOf, type Block, type Span, type Text } from './model';

const parser = new MarkdownIt({ html: false });
type Token = ReturnType<typeof parser.parse>[number];

interface Branch {
  token: Token;
  children: Branch[];
}

export const blocksFrom = (markdown: string): Block[] => treeOf(parser.parse(markdown, {})).flatMap(blockOf);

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

function blockOf({ token, children }: Branch): Block[] {
  const items = () => children.map((item) => item.children.flatMap(blockOf));
  switch (token.type) {
    case 'paragraph_open':
      return [{ kind: 'paragraph', text: textOf(children) }];
    // The report's own headings make its outline.
    case 'heading_open':
      return [
        { kind: 'paragraph', text: [{ text: wordsOf(textOf(children)), style: 'bold' }], leadIn: true },
      ];
    case 'bullet_list_open':
      return [{ kind: 'list', items: items() }];
    case 'ordered_list_open':
      return [{ kind: 'list', start: Number(token.attrGet('start') ?? 1), items: items() }];
    case 'fence':
    case 'code_block':
      return [{ kind: 'code', text: token.content.trimEnd() }];
    case 'table_open':
      return [tableOf(children)];
    default:
      return children.flatMap(blockOf);
  }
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

const STYLES: Record<string, Span['style']> = { strong_open: 'bold', em_open: 'italic', s_open: 'struck' };

const textOf = (inlines: Branch[]): Text =>
  inlines.flatMap(({ token }) => spansIn(treeOf(token.children ?? [])));

function spansIn(branches: Branch[], style?: Span['style']): Span[] {
  return branches.flatMap(({ token, children }): Span[] => {
    if (token.type === 'softbreak') return [{ text: ' ', style }];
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
    if (block.kind === 'paragraph' || block.kind === 'code') return wordsOf(block.text);
    if (block.kind === 'table')
      return [block.columns.map(({ title }) => title), ...block.rows].map((row) =>
        row.map(wordsOf).join(' | '),
      );
    if (block.kind !== 'list') return [];
    const markOf = (at: number) => (block.start === undefined ? '•' : `${block.start + at}.`);
    return block.items.map((item, at) => `${markOf(at)} ${linesOf(item).join('\n')}`);
  });
}
