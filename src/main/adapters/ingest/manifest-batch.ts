/** Reports that CI's manifests vouch for. */
import { groupBy, unique } from '../../core/collections';
import { Failure } from '../../core/failure';
import { compareCommand } from '../../core/ingest/command';
import { ciManifest, urlOf, type ListedFile, type Manifest } from '../../core/ingest/manifest';
import { attemptsOf, gapsInShards, type Attempt } from '../../core/ingest/shards';
import { listed } from '../../core/phrases';
import { readReport } from '../../core/testing/report-reader';
import { storedFormat } from '../files/stored-format';
import { collectReports } from '../runner/reports';
import { tallyOf, type SuiteReport } from '../runs/execute';
import type { Snapshot } from '../workspace/snapshot';
import { suitesIn } from '../workspace/testing';
import type { Workspace } from '../workspace/workspace';
import { chooseSuite, folderAt, type Batch, type Stated } from './batch';
import { readCheckout } from './ci-checkout';
import { distinct, mayBeReport, startOf, textOf, type GivenFile } from './given-files';

const MOST_MANIFEST_CHARACTERS = 32 * 1024 * 1024;
const manifestFormat = storedFormat('ci-manifest', ciManifest);

/** Listed files by their hash, which is all that ties them to a manifest. */
type Found = ReadonlyMap<string, GivenFile>;

export async function readManifestBatch(
  workspace: Workspace,
  today: Snapshot,
  given: { manifests: GivenFile[]; others: GivenFile[] },
  stated: Stated,
): Promise<Batch> {
  const manifestFiles = await distinct(given.manifests);
  const manifests: Manifest[] = [];
  for (const file of manifestFiles) manifests.push(await readManifest(file));
  const { folderOf, ...checkout } = await readCheckout(workspace, today, manifests, stated.revision);
  const suites = suitesIn(checkout.snapshot.testing);
  const attempts = attemptsOf(manifests, (manifest) => {
    const here = suites.filter(({ folder }) => folder === folderOf(manifest));
    const fitting = here.filter((suite) => compareCommand(manifest.command, suite).isSuite);
    const likely = [fitting, here].find(({ length }) => length > 0);
    return chooseSuite(suites, manifest.suite ?? stated.suite, likely);
  });
  const latest = attempts.filter(({ superseded }) => !superseded);

  const { found, leftOut } = await findListed(manifests, given.others);
  const reports: SuiteReport[] = [];
  for (const attempt of attempts) reports.push(await readAttempt(checkout.snapshot, attempt, found));
  const whole = unique(latest.map(({ suite }) => suite)).filter((suite) =>
    latest.every((shard) => shard.suite !== suite || shard.isSuite),
  );
  const lasts = latest.map(({ manifest }) => manifest);
  const foundOf = (files: ListedFile[]) => files.flatMap(({ sha256 }) => found.get(sha256) ?? []);
  return {
    ...checkout,
    commitFrom: 'manifests',
    latest: reports.filter((_, at) => !attempts[at]?.superseded),
    earlier: reports.filter((_, at) => attempts[at]?.superseded),
    whole,
    gaps: [
      ...checkout.gaps,
      ...gapsInShards(latest),
      ...latest
        .filter(({ manifest, suite }) => folderOf(manifest) !== suite.folder)
        .map(
          ({ name, manifest, suite }) =>
            `${name}: CI ran it in "${folderOf(manifest)}", not in "${suite.folder}".`,
        ),
      ...attempts.flatMap((attempt) => absentFiles(attempt, found)),
    ],
    startedAt: Math.max(...lasts.map(({ startedAt }) => Date.parse(startedAt))),
    durationMs: Math.max(...lasts.map(durationOf)),
    platform: unique(lasts.map(({ platform }) => platform))
      .sort()
      .join('+'),
    environment: agreedEnvironment(manifests, stated.environment),
    url: lasts.map(urlOf).find(Boolean),
    read: [
      ...manifestFiles,
      ...unique(foundOf(manifests.flatMap((one) => [...one.reports, ...one.outputs]))),
    ],
    leftOut,
    outputs: new Map(
      lasts.flatMap(({ outputs }) =>
        outputs.flatMap((one) => foundOf([one]).map((file) => [one.path, file])),
      ),
    ),
  };
}

async function readManifest(file: GivenFile): Promise<Manifest> {
  const text = await startOf(file, MOST_MANIFEST_CHARACTERS);
  try {
    return manifestFormat.read(text, file.name);
  } catch (error) {
    if (!(error instanceof Failure) || error.data.code !== 'invalid-file') throw error;
    throw new Failure(
      'invalid-file',
      error.message,
      'Download it again, or check the CI step that wrote it.',
    );
  }
}

async function findListed(manifests: Manifest[], files: GivenFile[]) {
  const bySize = groupBy(
    manifests.flatMap(({ reports, outputs }) => [...reports, ...outputs]),
    ({ size }) => size,
  );
  const wanted = new Set([...bySize.values()].flat().map(({ sha256 }) => sha256));
  const found = new Map<string, GivenFile>();
  const leftOut: GivenFile[] = [];
  for (const file of files)
    if (bySize.has(file.size) && wanted.has(await file.sha256())) found.set(await file.sha256(), file);
    else if (await mayBeReport(file)) leftOut.push(file);
  return { found, leftOut };
}

function absentFiles({ name, manifest }: Attempt, found: Found): string[] {
  const absent = [...manifest.reports, ...manifest.outputs].filter(({ sha256 }) => !found.has(sha256));
  const paths = listed(absent.map(({ path }) => path));
  return paths ? [`${name}: its manifest lists ${paths}, but no given file has that content.`] : [];
}

async function readAttempt(snapshot: Snapshot, { name, suite, manifest }: Attempt, found: Found) {
  const { command, exitCode, root, folder } = manifest;
  const files = new Map(manifest.reports.map(({ path, sha256 }) => [path, found.get(sha256)]));
  const collected = await collectReports(
    folderAt(snapshot, suite, root ? [`${root}/${folder}`] : []),
    [...files.keys()].filter((path) => files.get(path)),
    (path) => readReport(path, textOf(files.get(path) as GivenFile)),
  );
  const suiteLevel = (suite.reports.length === 0 && files.size === 0) || undefined;
  const ending = { command, exitCode, timedOut: false, durationMs: durationOf(manifest) };
  const part = { name, folder: suite.folder, ...ending, reports: tallyOf(collected), suiteLevel };
  return { ...collected, suite, part };
}

const durationOf = ({ startedAt, endedAt }: Manifest) =>
  Math.max(0, Date.parse(endedAt) - Date.parse(startedAt));

function agreedEnvironment(manifests: Manifest[], stated: string | undefined): string | undefined {
  const names = unique(
    [...manifests.map(({ environment }) => environment), stated].filter((one) => one !== undefined),
  );
  if (names.length < 2) return names[0];
  throw new Failure(
    'conflict',
    `One run cannot be of the environments ${listed(names)}.`,
    'Ingest the files of each environment by themselves.',
  );
}
