import type { Severity } from '../model/finding';
import type { TraceNode } from '../model/node';
import type { Edition, Level, Subject } from './subject';

/** What a rule is about. The reference is grouped by topic, and gates ask for breaches by topic. */
export const TOPICS = {
  reading: 'Reading files',
  schema: 'Fields',
  sections: 'Body sections',
  references: 'References',
  provenance: 'Sources and reviews',
  interpretation: 'ADAPT and ACTZ',
  pairing: 'Statements and pairs',
  kinds: 'Mandatory kinds of test',
  automation: 'Automation',
  deadline: 'Manual tests',
  pins: 'Version pins',
  status: 'Status',
  'red-history': 'Red history',
  wording: 'Wording',
  acceptance: 'Acceptance tests',
  set: 'Set versions',
  manifest: 'The manifest',
  coverage: 'Coverage',
  criteria: 'Acceptance criteria',
  lyceum: 'Lyceum',
  corpus: 'corpus',
  flow: 'flow',
  yoke: 'yoke',
  cited: 'Cited and mapped tests',
} as const;

export type Topic = keyof typeof TOPICS;

export interface RuleInfo {
  /** Scripts and waivers depend on it, so it never changes. */
  id: string;
  topic: Topic;
  /** Of the standard, such as `§9.7`; absent for a rule of our own. */
  section?: string;
  /** A breach of a MUST is an error; a heuristic is a warning. */
  severity: Severity;
  /** The standard calls it fatal, so it cannot be waived. */
  fatal?: boolean;
  /** An error under `check --ci`, whatever its severity otherwise. */
  failsCi?: boolean;
  /** The lowest maturity level at which it is reported. A gate may ask for it at any level. */
  level: Level;
  /** Absent when it holds in every edition. */
  edition?: Edition;
  /** What must hold, in one sentence. */
  requires: string;
  /** The next step, in one sentence. */
  fix: string;
}

/** A place in a file. `node` is absent when the breach is in a file that is no artifact. */
export type Breach = { message: string; fix?: string } & (
  | { node: TraceNode; line: number; file?: undefined }
  | { node?: undefined; file: string; line: number; artifact?: string }
);

export interface Rule extends RuleInfo {
  /** Rules that name a deeper cause: where one of them reports an artifact, this one is silent about it. */
  yieldsTo?: string[];
  /** It reports that something is lacking, which a file that could not be read may well supply. */
  aboutAbsence?: boolean;
  check(subject: Subject): Iterable<Breach>;
}

export const defineRule = (rule: Rule): Rule => rule;
