import { z } from 'zod';
import type { Quoted } from '../../core/queue/context';
import { DECISION_NAMES, type Decision, type DecisionRecord } from '../../core/queue/decisions';
import type { QueuedFailure, SinceGreen } from '../../core/queue/queue';
import { op, text, words } from './operation';

export type { Decision as TriageDecision, Quoted, SinceGreen };

const decision = z.enum(DECISION_NAMES);

export const queueOperations = {
  'queue.get': op<{ groups: { id: string; cause: string; failures: QueueEntry[] }[] }>()('read', {}),
  'queue.failure': op<FailureContext>()('read', { key: text }),
  'queue.decide': op<{ keys: string[]; file: string }>()('write', {
    keys: z.array(text).min(1),
    decision,
    owner: words,
    note: words.optional(),
    by: words,
  }),
  /** What a decision calls for. Nothing is written. */
  /** `note` stands in for the decision's own. `onto` is the ADAPT's unsaved text, where it has any. */
  'queue.draft': op<TriageDraft>()('read', {
    key: text,
    decision,
    note: words.optional(),
    onto: z.string().optional(),
  }),
};

export interface QueueEntry extends Pick<
  QueuedFailure,
  'kind' | 'key' | 'id' | 'title' | 'gist' | 'state' | 'route' | 'advice' | 'suggested'
> {
  options: { decision: Decision; label: string; draft: string }[];
  decided?: Omit<DecisionRecord, 'keys'>;
}

export interface FailureContext {
  contract: Quoted[];
  interpretation: Quoted[];
  requirements: Quoted[];
  output?: string;
  /** Absent when no pass of it is on record. */
  since?: SinceGreen;
}

export interface TriageDraft {
  /** Such as "bug note". */
  kind: string;
  /** Markdown. */
  text: string;
  /** The file in which the change is made. */
  file?: string;
  /** That file as it is, and with the draft in it. */
  edit?: { base: string; text: string };
}
