import { z } from 'zod';
import type { Change } from '../../core/authoring/changes';
import type { Generation, GenerationRecord } from '../../core/authoring/generation';
import type { Remaining } from '../../core/authoring/standing';
import type { Finding } from '../../core/model/finding';
import { op, text, words } from './operation';

export type { Remaining };

export const authoringOperations = {
  'authoring.get': op<AuthoringView>()('read', {}),
  /** All that a generator may see. `zip` holds the same files, in base64. */
  'authoring.pack': op<{
    tzVersion: string;
    clauses: string[];
    files: { name: string; text: string }[];
    zip: string;
  }>()('read', {}),
  /** This and `authoring.import` write nothing into the project. What comes back replaces what was waiting. */
  'authoring.generate': op<GenerationReview>()('execute', {}, 'run'),
  /**
   * Takes absolute `paths` of files, folders and zips, or a `batch` that was sent with `ingest.upload`.
   * The vendor and the model are by default those of the settings.
   */
  'authoring.import': op<GenerationReview>()('write', {
    paths: z.array(text).default([]),
    batch: text.optional(),
    vendor: words.optional(),
    model: words.optional(),
    attestedBy: words,
  }),
  /** Reviews what is waiting against today's project, and notes the result as shown. */
  'authoring.review': op<GenerationReview>()('write', {}),
  /** Writes the changes that have this `fingerprint`: by default, those that were last noted as shown. */
  'authoring.apply': op<AppliedGeneration>()('write', { fingerprint: text.optional() }),
  'authoring.discard': op<{ discarded: boolean }>()('write', {}),
  /** With no `tests`, binds every AT that has no bench. */
  'authoring.bind': op<{ bench: string; bound: string[]; remaining: Remaining }>()('write', {
    bench: text,
    tests: z.array(text).default([]),
  }),
};

export interface AuthoringView {
  /** Null where there is no contract to write tests from. */
  tzVersion: string | null;
  clauses: number;
  /** The clauses that no AT in force cites. */
  untested: string[];
  /** The keys of the ATs in force. */
  tests: string[];
  remaining: Remaining;
  generator: { command?: string; vendor?: string; model?: string };
  benches: { key: string; title: string }[];
  review: GenerationReview | null;
}

export interface ProposedChange extends Change {
  /** The lines that differ, each after a `+` or a `-`, with some context. */
  diff: string[];
}

export interface GenerationReview extends Pick<
  Generation,
  'at' | 'source' | 'vendor' | 'model' | 'attestedBy' | 'folder'
> {
  /** No problem is an error. Otherwise there are no changes. */
  valid: boolean;
  /** How many came back. */
  tests: number;
  problems: Finding[];
  changes: ProposedChange[];
  /** The ATs that came back word for word, and carry this revision already. */
  unchanged: string[];
  /** The clauses for which nothing came back. */
  uncovered: string[];
  fingerprint: string;
}

export interface AppliedGeneration extends GenerationRecord {
  /** Its record. */
  file: string;
  remaining: Remaining;
}
