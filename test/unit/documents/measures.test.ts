import { expect, it } from 'vitest';
import { columnWidths } from '../../../src/main/core/documents/columns';
import { barOf } from '../../../src/main/core/documents/page';
import { hashOf } from './samples';

const widthsFor = (...row: string[]) =>
  columnWidths(
    { columns: [1, 9].map((width) => ({ title: '', width })), rows: [row] },
    80,
    ({ text }) => text.length,
  );

it('widens a column for an ordinary word, but not for a hash', () => {
  expect(widthsFor('on time', 'a')).toEqual([8, 72]);
  expect(widthsFor('on 2026-03-14', 'a')).toEqual([10, 70]);
  expect(widthsFor(hashOf(1), 'a')).toEqual([8, 72]);
});

it('keeps one failure among thousands visible in the bar, and leaves out empty parts', () => {
  const bar = barOf([{ count: 9999 }, { count: 0 }, { count: 1 }], 500);
  expect(bar.map(({ width }) => Math.round(width))).toEqual([495, 5]);
});
