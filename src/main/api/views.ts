/** The data that the window and the command line are given. Types only. */
import type { Branch } from '../adapters/git/types';
import type { LinkView, NodeView } from '../adapters/index/rows';
import type { Obstacle } from '../core/delivery/obstacle';
import type { Basis, Evidence, Result, State } from '../core/evidence/types';
import type { FailureData } from '../core/failure';
import type {
  Blocker,
  GateName,
  GateResult,
  Precondition,
  Promotion,
  PromotionEntry,
  Verdict,
} from '../core/gates/types';
import type { Finding, Severity } from '../core/model/finding';
import type { LinkKind } from '../core/model/link';
import type { CheckFacts, Fields, Role } from '../core/model/node';
import type { Revision } from '../core/model/revision';
import type { Coverage, CoverageMetric, CoverageRow } from '../core/reports/coverage-types';
import type { RuleFinding } from '../core/rules/conformance';
import type { RuleInfo } from '../core/rules/rule';
import type { Waiver } from '../core/rules/waiver';
import type { TrackedFinding } from '../core/spot-check/follow-up';
import type { Pattern } from '../core/spot-check/patterns';
import type { Signal } from '../core/spot-check/sample';
import type { TestCode } from '../core/testing/types';
import type { Route, Side } from '../core/triage';
import type { RunView } from './operations/runs';

export type * from './operations/audit';
export type * from './operations/compare';
export type * from './operations/guards';
export type * from './operations/impact';
export type * from './operations/ingest';
export type * from './operations/judging';
export type * from './operations/mutation';
export type * from './operations/proving';
export type * from './operations/runs';
export type * from './operations/setup';
export type * from './operations/yoke';
export type * from './operations/editing';
export type * from './operations/explore';
export type * from './operations/queue';
export type * from './operations/flow';
export type * from './operations/lyceum';
export type * from './operations/criteria';

export type {
  Basis,
  Branch,
  Evidence,
  FailureData,
  Fields,
  Finding,
  LinkKind,
  Result,
  Role,
  State,
  TestCode,
};

export type { Pattern, TrackedFinding };
export type { LinkView, NodeView, Obstacle, Route, Side, Verdict };

export type { Blocker, GateName, GateResult, Precondition, Promotion, PromotionEntry };
export type { Coverage, CoverageMetric, CoverageRow, RuleFinding, Severity };

export interface RecentProject {
  path: string;
  name: string;
  openedAt: string;
  /** The folder is gone. */
  missing: boolean;
}

export interface Welcome {
  recent: RecentProject[];
  /** Where a clone goes unless the user says otherwise. */
  projectsFolder: string;
  /** A free folder for the demo. */
  demoFolder: string;
}

export interface RepositoryView {
  /** Relative to the workspace; `.` for the workspace's own. */
  path: string;
  name: string;
  branch?: string;
  commit?: string;
  remote?: string;
}

export interface WorkspaceView {
  path: string;
  name: string;
  /** Such as `RENAR 1.1`; empty when nothing was recognised. */
  editions: string[];
  artifacts: number;
  repositories: RepositoryView[];
  /** It has commands, and this user has not approved them as they are. */
  untrusted: boolean;
  /** The user's name from git, to sign records with. */
  user?: string;
  /** Present while a revision is shown, read-only, instead of the working tree. */
  revision?: Revision;
}

/** Nodes come in reading order: by document for clauses, otherwise by id. */
export interface GraphView {
  nodes: NodeView[];
  links: LinkView[];
}

export interface NodeDetail {
  node: NodeView;
  /** The lifecycle status as the file claims it. */
  status?: string;
  /** Untrusted Markdown. */
  body: string;
  fields: Fields;
  /** `node` is absent when the link dangles; `reference` is then what was written. */
  links: { kind: LinkKind; direction: 'out' | 'in'; trace: boolean; reference: string; node?: NodeView }[];
  /** One sentence on why it has its state, and the nodes below it that cause that. */
  why: { explanation: string; causes: NodeView[] };
  /** For a red node: the first failing tests below it, the ids on the way to each, and what it said. */
  because: { node: NodeView; through: string[]; said: string }[];
  /** The signed amendments of a clause, as untrusted Markdown. */
  amendments: { node: NodeView; body: string }[];
  findings: Finding[];
  /** The whole file that holds the artifact. */
  source: string;
  check?: {
    type?: string;
    location?: string;
    /** Its own command, or what a person is to judge. */
    command?: string;
    manual?: string;
    criteria: CheckFacts['criteria'];
    evidence: Evidence;
    /** Absent when there is no location, or no such file in the workspace. */
    code?: TestCode;
  };
}

