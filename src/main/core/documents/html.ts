import { columnWidths, guessedWidth } from './columns';
import { dataUrlOf } from './data-url';
import { styleOf } from './html-style';
import { spansOf, type Block, type Document, type Span, type Table, type Text } from './model';
import { hasContent, nested } from './nested';
import { barOf } from './page';
import { printable, printableLine } from './printable';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** One file that loads nothing and runs nothing. */
export function htmlOf(document: Document): string {
  const { language, title, subtitle, logo, warning, cover, body, footer } = document;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(printableLine(title))}</title>
<style>${styleOf(document)}</style>
</head>
<body>
<div class="sheet">
${warning ? element('header', paragraph(warning.text), `warning ${warning.tone}`) : ''}
<main>
<div class="cover">
${logo ? `<img class="logo" alt="" src="${dataUrlOf(logo)}">` : ''}
${element('h1', inline(title))}
${paragraph(subtitle, 'subtitle')}
${blocksOf(cover)}
</div>
${blocksOf(body)}
</main>
${element('footer', paragraph(footer))}
</div>
</body>
</html>
`;
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string) => printable(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);

const element = (tag: string, html: string | string[], classes = '') =>
  `<${tag}${classes ? ` class="${classes}"` : ''}>${[html].flat().join('\n')}</${tag}>`;

const TAGS = { bold: 'strong', italic: 'em', code: 'code', struck: 's' } as const;

function spanOf({ text, style, tone }: Span): string {
  let html = escaped(text).replaceAll('\n', '<br>');
  if (tone) html = element('span', html, `toned ${tone}`);
  if (!style) return html;
  return style === 'muted' ? element('span', html, 'muted') : element(TAGS[style], html);
}

const inline = (text: Text) => spansOf(text).map(spanOf).join('');
const paragraph = (text: Text, classes?: string) => element('p', inline(text), classes);
const blanks = (labels: readonly string[]) => labels.map((label) => paragraph(label, 'blank'));
const blocksOf = (blocks: readonly Block[]): string => blocks.filter(hasContent).map(blockOf).join('\n');

function blockOf(block: Block): string {
  switch (block.kind) {
    case 'heading': {
      const { level, text, badge, newPage } = block;
      const html = badge
        ? [element('span', inline(text)), element('span', inline(badge.text), `badge ${badge.tone}`)]
        : inline(text);
      return element(
        `h${level + 1}`,
        html,
        [badge && 'badged', newPage && 'new-page'].filter(Boolean).join(' '),
      );
    }
    case 'paragraph':
      return paragraph(block.text, block.leadIn ? 'lead-in' : '');
    case 'list': {
      const items = block.items.map((blocks) => element('li', blocksOf(nested(blocks)))).join('\n');
      return block.start === undefined ? element('ul', items) : `<ol start="${block.start}">${items}</ol>`;
    }
    case 'code':
      // A parser drops the first line break after the tag.
      return element('pre', `\n${escaped(block.text)}`);
    case 'quote':
      return element('blockquote', blocksOf(nested(block.blocks)));
    case 'verdict': {
      const lines = [paragraph(block.label, 'label'), paragraph(block.title, 'title'), paragraph(block.text)];
      return element('div', lines, `verdict ${block.tone}`);
    }
    case 'form': {
      const options = block.options.map((option) => element('li', inline(option)));
      return element(
        'div',
        [paragraph(block.label, 'label'), element('ul', options), ...blanks(block.lines)],
        'form',
      );
    }
    case 'facts': {
      const rows = block.rows.map(([label, value]) =>
        element('tr', [`<th scope="row">${inline(label)}</th>`, element('td', inline(value))]),
      );
      return element('table', rows, 'facts');
    }
    case 'table':
      return tableOf(block);
    case 'chart':
      return chartOf(block);
    case 'signatures': {
      const parties = block.parties.map(({ role, details, lines }) =>
        element('div', [
          paragraph([{ text: role, style: 'bold' }]),
          paragraph(details.join('\n'), 'details'),
          ...blanks(lines),
        ]),
      );
      return element('div', parties, 'signatures');
    }
    case 'picture':
      // The caption names the picture; an `alt` would only have it read out twice.
      return element('figure', [
        `<img alt="" src="${dataUrlOf(block.picture)}">`,
        element('figcaption', inline(block.caption)),
      ]);
  }
}

/** The width of a table in a narrow window. */
const TABLE_EMS = 50;

function tableOf({ columns, rows }: Table): string {
  const widths = columnWidths({ columns, rows }, TABLE_EMS, (word) => guessedWidth(word, 1.05) + 1.2).map(
    (width) => `<col style="width: ${((100 * width) / TABLE_EMS).toFixed(2)}%">`,
  );
  const head = columns.map(({ title }) => (title ? `<th scope="col">${inline(title)}</th>` : '<td></td>'));
  const cellsOf = (row: readonly Text[]) => columns.map((_, at) => element('td', inline(row[at] ?? '')));
  const body = rows.map((row) => element('tr', cellsOf(row)));
  return element('table', [
    element('colgroup', widths),
    element('thead', element('tr', head)),
    element('tbody', body),
  ]);
}

function chartOf({ title, parts }: Extract<Block, { kind: 'chart' }>): string {
  const bar = barOf(parts, 100).map(
    ({ tone, width }) => `<span class="${tone}" style="flex: ${width.toFixed(2)}"></span>`,
  );
  const legend = parts.map(({ label, count, tone }) =>
    element('li', `<strong>${count}</strong> ${inline(label)}`, tone),
  );
  return element('figure', [
    element('figcaption', inline(title), 'label'),
    element('div', bar, 'bar'),
    element('ul', legend, 'legend'),
  ]);
}
