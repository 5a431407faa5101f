import type { AuditFinding } from '../../audit/types';
import type { Picture } from '../../documents/model';
import type { Run } from '../../evidence/run';
import type { TrialSheet } from '../../evidence/trial-sheet';
import type { State } from '../../evidence/types';
import type { Blocker, Precondition, Verdict } from '../../gates/types';
import type { SpotCheckRecord } from '../../spot-check/record';
import type { Route } from '../../triage';
import type { ClosedDefect, Defect } from '../defects';
import type { Round } from '../rounds';
import type { Language, ReportSettings } from '../settings';
import type { Standing } from '../standing';

export const REPORT_KINDS = ['acceptance', 'programme', 'matrix'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const EDITIONS = ['client', 'internal'] as const;
export type Edition = (typeof EDITIONS)[number];

/** All that the reports are made from. For a client it has no `inner`, so no report can let that slip. */
export interface ReportFacts {
  settings: ReportSettings & { language: Language; project: string };
  logo?: Picture;
  /** As `2026-05-14`. */
  today: string;
  repositories: Run['repositories'];
  codeFingerprint: string;
  verdict: Verdict;
  conditions: Pick<Precondition, 'id' | 'status'>[];
  /** Absent where RENAR's gates do not apply. */
  qg2?: Verdict;
  standing: Standing;
  defects: Defect[];
  closedDefects: ClosedDefect[];
  /** Each oldest first. The runs are those that a trial's result rests on. */
  rounds: Round[];
  sheets: TrialSheet[];
  runs: Pick<Run, 'id' | 'startedAt' | 'basis' | 'repositories' | 'outputSha256'>[];
  screenshots: ReadonlyMap<string, Picture>;
  /** Of the wording of each contract document, and of all the trials. */
  hashes: { documents: { id: string; sha256: string }[]; trials: string };
  cautions: {
    auditErrors: number;
    /** Runs and trial sheets of this very code. */
    voided: number;
    unreadableFiles: number;
    /** The ids of criteria that are deferred or otherwise not in force. */
    setAside: string[];
    /** The gate went by the vendor's own tests. */
    withoutAcceptanceTests: boolean;
    /** Markdown, by the id of a criterion. */
    caveats: { id: string; kind: 'notTested' | 'limitations'; text: string }[];
    acceptsReplays: boolean;
  };
  inner?: InnerFacts;
}

export interface InnerFacts {
  blockers: Blocker[];
  /** By the key of a clause. */
  chains: Map<string, Chain>;
  /** Those in no clause's chain, such as a goal of the whole contract. */
  otherClaims: Claim[];
  audit: AuditFinding[];
  spotChecks: SpotCheckRecord['last-spot-check'][];
}

export interface Chain {
  route: Route;
  /** What the route puts under suspicion. */
  suspects: string[];
  readings: string[];
  claims: Claim[];
}

export interface Claim {
  id: string;
  title: string;
  state: State;
  /** The ids of its goal and of the specifications that constrain it. */
  under: string[];
  tests: { id: string; state: State }[];
}
