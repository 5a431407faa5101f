/** Turns the files of a CI pipeline into one run. It runs no command. */
import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { unique } from '../../core/collections';
import type { Run } from '../../core/evidence/run';
import { Failure } from '../../core/failure';
import { isManifestName } from '../../core/ingest/manifest';
import { listed } from '../../core/phrases';
import { sha256 } from '../files/hash';
import { isInside } from '../files/paths';
import { prepareLog, prepareOutputs, storeRun } from '../records/runs';
import { masker } from '../runner/credentials';
import type { Snapshot } from '../workspace/snapshot';
import type { Workspace } from '../workspace/workspace';
import type { Batch, Stated } from './batch';
import type { GivenFile } from './given-files';
import { readLooseBatch } from './loose-batch';
import { readManifestBatch } from './manifest-batch';
import { logOf, runOf } from './run-of-batch';

export async function readBatch(workspace: Workspace, today: Snapshot, files: GivenFile[], stated: Stated) {
  const manifests = files.filter(({ name }) => isManifestName(name));
  const others = files.filter(({ name }) => !isManifestName(name));
  const batch = await (manifests.length > 0
    ? readManifestBatch(workspace, today, { manifests, others }, stated)
    : readLooseBatch(workspace, today, files, stated));

  const known = unique(
    batch.snapshot.testing.suites?.flatMap(({ environments }) => Object.keys(environments)) ?? [],
  );
  if (batch.environment === undefined || known.includes(batch.environment)) return batch;
  const next =
    known.length > 0 ? `It has ${listed(known, 10)}.` : 'Add it under "environments" in TESTING.md.';
  throw new Failure('not-found', `That commit has no environment "${batch.environment}".`, next);
}

/**
 * The batch as a run, stored unless `dry`. If it is among the `runs` already, it is that one: with no commit stated,
 * even after HEAD has moved, since old reports say nothing about new code.
 */
export async function ingest({ records }: Workspace, runs: readonly Run[], batch: Batch, dry: boolean) {
  const { repositories, latest, environment } = batch;
  const hashes: string[] = [];
  for (const file of batch.read) hashes.push(await file.sha256());
  const content = digest(hashes.sort());
  const suites = unique(latest.map(({ suite }) => suite.name)).sort();
  const whole = digest([content, repositories, suites, environment]);
  const isSame = ({ id, ingested }: Run) =>
    ingested &&
    (batch.commitFrom === 'assumed' ? id.includes(`-${content}-`) : id.endsWith(`-${content}-${whole}`));
  const known = runs.findLast(isSame);
  if (known) return { record: known, messages: known.messages, findings: [], known: true };

  // Of two ingests with one date, the one with more files sorts later, and so is heard.
  const startedAt = new Date(Math.min(batch.startedAt ?? Infinity, Date.now())).toISOString();
  const size = String(batch.read.length).padStart(4, '0');
  const id = `${startedAt.replace(/[-:]|\.\d+/g, '')}-ci${size}-${content}-${whole}`;

  const outputs = await (dry ? mkdtemp(join(tmpdir(), 'tracebench-')) : freshOutputs(records, id));
  try {
    await unpackOutputs(batch, outputs);
    const log = masker()(logOf(batch));
    const run = await runOf(batch, { id, startedAt, outputSha256: sha256(log) }, outputs);
    if (!dry) {
      await writeFile(await prepareLog(records, id), log, { flag: 'wx' });
      await storeRun(records, run.record, run.messages);
    }
    return { ...run, known: false };
  } finally {
    if (dry) await rm(outputs, { recursive: true, force: true });
  }
}

const digest = (value: unknown) => sha256(JSON.stringify(value)).slice(0, 8);

/** The same files give the same id, so a record that was deleted or never finished may have left its logs. */
async function freshOutputs(records: Workspace['records'], id: string): Promise<string> {
  for (const path of [await records.prepare('logs', id), await prepareLog(records, id)])
    await rm(path, { recursive: true, force: true });
  return prepareOutputs(records, id);
}

async function unpackOutputs({ outputs }: Batch, folder: string): Promise<void> {
  for (const [name, file] of outputs) {
    const path = join(folder, name);
    if (!isInside(folder, dirname(path)))
      throw new Failure(
        'invalid-file',
        `A manifest lists the output "${name}", which leaves its folder.`,
        'Check the CI step that wrote it.',
      );
    await mkdir(dirname(path), { recursive: true });
    await pipeline(file.bytes(), createWriteStream(path));
  }
}
