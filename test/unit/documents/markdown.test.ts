import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { markdownOf } from '../../../src/main/core/documents/markdown';
import type { Block, Span } from '../../../src/main/core/documents/model';
import { documentOf, paragraph, report } from './samples';

const parser = new MarkdownIt({ html: true });

function rendered(...body: Block[]): string {
  const html = parser.render(markdownOf(documentOf(body, { subtitle: '' })));
  return html.slice(html.indexOf('</h1>') + 5, html.lastIndexOf('<hr>')).replaceAll('\n', '');
}

it('starts with its mark, and gives the chart as a table', () => {
  const markdown = markdownOf(report('en', 1));
  expect(markdown.split('\n')[0]).toBe('<!-- generated: tracebench report -->');
  expect(markdown).toContain('| Passed | 240 |\n| Witnessed | 31 |\n| Failed | 2 |\n| Stale | 0 |');
});

it('shows exactly the text of any spans, in a paragraph and in a cell', () => {
  const signs = fc.constantFrom(...'a1 \n*_`~|\\#-+=.)[]<>&!:', '    ', '1. ', '---');
  const style = fc.constantFrom<Span['style']>(undefined, 'bold', 'italic', 'code', 'struck', 'muted');
  const spans = fc.array(fc.record({ text: fc.string({ unit: signs, maxLength: 5 }), style }), {
    maxLength: 4,
  });
  const wordsIn = (html: string) =>
    parser.utils
      .unescapeAll(
        html
          .replace(/<\/?(p|br|strong|em|code|s|del|table|thead|tbody|tr|th|td)>/g, '')
          .replaceAll('\\', '\\\\'),
      )
      .replace(/\s/g, '');
  fc.assert(
    fc.property(spans, (text) => {
      const words = text.map((span) => span.text.replace(/\s/g, '')).join('');
      expect(wordsIn(rendered(paragraph(text)))).toBe(words);
      expect(wordsIn(rendered({ kind: 'table', columns: [{ title: '', width: 1 }], rows: [[text]] }))).toBe(
        words,
      );
    }),
    { numRuns: 2000, seed: 1 },
  );
});

it('nests lists in quotes, and keeps neighbouring lists apart', () => {
  const list = (start: number): Block => ({ kind: 'list', start, items: [[paragraph('a')]] });
  const heading: Block = { kind: 'heading', level: 1, text: 'Terms' };
  expect(rendered({ kind: 'quote', blocks: [heading, list(3), list(7)] })).toBe(
    '<blockquote><p><strong>Terms</strong></p><ol start="3"><li>a</li></ol><ol start="7"><li>a</li></ol></blockquote>',
  );
});
