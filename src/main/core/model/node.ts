/** The part that a node plays, whatever its format calls it. Everything outside `formats/` goes by role. */
export const ROLES = [
  /** A contract document: a TZ, a delta-TZ or an ACTZ. */
  'contract',
  'clause',
  /** How the vendor reads the contract: an ADAPT and its findings. */
  'interpretation',
  'goal',
  'requirement',
  'specification',
  'task',
  /** Checks the vendor's reading of the contract (TC). */
  'test',
  /** Checks the contract itself (AT). */
  'acceptance-test',
  /** Holds criteria: an area, a spec, a goal, a user story. */
  'group',
  /** An acceptance criterion: the claim of a method that has no contract above it. */
  'criterion',
  /** Checks a criterion: a test, a command, a sensor or a person. */
  'check',
  /** Neither a claim nor a check: reviews, walkthroughs, set records, the manifest. */
  'record',
] as const;

export type Role = (typeof ROLES)[number];

/** These define no checks: a test is linked by citing an id, or by a person. */
export const CITED_METHODS = ['spec-kit', 'kiro', 'openspec', 'markdown', 'imported'] as const;

/** The methods that start from an acceptance criterion. `mapped` is that of the checks which a person linked. */
export const METHODS = ['lyceum', 'corpus', 'flow', 'yoke', ...CITED_METHODS, 'mapped'] as const;
export type Method = (typeof METHODS)[number];

export interface Position {
  /** Relative to the workspace, with forward slashes. */
  file: string;
  /** Counted from 1. */
  line: number;
}

/** Front matter with every scalar kept as text, so that `1.10` stays `1.10`. */
export type FieldValue = string | null | FieldValue[] | Fields;
export interface Fields {
  [name: string]: FieldValue | undefined;
}

export interface TraceNode extends Position {
  /** Unique in the workspace. Equal to `id` unless a scope or a document is needed to tell it apart. */
  key: string;
  id: string;
  /** The format's own name for it: `SR`, `SPEC-API`, `TC`, `clause`, `finding`. */
  kind: string;
  role: Role;
  title: string;
  /** Such as `acme.notify`; empty when the project has no scopes. */
  scope: string;
  /** The lifecycle status as written, in lower case. It is a claim, never evidence. */
  status?: string;
  /** False when it is not in force: obsolete, deprecated, superseded, removed, or an unsigned amendment. */
  live: boolean;
  /** Markdown to show. For a clause, its own text without its sub-clauses; empty for a bare heading. */
  body: string;
  /** All that gives it meaning, less bookkeeping fields and line-end style. Fingerprints cover this. */
  wording: string;
  fields: Fields;
  /** The file as written, to find lines in. Absent on a part of a file, such as a clause. */
  source?: { yaml: string; yamlLine: number; body: string; bodyLine: number };
  /** Absent on RENAR's nodes. */
  method?: Method;
  /** Why this claim cannot be green, whatever its checks say. */
  openBecause?: string;
  /** Present exactly on tests, acceptance tests and the checks of criteria. */
  check?: CheckFacts;
}

export type Check = TraceNode & { check: CheckFacts };

export const isCheck = (node: TraceNode): node is Check => node.check !== undefined;

export const isCited = ({ role, method }: TraceNode): boolean =>
  role === 'criterion' && CITED_METHODS.some((cited) => cited === method);

export interface OwnCommand {
  /** A line for the shell. */
  text: string;
  /** Where it runs, relative to the workspace. */
  folder: string;
  /** Where it is written, which need not be the check's own file. */
  file: string;
  timeoutMs?: number;
  /** All must hold. Unless one names an exit code, that must be 0. */
  expects?: Expectation[];
  /** The one test that is meant, where the command runs its neighbours too. */
  among?: string;
}

/** A part of the expected evidence that a machine can hold a command's ending against. */
export type Expectation =
  { exitCode: number | 'non-zero' } | { contains: string } | { lacks: string } | { empty: true };

/** What a check's own file says about it. */
export interface CheckFacts {
  /** RENAR's `tc-type`. */
  type?: string;
  negative: boolean;
  /** Where its code is, such as `test/pay.test.js::refuses an empty cart`. */
  location?: string;
  /** Its own command, which speaks for it in place of a suite. */
  command?: OwnCommand;
  /** A person judges it and signs it off. The text says why, or what to look at. */
  manual?: string;
  /** Why its pass would show nothing, such as a command that cannot fail. */
  hollow?: string;
  /** A person linked it to its claim. `outdated` says why that may no longer hold. */
  mapped?: { by: string; id?: string; outdated?: string };
  /** Its pass counts only once it has been shown able to fail. */
  needsTeeth?: boolean;
  /** The result that `last-run` claims. `stamp` changes whenever any part of that field does. */
  declared?: {
    result: 'pass' | 'fail' | 'skipped';
    date?: string;
    runner?: string;
    ref?: string;
    suiteLevel?: boolean;
    stamp: string;
  };
  /** The file records a red fixing run and the later turn to green. */
  redHistory: boolean;
  /** What its fixing run points at. */
  fixingRunRef?: string;
  /** Written after the code, so born green. */
  implementationOriginated: boolean;
  /** Absent when no mutation check is recorded. */
  mutantsKilled?: number;
  /** Why the file's own version pins are behind, if they are. It makes a declared result stale. */
  outdatedPin?: string;
  /** Why it is written for an older version of what it verifies, which no new run can mend. */
  pinMismatch?: string;
  /** What a run today is a run against, by the fields of `last-run` that record it. */
  versions: Partial<Record<'requirement-version' | 'set-version' | 'tz-version', string>>;
  /** Why an acceptance test cannot be admitted to the trials: an old contract revision, a breach of isolation. */
  objections: string[];
  /** The sections that a reviewer reads, as Markdown. */
  criteria: Partial<Record<'preconditions' | 'steps' | 'pass' | 'fail' | 'outOfScope', string>>;
}
