/**
 * A process that is killed can write nothing, so a run leaves a note when it starts and takes it away once its record
 * is stored. The note lies with the logs, which git ignores, and nothing that weighs evidence reads it.
 */
import { existsSync, lstatSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { z } from 'zod';
import { runRecord, summaryOf, type Run } from '../../core/evidence/run';
import type { Finding } from '../../core/model/finding';
import type { DiskFile } from '../files/disk-file';
import { storedFormat } from '../files/stored-format';
import { isHeld, withLock } from '../home/locks';
import { maskedRecord } from '../runner/credentials';
import { recordPath, type RecordsFolder } from './folder';
import { findLog } from './runs';
import { readEach } from './shelf';

const note = runRecord
  .pick({
    id: true,
    startedAt: true,
    selection: true,
    environment: true,
    testingSha256: true,
    repositories: true,
    codeFingerprint: true,
    productFingerprint: true,
  })
  .extend({ commands: z.array(z.object({ name: z.string(), folder: z.string(), command: z.string() })) });

type Note = z.infer<typeof note>;
/** What is known of a run before its first command. */
export type RunStart = Omit<Note, 'commands'>;

const format = storedFormat('run-start', note);
const ENDING = '.started.json';
const lockOf = (id: string) => `run ${id}`;

/** Until `run` has ended well, the run is on record as under way, and as interrupted if nobody is at it any more. */
export function notingStart<T>(folder: RecordsFolder, begun: Note, run: () => Promise<T>): Promise<T> {
  return withLock({ names: [lockOf(begun.id)], doing: 'making this run', patienceMs: 0 }, async () => {
    await folder.add('logs', begun.id + ENDING, format.write(maskedRecord(begun)));
    const value = await run();
    await forgetStart(folder, begun.id);
    return value;
  });
}

export async function forgetStart(folder: RecordsFolder, id: string): Promise<void> {
  const file = folder.find('logs', id + ENDING);
  if (file) await rm(file.absolutePath, { force: true });
}

export function readInterruptedRuns(folder: RecordsFolder): { runs: Run[]; findings: Finding[] } {
  const { records, findings } = readEach(folder, 'logs', (file) => ifInterrupted(folder, file), ENDING);
  return { runs: records, findings };
}

function ifInterrupted(folder: RecordsFolder, file: DiskFile): Run[] {
  // In this order, since a run that ends meanwhile stores its record, removes its note, and then lets go.
  const id = file.path.slice(recordPath('logs', '').length, -ENDING.length);
  if (isHeld(lockOf(id)) || !existsSync(file.absolutePath) || folder.find('runs', `${id}.json`)) return [];

  const { commands, ...begun } = format.read(file.source().text, file.path);
  const parts = commands.map((command) => ({
    ...command,
    exitCode: null,
    timedOut: false,
    durationMs: 0,
    reports: { read: 0, unreadable: 0, failedCases: 0 },
  }));
  const log = findLog(folder, begun.id);
  const lastOutput = log === undefined ? 0 : lstatSync(log).mtimeMs;
  return [
    {
      ...begun,
      ...summaryOf(parts),
      exitCode: null,
      parts,
      interrupted: true,
      // Like a cancelled run, it says nothing of the tests that it does not name.
      cancelled: true,
      durationMs: Math.max(0, Math.round(lastOutput - Date.parse(begun.startedAt))),
      outputSha256: '',
      changedDuringRun: [],
      untracedFailures: [],
      results: [],
      basis: 'observed',
      messages: new Map(),
    },
  ];
}
