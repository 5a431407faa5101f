import { z } from 'zod';
import { STATES } from '../core/evidence/types';
import { GATES, METHOD_GATES } from '../core/gates/types';
import { ROLES } from '../core/model/node';
import { PATTERN_NAMES } from '../core/spot-check/patterns';
import { answers } from '../core/spot-check/record';
import { acceptanceOperations } from './operations/acceptance';
import { auditOperations } from './operations/audit';
import { compareOperations } from './operations/compare';
import { guardsOperations } from './operations/guards';
import { impactOperations } from './operations/impact';
import { ingestOperations } from './operations/ingest';
import { judgingOperations } from './operations/judging';
import { mutationOperations } from './operations/mutation';
import { op, TASKS, text, words, type Operation, type Task } from './operations/operation';
import { provingOperations } from './operations/proving';
import { runOperations } from './operations/runs';
import { setupOperations } from './operations/setup';
import { criteriaOperations } from './operations/criteria';
import { lyceumOperations } from './operations/lyceum';
import { flowOperations } from './operations/flow';
import { yokeOperations } from './operations/yoke';
import { editingOperations } from './operations/editing';
import { exploreOperations } from './operations/explore';
import { queueOperations } from './operations/queue';
import { authoringOperations } from './operations/authoring';
import { reportOperations } from './operations/reports';
import { exchangeOperations } from './operations/exchange';
import { guideOperations } from './operations/guide';
import { worksheetOperations } from './operations/worksheet';
import type * as View from './views';

export { TASKS, type Operation, type Task };

const credentials = z.strictObject({ username: text.optional(), token: text }).optional();
const seed = z.int().min(0).max(0xffffffff);
const size = z.int().min(1).max(10_000);
/** `major` issues the set as N+1.0 instead of N.M+1; `audit` says where the findings of its full audit are. */
const step = {
  id: text.optional(),
  to: text.optional(),
  major: z.boolean().default(false),
  audit: words.optional(),
};
const review = z.strictObject({
  key: text,
  answers: answers.optional(),
  /** Needed when any answer is "no". */
  issue: words.optional(),
  pattern: z.enum(PATTERN_NAMES).optional(),
});

/** Every operation of the engine. The window, the command line and the tests all go through this one table. */
export const contract = {
  'welcome.get': op<View.Welcome>()('read', {}),
  'recent.forget': op<null>()('write', { path: text }),
  /** Creates the demo in a new or empty folder; `workspace.open` opens it. */
  'demo.create': op<{ path: string }>()('write', { path: text }),
  /** Fails with `sign-in-needed` when the server wants a token. */
  'git.clone': op<{ path: string }>()('write', { url: words, path: text, credentials }, 'clone'),
  /** Ends every read that is under way, by starting the engine's thread again. The command line has Ctrl+C for that. */
  'reads.cancel': op<null>()('read', { close: z.boolean().default(false) }),
  'task.cancel': op<null>()('read', { task: z.enum(TASKS) }),

  /** `remember` adds it to the recent projects. `enclosing` opens the project that the folder is in, as git would. */
  'workspace.open': op<View.WorkspaceView>()('write', {
    path: text,
    remember: z.boolean().default(true),
    enclosing: z.boolean().default(false),
  }),
  /** Opens it without describing it, which would read every artifact. */
  'workspace.enter': op<null>()('write', { path: text, enclosing: z.boolean().default(false) }),
  'workspace.close': op<null>()('write', {}),
  'workspace.get': op<View.WorkspaceView | null>()('read', {}),

  /** `repository` is the `path` of one of the workspace's repositories. */
  'git.branches': op<View.Branch[]>()('read', { repository: text }),
  'git.fetch': op<null>()('write', { repository: text, credentials }, 'fetch'),
  /** Also fast-forwards a branch that is behind, the current one included. */
  'git.switch': op<null>()('write', { repository: text, branch: text }, 'switch'),

  'overview.get': op<View.Overview>()('read', {}),
  'graph.get': op<View.GraphView & { findings: View.Finding[] }>()('read', { revision: text.optional() }),
  /** One node, by key or id, with its path up to the contract and down to the tests. */
  'graph.trace': op<View.GraphView & { key: string }>()('read', { id: text }),
  /** `search` looks in ids, titles and text. With `role` or `state`, only live nodes are listed. */
  'nodes.list': op<View.NodeView[]>()('read', {
    role: z.enum(ROLES).optional(),
    state: z.enum([...STATES, 'none']).optional(),
    search: text.optional(),
  }),
  'node.get': op<View.NodeDetail>()('read', { key: text }),
  /** One of the workspace's own files, such as the one that a finding names. */
  'file.read': op<{ text: string }>()('read', { file: text }),

  ...setupOperations,
  ...runOperations,
  ...ingestOperations,
  ...provingOperations,
  ...mutationOperations,
  ...judgingOperations,
  ...auditOperations,
  ...compareOperations,
  ...guardsOperations,
  ...impactOperations,
  ...criteriaOperations,
  ...lyceumOperations,
  ...flowOperations,
  ...yokeOperations,
  ...exploreOperations,
  ...editingOperations,
  ...queueOperations,
  ...acceptanceOperations,
  ...authoringOperations,
  ...reportOperations,
  ...exchangeOperations,
  ...worksheetOperations,
  ...guideOperations,

  /** With `ci`, what should stop a merge is an error too: a missed coverage threshold, an outdated COVERAGE.md. */
  'findings.get': op<View.FindingsView>()('read', { ci: z.boolean().default(false) }),
  /** `target` is the finding's `key`, or its `file` if it has none. `until` is the waiver's last day. */
  'waiver.grant': op<View.WaiverView>()('write', {
    rule: text,
    target: text,
    reason: words,
    until: z.iso.date(),
    by: words,
  }),
  'waiver.withdraw': op<null>()('write', { rule: text, target: text, by: words }),

  /** Every gate over the whole project, and every step that could be taken next. */
  'gates.get': op<View.GatesView>()('read', {}),
  /** One gate, for one artifact by key or id, or else over all that it applies to. With `revision`, at that `commit`. */
  'gate.check': op<View.GateResult & { commit?: string }>()('read', {
    gate: z.enum([...GATES, ...METHOD_GATES]),
    id: text.optional(),
    revision: text.optional(),
  }),
  /** The gates of a next step: an artifact's, or without `id` the set's (v1.1). `to` picks one of several steps. */
  'promotion.preview': op<View.PromotionOutcome>()('read', step),
  /** Takes that step if its gates pass. If they do not, it changes nothing and answers without an `entry`. */
  'promotion.apply': op<View.PromotionOutcome>()('write', { ...step, by: words }),

  'coverage.get': op<View.Coverage>()('read', {}),
  /** Writes COVERAGE.md in its place in the project. */
  'coverage.refresh': op<{ file: string }>()('write', {}),
  /** The report's text, for a host to save where its user asks. Its links lead from `file`, if that is in the project. */
  'coverage.render': op<{ text: string }>()('read', {
    format: z.enum(['md', 'json']),
    file: text.optional(),
  }),

  'triage.get': op<{ clauses: View.ClauseTriage[] }>()('read', {}),

  'spot-check.draw': op<View.SpotCheckDraw>()('read', { seed: seed.optional(), size: size.optional() }),
  /** `reviews` must be exactly the sample that `seed` and `size` draw. */
  'spot-check.record': op<View.SpotCheckView>()('write', {
    seed,
    size,
    by: words,
    reviews: z.array(review).min(1),
  }),
  /** Newest first. */
  'spot-check.history': op<View.SpotCheckView[]>()('read', {}),
  'spot-check.status': op<View.SpotCheckStatus>()('read', {}),
  /** Closes the open findings on a test, on a person's word. */
  'spot-check.close': op<{ closed: number }>()('write', { test: text, reason: words, by: words }),
};

