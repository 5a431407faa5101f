import { listed } from '../../phrases';
import { codeSpans, rowsOf, under } from '../../text/blocks';
import { plainText, scanLines } from '../../text/markdown';
import { withPlainSpaces } from '../../text/spaces';
import type { SourceFile } from '../format';
import { definitionsIn } from './definitions';
import { definesCriteria } from './paths';
import type { Found } from './problems';
import { spelt } from './spelling';

const LONGEST_RANGE = 100_000;

/** `AC1–AC3, AC9` is four ids. */
const idsIn = (cell: string): string[] =>
  [...cell.matchAll(/AC(\d+)(?:\s*[–—-]\s*(?:AC)?(\d+))?/g)].flatMap(([, first, last = first]) => {
    const length = Math.min(Number(last) - Number(first) + 1, LONGEST_RANGE);
    return Array.from({ length }, (_, step) => `AC${Number(first) + step}`);
  });

export function readRegistry(index: SourceFile, root: string) {
  const [, ...rows] = rowsOf(under(scanLines(withPlainSpaces(spelt(index).text)), /^area registry$/i));
  return rows.map(({ cells: [area = '', file = '', covers = '', ids = ''], line }) => ({
    area: plainText(area),
    path: `${root}lyceum/${codeSpans(file)[0] ?? plainText(file)}`,
    covers,
    ids: idsIn(ids),
    line,
  }));
}

export function checkRegistry(index: SourceFile, root: string, areas: SourceFile[], found: Found): void {
  const rows = readRegistry(index, root);
  for (const { path } of areas)
    if (!rows.some((row) => row.path === path))
      found.report('lyceum-registry', { file: path, line: 1 }, `The area registry does not list ${path}.`);

  for (const { area, path, ids, line } of rows) {
    const report = (what: string) =>
      found.report('lyceum-registry', { file: index.path, line, id: area }, `The row of ${area} ${what}.`);
    const file = areas.find((one) => one.path === path);
    if (!file) {
      report(`names ${path}, which does not exist`);
      continue;
    }
    const defined = definesCriteria(path) ? definitionsIn(file).map(({ id }) => id) : [];
    const [unlisted, surplus] = [without(defined, ids), without(ids, defined)];
    if (unlisted.length > 0) report(`leaves out ${listed(unlisted)}`);
    if (surplus.length > 0) report(`lists ${listed(surplus)}, which its file does not define`);
  }
}

function without(ids: string[], others: string[]): string[] {
  const known = new Set(others);
  return ids.filter((id) => !known.has(id));
}
