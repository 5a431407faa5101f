import { printableLine } from '../../../core/documents/printable';

const LONGEST = 31;

/** Names that Excel accepts: short, distinct in any case, without its reserved signs and its own `History`. */
export function sheetNamesOf(wanted: readonly string[]): string[] {
  const taken = new Set(['history']);
  return wanted.map((name) => {
    const legal = printableLine(name.replace(/[[\]/\\:*?]/g, ' '));
    for (let copy = 1; ; copy++) {
      const suffix = copy > 1 ? ` (${copy})` : '';
      const stem = printableLine(legal.slice(0, LONGEST - suffix.length)).replace(/^[' ]+|[' ]+$/g, '');
      const candidate = (stem || 'Sheet') + suffix;
      if (taken.has(candidate.toLowerCase())) continue;
      taken.add(candidate.toLowerCase());
      return candidate;
    }
  });
}
