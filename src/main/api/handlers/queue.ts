import { sinceGreen } from '../../adapters/queue/since-green';
import { triageDecisions } from '../../adapters/records/dated';
import { readLog } from '../../adapters/records/runs';
import type { Project } from '../../adapters/workspace/project';
import { Failure } from '../../core/failure';
import { listed } from '../../core/phrases';
import { contextOf } from '../../core/queue/context';
import { DECISIONS, type Decision } from '../../core/queue/decisions';
import { claimChangeDraft, findingDraft, testChangeDraft, withFinding } from '../../core/queue/drafts';
import { failureQueue, type FailureGroup, type QueuedFailure } from '../../core/queue/queue';
import { escaped } from '../../core/reports/markdown';
import { bugNote } from '../../core/runs/bug-note';
import { runsBefore } from '../../core/runs/history';
import { tailOf } from '../../core/runs/log-excerpt';
import type { Session } from '../session';
import type { QueueEntry } from '../views';
import { changing } from './changing';
import type { Handlers } from './handler';
import { textOf } from './trace';

const queues = new WeakMap<Project, FailureGroup[]>();

function queueOf(project: Project): FailureGroup[] {
  const queue =
    queues.get(project) ?? failureQueue({ ...project, codeFingerprint: project.codeFingerprint() });
  queues.set(project, queue);
  return queue;
}

function failureNamed(project: Project, name: string): QueuedFailure {
  const all = queueOf(project).flatMap(({ failures }) => failures);
  const [found, ...others] = all.some(({ key }) => key === name)
    ? all.filter(({ key }) => key === name)
    : all.filter(({ id }) => id.toLowerCase() === name.toLowerCase());
  if (found && others.length === 0) return found;
  throw new Failure(
    'not-found',
    `${name} is not one failure of the queue.`,
    '"tracebench queue" lists them by key.',
  );
}

function requireOption({ id, options, advice }: QueuedFailure, decision: Decision): void {
  if (!options.includes(decision))
    throw new Failure(
      'invalid-input',
      `"${decision}" is no route for ${id}. ${advice}`,
      `Its routes are ${listed(options)}.`,
    );
}

const entryOf = ({
  kind,
  key,
  id,
  title,
  gist,
  state,
  route,
  advice,
  suggested,
  options,
  decided,
}: QueuedFailure): QueueEntry => ({
  ...{ kind, key, id, title, gist, state, route, advice, suggested },
  options: options.map((decision) => ({ decision, ...DECISIONS[decision] })),
  decided: decided && {
    decision: decided.decision,
    owner: decided.owner,
    note: decided.note,
    by: decided.by,
    at: decided.at,
  },
});

const logOf = async ({ workspace }: Session, { run }: QueuedFailure) =>
  run && (await readLog(workspace.records, run))?.text;

export const queueHandlers = {
  'queue.get': async (_, { session }) => ({
    groups: queueOf(await session().project()).map(({ failures, ...group }) => ({
      ...group,
      failures: failures.map(entryOf),
    })),
  }),

  async 'queue.failure'({ key }, { session }) {
    const project = await session().project();
    const failure = failureNamed(project, key);
    const log = (failure.check ?? failure.message) ? undefined : await logOf(session(), failure);
    return {
      ...contextOf(project.graph, failure),
      output: failure.message ?? (log && tailOf(log)),
      since: await sinceGreen(session().workspace, project, failure),
    };
  },

  'queue.decide': ({ keys: names, ...given }, { session }) =>
    changing(session(), async (project, { records }) => {
      const failures = names.map((name) => failureNamed(project, name));
      for (const failure of failures) requireOption(failure, given.decision);
      const keys = failures.map(({ key }) => key);
      return {
        keys,
        file: await triageDecisions.store(records, { keys, ...given, at: new Date().toISOString() }),
      };
    }),

  async 'queue.draft'({ key, decision, onto, ...given }, { session }) {
    const project = await session().project();
    const { graph, runs, testing } = project;
    const failure = failureNamed(project, key);
    requireOption(failure, decision);
    const { check, run, decided } = failure;
    const why = given.note ?? decided?.note;
    const kind = DECISIONS[decision].draft;
    if (decision === 'test') return { kind, ...testChangeDraft(failure, why) };
    if (decision === 'requirement' || decision === 'spec')
      return { kind, ...claimChangeDraft(graph, failure, why) };
    if (decision === 'interpretation') {
      const draft = findingDraft(graph, failure, why, onto);
      const base = draft.file && (await textOf(draft.file, project));
      return {
        kind,
        ...draft,
        edit: base ? { base, text: withFinding(onto ?? base, draft.text) } : undefined,
      };
    }
    const suites = check ? project.suitesOf(check) : (testing.suites ?? []);
    const note = run
      ? bugNote({
          failed: failure,
          run,
          earlier: runsBefore(runs, run),
          graph,
          suites,
          log: await logOf(session(), failure),
        })
      : `# ${escaped(failure.id)} fails\n\nNo run of it is on record here.\n`;
    const triaged = [decided && `Owner: ${escaped(decided.owner)}.`, why && escaped(why)]
      .filter(Boolean)
      .join(' ');
    return {
      kind,
      text: triaged ? `${note}\n## Triage\n\n${DECISIONS[decision].label}. ${triaged}\n` : note,
    };
  },
} satisfies Partial<Handlers>;
