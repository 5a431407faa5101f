import type { Line } from '../../../text/markdown';
import type { Part } from '../artifact';
import { tzClauses } from './contract';

/** For a text whose clauses are exactly the headings that start with `§`, so that nothing has to be guessed. */
export const markedClauses = (lines: readonly Line[]): Part[] => tzClauses(lines, false);
