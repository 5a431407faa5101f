import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { commandKey, outcomeOfCommand, type CommandEnding } from '../../core/criteria/own-command';
import type { RunPart } from '../../core/evidence/run';
import { awaitedBy, waitingFor } from '../../core/evidence/waiting';
import type { Graph } from '../../core/model/graph';
import type { Check, OwnCommand } from '../../core/model/node';
import { DEFAULT_TIMEOUT_MS } from '../../core/testing/plan';
import type { Outcome } from '../../core/testing/types';
import type { Bench } from './execute';

const MOST_OUTPUT_BYTES = 16 * 1024 * 1024;
const KEPT_CHARACTERS = 64 * 1024;

/**
 * Runs each command once, however many checks share it. A check is held back while one that it waits for is not
 * green, in this run or else by `wasGreen`.
 */
export async function runOwnCommands(
  graph: Graph,
  checks: readonly Check[],
  wasGreen: (check: Check) => boolean,
  bench: Bench,
) {
  const outcomes = new Map<Check, Outcome>();
  const ran = new Map<string, { part: RunPart; ending: CommandEnding }>();
  const passes = (check: Check) => {
    const outcome = outcomes.get(check);
    return outcome ? outcome.result === 'pass' && !check.check.hollow : wasGreen(check);
  };
  const waits = (check: Check) => Number(awaitedBy(graph, check).length > 0);

  for (const check of [...checks].sort((a, b) => waits(a) - waits(b))) {
    const { command } = check.check;
    const open = awaitedBy(graph, check).filter((first) => !passes(first));
    if (open.length > 0) outcomes.set(check, { result: 'not-run', message: waitingFor(open) });
    if (!command || open.length > 0) continue;
    const done = ran.get(commandKey(command)) ?? (await runOne(check.id, command, bench));
    ran.set(commandKey(command), done);
    if (bench.signal.aborted) break;
    const { message = '', ...outcome } = outcomeOfCommand(command, done.ending);
    outcomes.set(check, { ...outcome, message: shortened(message), durationMs: done.part.durationMs });
  }
  return { outcomes, parts: [...ran.values()].map(({ part }) => part) };
}

async function runOne(
  name: string,
  { text, folder, timeoutMs = DEFAULT_TIMEOUT_MS }: OwnCommand,
  bench: Bench,
) {
  const { shell, root, signal, outputs } = bench;
  const chunks: Buffer[] = [];
  let bytes = 0;
  const started = performance.now();
  shell.say(`$ ${text}`);
  const { exitCode, timedOut } = await shell.run({
    command: text,
    cwd: join(root, folder),
    timeoutMs,
    signal,
    variables: { TRACEBENCH_OUTPUT: outputs },
    onChunk(chunk) {
      bytes += chunk.length;
      if (bytes <= MOST_OUTPUT_BYTES) chunks.push(chunk);
    },
  });
  const part: RunPart = {
    name,
    folder,
    command: text,
    exitCode,
    timedOut,
    durationMs: Math.round(performance.now() - started),
    reports: { read: 0, unreadable: 0, failedCases: 0 },
    suiteLevel: true,
    ownCommand: true,
  };
  return {
    part,
    ending: { exitCode, timedOut, output: stripVTControlCharacters(Buffer.concat(chunks).toString()) },
  };
}

/** Its start says why it failed, and its end is where runners sum up. */
const shortened = (text: string): string =>
  text.length <= KEPT_CHARACTERS
    ? text
    : `${text.slice(0, KEPT_CHARACTERS / 2)}\n…\n${text.slice(-KEPT_CHARACTERS / 2)}`;