export interface Overview {
  verdict: Verdict;
  /** One sentence under the verdict. */
  summary: string;
  obstacles: Obstacle[];
  /** Live nodes by role and state. `nodes.list` with the same role and state gives each count's list. */
  tallies: { role: Role; state: State; count: number }[];
  routes: Record<Route, number>;
  findings: Finding[];
  lastRun?: RunView;
  /** The list behind each of its counts. */
  lastResults: { key: string; result: Result }[];
}

export interface ClauseTriage {
  /** The clause's id, such as `TZ-2026-001 §2.1`. */
  clause: string;
  key: string;
  title: string;
  /** The clause's own words, as untrusted Markdown; empty for a bare heading. */
  text: string;
  /** A heading with sub-clauses and no words or tests of its own: its route only sums up theirs. */
  summarises: boolean;
  route: Route;
  atSide: Side;
  tcSide: Side;
  /** Ids, for scripts. `tests` has the same checks in full. */
  ats: string[];
  tcs: string[];
  tests: { node: NodeView; message?: string }[];
  diagnosis: string;
  /** Why the route should be taken with care: an acceptance test that cannot be admitted to the trials. */
  caveat?: string;
  /** What gets fixed; for `undetermined`, what would settle it. */
  fix: string;
  /** The artifacts to open for that fix. */
  suspects: NodeView[];
}

export interface SpotCheckPick {
  id: string;
  key: string;
  reason: string;
  signal: Signal;
  type?: string;
  /** What its code suggests, such as "No assertion". They have no say in the order. */
  hints: string[];
  /** Of its text and its code. Answers hold only while it is the same. */
  fingerprint: string;
  node: NodeView;
}

export interface SpotCheckDraw {
  seed: number;
  size: number;
  /** How many passing tests it drew from. */
  pool: number;
  sample: SpotCheckPick[];
  /** RENAR §9.14.3, worded so that "yes" is the sound answer. */
  questions: { id: QuestionId; text: string }[];
  patterns: { pattern: Pattern; label: string }[];
}

export interface SpotCheckStatus {
  /** The day on which the next is due; absent before the first. */
  due?: string;
  isDue: boolean;
  /** How many tests no check points at, and so no sample can draw. */
  unlinked: number;
  /** Newest first. */
  findings: TrackedFinding[];
  patterns: { pattern: Pattern; label: string; count: number; escalated: boolean }[];
  /** The patterns as Markdown, for whoever generates tests. */
  guidance: string;
}

export type QuestionId = 'criteria' | 'judge' | 'preconditions' | 'scope';
export type Answer = 'yes' | 'no' | 'not-applicable';

export interface SpotCheckView {
  /** The record, relative to the workspace. */
  file: string;
  date: string;
  by: string;
  seed: number;
  sampledTests: string[];
  issues: { test: string; issue: string }[];
}

export interface RuleView extends RuleInfo {
  topicTitle: string;
}

export interface WaiverView extends Waiver {
  /** `unused`: nothing that it would waive is found any more. */
  state: 'active' | 'expired' | 'unused';
}

export interface FindingsView {
  /** Present when the project has these methods' criteria and nothing of RENAR's. */
  methods?: string[];
  /** The edition whose rules were applied, such as `1.0`. */
  edition: string;
  level: number;
  /** The manifest that sets the level; without one, it is 3. */
  manifest?: string;
  findings: RuleFinding[];
  waivers: WaiverView[];
  /** The rules that apply at this edition and level. */
  rules: RuleView[];
}

export interface GatesView {
  edition: string;
  /** Each over the whole project. `optional` gates are those that the manifest does not require. */
  gates: (Pick<GateResult, 'gate' | 'title' | 'verdict' | 'summary'> & { optional: boolean })[];
  promotions: Promotion[];
  /** Newest first. */
  log: PromotionEntry[];
}

export interface PromotionOutcome {
  promotion: Promotion;
  gates: GateResult[];
  /** The other steps open to it, as values for `to`; retiring it is one. */
  alternatives: string[];
  /** What the step writes, relative to the workspace. */
  files: string[];
  /** Present once the step has been taken. */
  entry?: PromotionEntry;
}
