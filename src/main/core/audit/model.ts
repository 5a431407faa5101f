/** History as the audit's rules see it. */
import type { RunRecord } from '../evidence/run';
import type { Artifact } from '../formats/renar/artifact';
import type { BaselineApproval } from '../judging/approval';
import type { Graph } from '../model/graph';
import type { TestCode } from '../testing/types';
import type { Timeline } from './timeline';
import type { Person } from './types';

export interface Commit {
  /** The path of its repository in the workspace. */
  repository: string;
  oid: string;
  /** None for a first commit, nor for the oldest of a shallow clone. */
  parents: Commit[];
  author: Person;
  /** ISO 8601, in UTC. */
  date: string;
  message: string;
  truncated: boolean;
  files: FileChange[];
}

/** Something before and after a commit. Undefined stands for its absence. */
export interface Change<T> {
  commit: Commit;
  /** As each parent has it. */
  sides: (T | undefined)[];
  /** In a merge, as it was before the sides parted. */
  base?: T;
  after?: T;
}

/** From one blob id to another. */
export interface FileChange extends Change<string> {
  /** Relative to the workspace. */
  path: string;
}

export type Version = Artifact & { blob: string };

/** One artifact through all its versions, names and folders. */
export interface Thread {
  /** Its scope and id. */
  name: string;
  /** Oldest first. */
  edits: Edit[];
  /** The earlier artifact whose id it took. */
  reuses?: Thread;
}

/** When an artifact comes back after a deletion or after being unreadable, its one side is its last version. */
export interface Edit extends Change<Version> {
  thread: Thread;
  /** The version after it, or else before it. */
  version: Version;
  /** It made the artifact, deleted it, or brought it back. */
  presence?: 'added' | 'deleted' | 'returned';
}

/** A file that a test points at. */
export interface BoundFile {
  path: string;
  blob: string;
  /** The test, as it was then. */
  test: Version;
}

/** A commit changed the file, or pointed the test at another. */
export interface BoundChange<T> extends Change<T> {
  thread: Thread;
  /** The test as of that commit. */
  test: Version;
}

export interface BaselineFile extends BoundFile {
  /** The same for a text whatever its line ends. */
  content: string;
  /** How many a dataset holds, where its format tells. */
  examples?: number;
  /** It is the test's mockup, and not what its runs are compared with. */
  isMockup: boolean;
}

/** The `runners` of the settings. */
export type RunnersChange = Change<string[]>;

export interface History {
  timeline: Timeline;
  /** Every artifact that there has ever been, and their edits in the order of the commits. */
  threads: Thread[];
  edits: Edit[];
  baselines: BoundChange<BaselineFile>[];
  testCode: BoundChange<TestCode>[];
  /** Changes to records that existed, each record told by its content less its formatting. */
  records: FileChange[];
  runners: RunnersChange[];
  /** The folders that have no history. */
  unversioned: string[];
  /** The repositories in which `--since` names nothing. */
  leftOut: string[];
  /** The others are only there to inform the judgement. */
  isAudited: (commit: Commit) => boolean;
  /** These two go by the settings that held before the commit. */
  isByRunner: (commit: Commit) => boolean;
  implementationIn: (commit: Commit) => FileChange[];

  /** Today's. */
  graph: Graph;
  /** As in RENAR 1.1, a TC has no status but that of its set. */
  goesBySets: boolean;
  /** Less the voided ones, oldest first. */
  runs: RunRecord[];
  baselineApprovals: BaselineApproval[];
  /** What the gate log, or the record of a regeneration, says was made obsolete. */
  retired: { id: string; key?: string }[];
}