type Contract = typeof contract;
export type OperationName = keyof Contract;
export type Input<N extends OperationName> = z.input<Contract[N]['input']>;
export type ValidInput<N extends OperationName> = z.output<Contract[N]['input']>;
export type Output<N extends OperationName> = Exclude<Contract[N]['output'], undefined>;

/** Failures cross threads and processes as plain data. */
export type Reply<T> = { ok: true; value: T } | { ok: false; error: View.FailureData };

export type EngineEvent =
  /** The workspace was opened or closed, or something in it changed: ask again for what is on screen. */
  | { type: 'changed' }
  | { type: 'progress'; task: Task; phase: string; done?: number; total?: number }
  | { type: 'run-started'; command: string }
  | { type: 'run-output'; text: string }
  | { type: 'run-finished' }
  /** The engine, or the connection to it, is gone. */
  | { type: 'engine-lost'; message: string }
  /** A new engine has taken the place of one that died. */
  | { type: 'engine-restarted' };

export interface Engine {
  /** Never rejects. */
  call<N extends OperationName>(name: N, input: Input<N>): Promise<Reply<Output<N>>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: EngineEvent) => void): () => void;
}

export interface OwnedEngine extends Engine {
  /** Cancels long work, ends any process that it started, and waits for that. */
  close(): Promise<void>;
}

/** What the desktop's preload script puts on `window.tracebench`. A browser reaches the engine over HTTP instead. */
export interface DesktopBridge extends Engine {
  /** The system's folder dialog; null when dismissed. */
  chooseFolder(): Promise<string | null>;
  /** Asks where, and saves. Answers with what went wrong, if anything did. */
  saveFile(name: string, content: Uint8Array): Promise<string | null>;
  /** Puts the page's commands in the native menus. `onChosen` hears the id of each that is chosen. */
  setMenus(items: MenuEntry[], onChosen: (id: string) => void): void;
}

export const menuEntry = z.object({
  id: text,
  label: text,
  menu: z.enum(['File', 'View', 'Go', 'Graph', 'Run']),
  /** Such as `Mod+Shift+P`, where Mod is Command or Control. */
  shortcut: z
    .string()
    .regex(/^[\w+.[\]]+$/)
    .optional(),
  enabled: z.boolean(),
});

export type MenuEntry = z.infer<typeof menuEntry>;
