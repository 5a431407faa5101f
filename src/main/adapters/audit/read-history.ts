import { implementationTest } from '../../core/audit/file-roles';
import type { Commit, History } from '../../core/audit/model';
import { followArtifacts } from '../../core/audit/threads';
import { memoise } from '../../core/memoise';
import { isRunner } from '../../core/settings';
import { retiredByRegeneration } from '../authoring/generations';
import { readBaselineApprovals } from '../records/baselines';
import { readPromotions } from '../records/promotions';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { Blobs } from './blobs';
import { readRange, type Range } from './range';
import { readRecordChanges } from './records';
import { readSettingsBefore, type SettingsThen } from './settings-before';
import { readBaselines, readTestCode } from './test-files';
import { readVersions } from './versions';

/** Turns git's history into the audit's model of it. It reads only the blobs that commits changed. */
export async function readHistory(
  { past, records }: Workspace,
  project: Project,
  wanted: Range,
): Promise<History> {
  const range = await readRange(project, past, wanted);
  const { timeline } = range;
  const blobs = new Blobs(project, past, timeline);
  const { threads, edits } = followArtifacts(timeline, await readVersions(project, timeline, blobs));
  const sources = { snapshot: project, timeline, blobs, threads };
  const testCode = await readTestCode(sources, range.isAudited);
  const baselines = await readBaselines(sources);
  const { settingsBefore, runners } = await readSettingsBefore(project, timeline, blobs);

  const notCode = new Set([...baselines.files, ...edits.map(({ version }) => version.file)]);
  const isImplementationUnder = memoise(({ suites }: SettingsThen) => {
    const isProduct = implementationTest(testCode.files, suites);
    return memoise((path: string) => !notCode.has(path) && !project.isBookkeeping(path) && isProduct(path));
  });
  const pins = new Set(timeline.pins.map(({ path }) => path));
  return {
    ...range,
    threads,
    edits,
    baselines: baselines.changes,
    testCode: testCode.changes,
    records: await readRecordChanges(project.layout, timeline, blobs),
    runners,
    isByRunner: (commit) => isRunner(commit.author, settingsBefore(commit).settings),
    implementationIn: memoise((commit: Commit) => {
      const isImplementation = isImplementationUnder(settingsBefore(commit));
      return commit.files.filter(({ path }) => !pins.has(path) && isImplementation(path));
    }),
    graph: project.graph,
    goesBySets: project.editions.includes('RENAR 1.1'),
    runs: project.runs.filter(({ voided }) => !voided),
    baselineApprovals: readBaselineApprovals(records).records,
    retired: [
      ...readPromotions(records)
        .records.filter((promotion) => promotion['to-status'] === 'obsolete')
        .map((promotion) => ({ id: promotion['artifact-id'], key: promotion['artifact-key'] })),
      ...retiredByRegeneration(records),
    ],
  };
}
