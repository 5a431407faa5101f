import { z } from 'zod';
import type { Blocker } from '../../core/gates/types';
import { draftShape, type Draft, type PushBack } from '../../core/yoke/draft';
import type { ClarityCheck } from '../../core/yoke/proposal';
import type { Standing } from '../../core/yoke/ratification';
import { DECISIONS } from '../../core/yoke/records';
import { op, text, words } from './operation';

export type { Draft, PushBack };
export type Decision = (typeof DECISIONS)[number];

export const yokeOperations = {
  'yoke.get': op<YokeView>()('read', {}),
  /** All that must be shown before a decision. `id` may be left out where there is just one document. */
  'ratification.get': op<RatificationView>()('read', { id: text.optional() }),
  /** `sha256` is that of the content that was shown. */
  'ratification.decide': op<{ file: string }>()('write', {
    id: text,
    sha256: text,
    decision: z.enum(DECISIONS),
    feedback: words.optional(),
    by: words,
  }),
  'sensors.choose': op<{ key: string; sensors: string[]; file: string }>()('write', {
    id: text,
    sensors: z.array(text).max(100),
    by: words,
  }),
  'draft.start': op<DraftStart>()('read', { task: text }),
  'draft.review': op<{ pushBacks: PushBack[] }>()('read', { task: text, draft: draftShape }),
  'draft.write': op<{ file: string }>()('write', {
    task: text,
    draft: draftShape,
    overwrite: z.boolean().default(false),
  }),
};

export interface YokeView {
  /** `standing` is absent on a legacy contract. */
  documents: { key: string; id: string; title: string; standing?: Standing }[];
  /** Those that a document can be written for. */
  tasks: string[];
}

export interface RatificationView {
  key: string;
  id: string;
  title: string;
  file: string;
  /** The document, as untrusted Markdown. */
  text: string;
  sha256: string;
  standing: Standing;
  /** While there is one, ratification is not offered. */
  blockers: Blocker[];
  statement: string;
  openQuestions: { text: string; line: number }[];
}

export interface DraftStart {
  file: string;
  exists: boolean;
  /** Why the pre-flight fails. There is then no proposal. */
  problems: string[];
  catalogue: string[];
  proposal?: { summary: string[]; clarity: ClarityCheck[]; draft: Draft };
}
