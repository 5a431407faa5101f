import { z } from 'zod';
import type { CheckRow, CriterionRow } from '../../core/criteria/table';
import type { SignOff } from '../../core/evidence/sign-off';
import type { Finding } from '../../core/model/finding';
import { op, text, words } from './operation';

export type { CheckRow, CriterionRow };

export const criteriaOperations = {
  /** Criterion → check → result, in the order of the files. */
  'criteria.get': op<CriteriaView>()('read', {}),
  'criteria.render': op<{ text: string }>()('read', { format: z.enum(['md', 'json']) }),
  /** `id` is a manual check, or a criterion or a story that has exactly one. */
  'check.sign-off': op<SignOffView>()('write', {
    id: text,
    result: z.enum(['pass', 'fail']).default('pass'),
    by: words,
    note: words.optional(),
  }),
};

export interface CriteriaView {
  /** Such as "3 of 5 criteria met". */
  tally: string;
  criteria: CriterionRow[];
  /** The files whose criteria, if they have any, are missing from the list. */
  unreadable: Finding[];
}

export interface SignOffView extends SignOff {
  /** The record, relative to the workspace. */
  file: string;
}
