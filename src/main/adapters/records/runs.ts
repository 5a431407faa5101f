import { createHash } from 'node:crypto';
import { mkdir, open } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { objectionsTo, runRecord, type Run, type RunRecord } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import { sha256 } from '../files/hash';
import { storedFormat } from '../files/stored-format';
import { masker, maskedRecord } from '../runner/credentials';
import { recordPath, type RecordsFolder } from './folder';
import { addSealed, checkSeal } from './seal';
import { shelfReader } from './shelf';

const LOG_TAIL_BYTES = 256 * 1024;
/** More than the runner ever writes. */
const LONGEST_LOG_BYTES = 17 * 1024 * 1024;

// The verdict is stored for people and scripts. Reading works it out again from the facts.
const runFormat = storedFormat(
  'run',
  runRecord.extend({ gateEvidence: z.boolean(), reasons: z.array(z.string()) }),
);
const messagesFormat = storedFormat(
  'run-messages',
  z.object({ messages: z.array(z.tuple([z.string(), z.string()])) }),
);

const logName = (runId: string) => `${runId}.log`;
const messagesName = (runId: string) => `${runId}.messages.json`;

export const logPath = (runId: string): string => recordPath('logs', logName(runId));

export const prepareLog = (folder: RecordsFolder, runId: string): Promise<string> =>
  folder.prepare('logs', logName(runId));

/** Makes the folder in which a run's tests may leave screenshots and metrics, and returns its absolute path. */
export async function prepareOutputs(folder: RecordsFolder, runId: string): Promise<string> {
  const outputs = await folder.prepare('logs', runId);
  await mkdir(outputs);
  return outputs;
}

export async function storeRun(
  folder: RecordsFolder,
  run: RunRecord,
  messages: Map<string, string>,
): Promise<void> {
  const reasons = objectionsTo(run);
  const { results, ...facts } = maskedRecord(run);
  const text = runFormat.write({ ...facts, gateEvidence: reasons.length === 0, reasons, results });
  const mask = masker();
  const untraced = new Set(run.untracedFailures);
  const masked = Array.from(messages, ([test, message]): [string, string] => [
    untraced.has(test) ? mask(test) : test,
    mask(message),
  ]);
  // The record comes last, so that it never exists without what belongs to it.
  await folder.add('logs', messagesName(run.id), messagesFormat.write({ messages: masked }));
  await addSealed(folder, 'runs', run.id, text);
}

export const readRuns = shelfReader('runs', (file, folder): Run => {
  const { text } = file.source();
  const run = runFormat.read(text, file.path);
  const basis = checkSeal(run.id, file.source());
  return {
    ...run,
    basis: run.ingested ? 'imported' : basis,
    messages: messagesOf(folder, run.id),
  };
});

function messagesOf(folder: RecordsFolder, runId: string): Map<string, string> {
  try {
    const file = folder.find('logs', messagesName(runId));
    return new Map(file && messagesFormat.read(file.source().text, file.path).messages);
  } catch (error) {
    // Logs are disposable: the results stand without them.
    if (error instanceof Failure) return new Map();
    throw error;
  }
}

/** The absolute path of a run's log, if it is on this machine. */
export function findLog(folder: RecordsFolder, runId: string): string | undefined {
  const file = folder.find('logs', logName(runId));
  return file && !file.isLink ? file.absolutePath : undefined;
}

/** The end of a run's log as plain text, or with `whole` all of it. `altered` is known only of a log read whole. */
export async function readLog(
  folder: RecordsFolder,
  run: Pick<RunRecord, 'id' | 'outputSha256'>,
  { whole = false } = {},
) {
  const path = findLog(folder, run.id);
  if (path === undefined) return undefined;
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    const length = Math.min(size, whole ? LONGEST_LOG_BYTES : LOG_TAIL_BYTES);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, size - length);
    const bytes = buffer.subarray(0, bytesRead);
    const text = stripVTControlCharacters(bytes.toString());
    if (length < size) return { text: `…${text.slice(Math.max(0, text.indexOf('\n')))}`, altered: false };
    return { text, altered: createHash('sha256').update(bytes).digest('hex') !== run.outputSha256 };
  } finally {
    await handle.close();
  }
}

/** Notes quote output, so they lie with the logs, which git ignores. One that is there may have been edited, and stays. */
export async function storeNote(folder: RecordsFolder, runId: string, test: string, text: string) {
  const name = `${runId}.${test.replace(/[^\w-]+/g, '-').slice(0, 60)}-${sha256(test).slice(0, 6)}.md`;
  const existed = folder.find('logs', name) !== undefined;
  return { file: existed ? recordPath('logs', name) : await folder.add('logs', name, text), existed };
}
