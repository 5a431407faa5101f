import { explainFileError } from '../adapters/files/errors';
import { hasConsent } from '../adapters/home/consent';
import { changingAlone, runningAlone } from '../adapters/workspace/locks';
import type { Snapshot } from '../adapters/workspace/snapshot';
import { usable } from '../adapters/workspace/testing';
import { Failure, type FailureData } from '../core/failure';
import { lazy } from '../core/memoise';
import { listed } from '../core/phrases';
import { contract, type Operation, type OperationName, type Reply } from './contract';
import type { Context, Handlers } from './handlers/handler';
import type { Session } from './session';

type Shared = Omit<Context, 'signal' | 'consented'>;

/** The only writes that go on while a revision is shown. */
const LEAVE_THE_PROJECT_ALONE = new Set<OperationName>([
  'workspace.open',
  'workspace.enter',
  'workspace.close',
  'workspace.travel',
  'recent.forget',
  'demo.create',
  'git.clone',
  'ingest.discard',
  'preferences.set',
  'personal.set',
]);

/**
 * The one way to a handler. It validates input, keeps a revision read-only, checks consent, queues writes
 * and locks other processes out, so that no handler can forget.
 */
export function createDispatcher(
  handlerOf: (name: OperationName) => Promise<Handlers[OperationName]>,
  shared: Shared,
) {
  let writes: Promise<unknown> = Promise.resolve();

  function dispatch(name: string, raw: unknown): Promise<unknown> {
    if (!isOperation(name))
      throw new Failure('invalid-input', `There is no operation "${name}".`, 'Check its name.');
    const { input, effect, task }: Operation = contract[name];
    const parsed = input.safeParse(raw);
    if (!parsed.success) {
      const problems = parsed.error.issues.map(
        ({ path, message }) => `${path.join('.') || 'input'}: ${message}`,
      );
      throw new Failure('invalid-input', `${problems.join('; ')}.`, 'Correct it and try again.');
    }

    const consented = lazy(() => requireConsent(shared.session()));
    const handle = async (signal = new AbortController().signal) => {
      const handler = (await handlerOf(name)) as (input: unknown, context: Context) => unknown;
      const work = async () => {
        if (effect === 'execute') await consented();
        return handler(parsed.data, { ...shared, signal, consented });
      };
      if (effect === 'read' || LEAVE_THE_PROJECT_ALONE.has(name) || !shared.isOpen()) return work();
      const session = shared.session();
      requireWorkingTree(session);
      // A fetch changes none of the project's files, and git has locks of its own.
      if (task === 'fetch') return work();
      const { layout } = await session.scan().catch(() => session.refresh());
      return (task ? runningAlone : changingAlone)(layout, work);
    };
    if (task) return shared.tasks.start(task, handle);
    if (effect === 'read') return handle();
    const written = writes.then(() => handle());
    writes = written.catch(() => undefined);
    return written;
  }

  return async (name: string, input: unknown): Promise<Reply<unknown>> => {
    try {
      return { ok: true, value: await dispatch(name, input) };
    } catch (error) {
      return { ok: false, error: failureOf(explainFileError(error)) };
    }
  };
}

const isOperation = (name: string): name is OperationName => Object.hasOwn(contract, name);

function requireWorkingTree({ revision }: Session): void {
  if (!revision) return;
  throw new Failure(
    'unsupported',
    `The project is open read-only at ${revision.name}, so nothing can be run or changed.`,
    'Go back to the working tree first.',
  );
}

async function requireConsent(session: Session): Promise<Snapshot> {
  const snapshot = await (await session.refresh()).snapshot();
  const { file, files, suites, commands, consent } = usable(snapshot.testing);
  if (hasConsent(consent)) return snapshot;
  const runs =
    suites.length > 0
      ? `Its suite is: ${suites.map(({ suite }) => suite).join('; ')}`
      : `It runs: ${listed(commands.map(({ command }) => command))}`;
  throw new Failure(
    'consent-needed',
    `You have not approved ${listed(files)} as it is now. ${runs}`,
    'Read its commands, then approve them in the window or with "tracebench approve testing".',
    { file },
  );
}

function failureOf(error: unknown): FailureData {
  if (error instanceof Failure) return error.data;
  const message = error instanceof Error ? error.message : String(error);
  return {
    code: 'internal',
    message,
    next: 'This is a fault in Tracebench. Please report it, with what you did.',
  };
}
