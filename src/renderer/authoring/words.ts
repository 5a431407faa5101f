import type { ProposedChange } from '../../main/api/operations/authoring';
import { number } from '../words/format';

const NAMED = 4;

export const few = (ids: string[]) =>
  ids.length > NAMED + 1
    ? `${ids.slice(0, NAMED).join(', ')} and ${number(ids.length - NAMED)} more`
    : ids.join(', ');

export const FATES: Record<ProposedChange['fate'], string> = {
  added: 'New',
  restamped: 'Same words, restamped',
  retired: 'To become obsolete',
};
