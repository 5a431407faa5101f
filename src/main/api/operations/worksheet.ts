import { z } from 'zod';
import type { Suggestion } from '../../core/mapping/suggest';
import type { WorksheetCheck, WorksheetRow } from '../../core/mapping/worksheet';
import { op, text, words } from './operation';

export type { Suggestion, WorksheetCheck, WorksheetRow };

const ids = z.array(text).min(1).max(100_000);
const linked = { claims: ids, negative: z.boolean().optional(), by: words };

/** `file` is the record that was written, relative to the workspace. */
export interface Linked {
  claims: string[];
  title: string;
  file: string;
}

export const worksheetOperations = {
  /** Every clause and requirement to which a person can map a test, in reading order. */
  'worksheet.get': op<{ rows: WorksheetRow[] }>()('read', {}),
  /** The tests most like a claim. With `search`, the tests that have those words in their names. */
  'worksheet.suggest': op<{ suggestions: Suggestion[]; tests: number }>()('read', {
    claim: text,
    search: z.string().max(4096).optional(),
  }),
  /** The best few for each claim that is still open. */
  'worksheet.suggest-all': op<{ claims: { key: string; suggestions: Suggestion[] }[] }>()('read', {}),
  /** `test` is a location, or words that only one test has in its name. */
  'worksheet.link': op<Linked>()('write', { ...linked, test: words }),
  /** Writes a trial by hand. `check.sign-off` records its result. */
  'worksheet.trial': op<Linked>()('write', {
    ...linked,
    title: words,
    steps: words.optional(),
    expected: words,
  }),
  /** Confirms links for today's wording, or withdraws them. An id is that of a link, its check or its claim. */
  'worksheet.revise': op<{ titles: string[]; file: string }>()('write', {
    ids,
    withdraw: z.boolean(),
    by: words,
  }),
  'worksheet.nothing-to-test': op<{ clauses: string[]; file: string }>()('write', {
    ids,
    reason: words,
    withdraw: z.boolean().default(false),
    by: words,
  }),
};
