import type { WorksheetRow } from '../../main/api/operations/worksheet';
import { shortcutText } from '../commands/shortcuts';
import { usePlainKeys } from '../commands/usePlainKeys';
import { moveTo, nextOpen, tick, toggle, untickAll, useWorksheet } from './store';

export const KEYS = [
  ['J K', 'next, previous'],
  ['O', 'next open'],
  ['X', 'tick'],
  ['⇧J ⇧K', 'tick a run'],
  ['G', 'tick the section'],
  [shortcutText('Mod+A'), 'tick all'],
] as const;

const STEPS: Partial<Record<string, number>> = { J: 1, K: -1, ArrowDown: 1, ArrowUp: -1 };

/** The keys that move and tick. Those that decide stand on their buttons. */
export function useListKeys(rows: WorksheetRow[], row: WorksheetRow) {
  usePlainKeys((key, event) => {
    const { ticked } = useWorksheet.getState();
    const step = STEPS[key];
    const sectionOf = ({ document, sections }: WorksheetRow) => `${document}\n${sections[0] ?? ''}`;
    if (step) {
      // The list hears an arrow first, and has moved already.
      const from = event.defaultPrevented
        ? rows.findIndex((one) => one.key === useWorksheet.getState().current) - step
        : rows.indexOf(row);
      if (event.shiftKey)
        tick(
          [rows[from], rows[from + step]].filter((one) => one !== undefined),
          true,
        );
      moveTo(rows[from + step]);
    } else if (key === 'O') moveTo(nextOpen(rows, [row]));
    else if (key === 'X') toggle([row]);
    else if (key === 'G') toggle(rows.filter((one) => sectionOf(one) === sectionOf(row)));
    else if (event.key === 'Escape' && ticked.size > 0) untickAll();
    else return;
    event.preventDefault();
  });
}
