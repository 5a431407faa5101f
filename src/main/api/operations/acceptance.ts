import { z } from 'zod';
import { DEFECT_CLASSES, type Defect, type DefectClass } from '../../core/acceptance/defects';
import type { Gap, Outcome, Tally } from '../../core/acceptance/outcome';
import type { ContractRevisions } from '../../core/acceptance/revisions';
import type { Round, RoundChange, RoundRecord } from '../../core/acceptance/rounds';
import type {
  ClauseStanding,
  DocumentStanding,
  Standing,
  TrialStanding,
} from '../../core/acceptance/standing';
import { SCREENSHOT_NAME, type TrialSheet } from '../../core/evidence/trial-sheet';
import type { Verdict } from '../../core/gates/types';
import { op, text, words } from './operation';

export { DEFECT_CLASSES };
export type {
  ClauseStanding,
  Defect,
  DefectClass,
  DocumentStanding,
  Gap,
  Outcome,
  Round,
  RoundChange,
  Tally,
};
export type { TrialSheet, TrialStanding };

const picture = z.string().regex(SCREENSHOT_NAME);
const defectClass = z.enum(DEFECT_CLASSES);

/** `file` is the record that was written, relative to the workspace. */
type Stored<T> = T & { file: string };

export const acceptanceOperations = {
  'acceptance.get': op<AcceptanceView>()('read', {}),
  'clause.nothing-to-test': op<Stored<{ clause: string }>>()('write', {
    id: text,
    reason: words,
    withdraw: z.boolean().default(false),
    by: words,
  }),

  'rounds.get': op<RoundsView>()('read', {}),
  /** Refuses a programme that is not of the contract's current revision. `suite.run` then runs it. */
  'round.start': op<RoundRecord>()('write', { name: words, build: words.optional(), by: words }),
  /** Each is a round's name or id. */
  'rounds.compare': op<{ before: string; after: string; clauses: RoundChange[] }>()('read', {
    before: text,
    after: text,
  }),

  /** Stores a PNG or JPEG file, for a trial sheet or as a logo. */
  'picture.add': op<Stored<{ name: string }>>()('write', { name: text, base64: z.base64() }),
  /** As a data URL; null when it is gone or was altered. */
  'picture.get': op<string | null>()('read', { name: picture }),
  'trial.record': op<Stored<TrialSheet>>()('write', {
    id: text,
    result: z.enum(['pass', 'fail']),
    observed: words,
    witness: words,
    build: words.optional(),
    screenshots: z.array(picture).max(50).default([]),
    defectClass: defectClass.optional(),
    by: words,
  }),
  /** The sheet of a failure is voided only with `clearsFailure`. */
  'trial.void': op<Stored<{ id: string }>>()('write', {
    sheet: text,
    clearsFailure: z.boolean().default(false),
    reason: words,
    by: words,
  }),

  /** `id` is that of an open defect, a trial or a clause. */
  'defect.record': op<Stored<{ defect: string }>>()('write', {
    id: text,
    class: defectClass,
    summary: words.optional(),
    by: words,
  }),
  'defect.close': op<Stored<{ defect: string }>>()('write', { id: text, reason: words, by: words }),
};

export interface AcceptanceView extends Standing {
  /** That of the release gate. */
  verdict: Verdict;
  summary: string;
  defects: Defect[];
  history: ContractRevisions;
}

export interface RoundsView {
  /** Oldest first. */
  rounds: Round[];
  /** `outdated` are the ids of the tests that are not of the contract's current revision. */
  programme: { revisions: string[]; tests: number; outdated: string[] };
  /** Why nothing more can be entered in the latest round, if so. */
  closed?: string;
}
