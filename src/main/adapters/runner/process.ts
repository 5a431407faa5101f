import type { ChildProcess } from 'node:child_process';
import { Failure } from '../../core/failure';
import { MaskedLines } from './credentials';
import { commandEnvironment } from './environment';
import { LiveOutput, Log } from './output';
import { startTree } from './process-tree';

export interface Command {
  command: string;
  cwd: string;
  timeoutMs: number;
  /** Added to the user's environment. One that is undefined is taken out of it. */
  variables?: Record<string, string | undefined>;
  signal?: AbortSignal;
  /** Hears this command's output alone. */
  onChunk?: (chunk: Buffer) => void;
}

interface Transcript {
  /** Its folder must exist. */
  logFile: string;
  /** The user's Tracebench folder. */
  home: string;
  onOutput: (text: string) => void;
}

/** Runs commands one after another, into one log. */
export interface Shell {
  /** Runs a command to its end. Nothing that it started is left running. */
  run(command: Command): Promise<Ending>;
  /** Likewise, but what it started in the background lives on until `endBackground`, or until the shell closes. */
  start(command: Command): Promise<Ending>;
  endBackground(): Promise<unknown>;
  /** Adds a line of our own to the log. */
  say(line: string): void;
}

export interface Ending {
  /** Null when the command was stopped. */
  exitCode: number | null;
  timedOut: boolean;
  cancelled: boolean;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const DRAIN_MS = 1000;
const CANCELLED: Ending = { exitCode: null, timedOut: false, cancelled: true };
const TIMED_OUT: Ending = { exitCode: null, timedOut: true, cancelled: false };

export async function withShell<T>(
  { logFile, home, onOutput }: Transcript,
  work: (shell: Shell) => Promise<T>,
): Promise<{ value: T; durationMs: number; outputSha256: string }> {
  const env = await commandEnvironment(home);
  const log = new Log(logFile);
  const lines = new MaskedLines((bytes) => log.write(bytes));
  const live = new LiveOutput(onOutput);
  const record = (chunk: Buffer) => {
    lines.write(chunk);
    live.write(chunk);
  };
  const lingering: (() => Promise<void>)[] = [];
  const execute = (lingers: boolean) => async (command: Command) => {
    if (command.signal?.aborted) return CANCELLED;
    const tree = startTree(command.command, command.cwd, { ...env, ...command.variables });
    const closed = new Promise((resolve) => tree.shell.once('close', resolve));
    const end = () => tree.end().then(() => drain(tree.shell, closed));
    let ending: Ending | undefined;
    try {
      return (ending = await supervise(tree, command, record));
    } finally {
      if (lingers && ending?.exitCode === 0) lingering.push(end);
      else await end();
    }
  };

  const endBackground = () => Promise.allSettled(lingering.splice(0).map((end) => end()));

  const started = performance.now();
  let value: T;
  let outputSha256: string;
  try {
    value = await work({
      run: execute(false),
      start: execute(true),
      endBackground,
      say: (line) => record(Buffer.from(`${line}\n`)),
    });
  } finally {
    await endBackground();
    lines.flush();
    outputSha256 = log.close();
    live.close();
  }
  return { value, durationMs: Math.round(performance.now() - started), outputSha256 };
}

async function supervise(
  tree: ReturnType<typeof startTree>,
  { cwd, timeoutMs, signal, onChunk }: Command,
  record: (chunk: Buffer) => void,
): Promise<Ending> {
  const cleanUps: (() => void)[] = [];
  try {
    return await new Promise<Ending>((resolve, reject: (error: Error) => void) => {
      const timer = setTimeout(resolve, Math.min(timeoutMs, LONGEST_TIMER_MS), TIMED_OUT);
      const cancel = () => resolve(CANCELLED);
      signal?.addEventListener('abort', cancel);
      cleanUps.push(
        () => clearTimeout(timer),
        () => signal?.removeEventListener('abort', cancel),
      );
      for (const stream of [tree.shell.stdout, tree.shell.stderr])
        stream?.on('data', (chunk: Buffer) => {
          try {
            record(chunk);
            onChunk?.(chunk);
          } catch (error) {
            reject(error as Error);
          }
        });
      tree.exited.then(
        (exitCode) => resolve({ exitCode, timedOut: false, cancelled: false }),
        (error: unknown) => reject(cannotStart(cwd, error as Error)),
      );
    });
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** Waits for the last output, but not for ever: a process that could not be ended may hold the pipe. */
async function drain(shell: ChildProcess, closed: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([closed, new Promise((resolve) => (timer = setTimeout(resolve, DRAIN_MS)))]);
  clearTimeout(timer);
  for (const stream of shell.stdio) stream?.destroy();
}

const cannotStart = (cwd: string, { message }: Error): Failure =>
  new Failure(
    'file-system',
    `The command could not be started in ${cwd} (${message}).`,
    'Check that the folder exists and can be opened.',
  );
