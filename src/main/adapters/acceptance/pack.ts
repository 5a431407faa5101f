import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { effectiveTzMarkdown } from '../../core/acceptance/effective-tz';
import { scrubbed, scrubberOf, type Scrub } from '../../core/acceptance/inner-contour';
import type { PackedEvidence } from '../../core/acceptance/pack/case';
import { gather } from '../../core/acceptance/pack/gather';
import { reportOf } from '../../core/acceptance/reports';
import type { ReportFacts } from '../../core/acceptance/reports/facts';
import { unique } from '../../core/collections';
import { writeDocument } from '../documents/write';
import { sha256 } from '../files/hash';
import { findLog } from '../records/runs';
import { masker, maskedRecord } from '../runner/credentials';
import type { Project } from '../workspace/project';
import type { Workspace } from '../workspace/workspace';
import { CASE, caseFormat, EVIDENCE, MANIFEST, manifestFormat, SUMS, sumLine } from './pack-files';

type Content = string | Uint8Array;

export interface PackedLog {
  run: string;
  startedAt: string;
  bytes?: number;
  included: boolean;
  /** Why it cannot go in, if it cannot. */
  withheld?: string;
}

export interface PackPlan {
  /** Beside the reports and the manifest. */
  files: Map<string, Content>;
  logs: PackedLog[];
}

export const REPORT_FILES = { pdf: 'report.pdf', html: 'report.html' } as const;

/** `wantsLog` is asked only of the logs that may go in. */
export function planPack(
  workspace: Workspace,
  project: Project,
  report: ReportFacts,
  wantsLog: (run: string) => boolean,
): PackPlan {
  const scrub: Scrub = report.inner ? (text) => text : scrubberOf(project.graph);
  const { stated, evidence } = scrubbed(gather(report, project.assessment, project.facts), scrub);
  const files = new Map<string, Content>([[CASE, caseFormat.write(stated)]]);
  const add = (wanted: string, content: Content) => files.set(freeName(wanted, files), content);

  const textOf = new Map(project.sources.map(({ path, text }) => [path, text]));
  if (report.standing.revisions.length > 0)
    add('contract/effective-tz.md', effectiveTzMarkdown(project.graph, project.sources));
  for (const file of unique(project.graph.live('criterion').map((criterion) => criterion.file)))
    add(`criteria/${file}`, scrub(textOf.get(file) ?? ''));
  for (const { key, file } of project.graph.live('acceptance-test'))
    add(`acceptance-tests/${key.replaceAll('/', '_')}.md`, scrub(textOf.get(file) ?? ''));
  if (report.inner) for (const file of project.artifactFiles) add(`project/${file}`, textOf.get(file) ?? '');

  for (const run of evidence.runs)
    add(`${EVIDENCE.runs.folder}${run.id}.json`, EVIDENCE.runs.format.write(maskedRecord(run)));
  for (const sheet of evidence.sheets)
    add(`${EVIDENCE.sheets.folder}${sheet.sheet}.json`, EVIDENCE.sheets.format.write(sheet));
  for (const [at, signed] of evidence.signOffs.entries())
    add(`${EVIDENCE.signOffs.folder}${at + 1}.json`, EVIDENCE.signOffs.format.write(signed));
  for (const [name, { bytes }] of report.screenshots) add(`evidence/screenshots/${name}`, bytes);

  const logs = evidence.runs.map((run): PackedLog => {
    const path = findLog(workspace.records, run.id);
    const log = path === undefined ? undefined : readFileSync(path);
    const withheld = log ? whyWithheld(log, run, project, report, scrub) : 'It is not on this machine.';
    const included = log !== undefined && withheld === undefined && wantsLog(run.id);
    if (included) add(`logs/${run.id}.log`, log);
    return { run: run.id, startedAt: run.startedAt, bytes: log?.length, included, withheld };
  });
  return { files, logs };
}

function whyWithheld(
  log: Buffer,
  run: PackedEvidence['runs'][number],
  { graph, runs }: Project,
  { inner }: ReportFacts,
  scrub: Scrub,
) {
  if (sha256(log) !== run.outputSha256) return 'It was changed after the run.';
  const text = log.toString();
  if (masker()(text) !== text) return 'It holds a credential.';
  if (inner) return undefined;
  const reported = runs.find(({ id }) => id === run.id)?.results ?? [];
  const showsTestCases = reported.some(
    ({ key, result }) => result !== 'not-run' && graph.node(key)?.role === 'test',
  );
  return showsTestCases || scrub(text) !== text ? 'It shows the inner contour.' : undefined;
}

/** One that unpacks on every system, and stays inside the pack. */
function freeName(wanted: string, taken: ReadonlyMap<string, unknown>): string {
  const name = wanted.replace(/[\\:*?"<>|\p{Cc}]/gu, '_').replace(/(?<=\/)\.\.(?=\/)/g, '_');
  return taken.has(name) ? freeName(name.replace(/(\.\w+)?$/, '_$1'), taken) : name;
}

export async function zipPack(plan: PackPlan, report: ReportFacts) {
  const document = reportOf('acceptance', report);
  const [pdf, html] = [await writeDocument(document, 'pdf'), await writeDocument(document, 'html')];
  const contents: [string, Content][] = [
    [REPORT_FILES.pdf, pdf.bytes],
    [REPORT_FILES.html, html.bytes],
    ...plan.files,
  ];
  const entries = contents.map(([path, content]) => [path, Buffer.from(content)] as const);
  const files = entries.map(([path, bytes]) => ({ path, sha256: sha256(bytes), bytes: bytes.length }));
  const manifest = manifestFormat.write({
    project: report.settings.project,
    edition: report.inner ? 'internal' : 'client',
    createdAt: new Date().toISOString(),
    verdict: report.verdict,
    revisions: report.standing.revisions,
    commits: report.repositories.flatMap(({ commit }) => commit ?? []),
    files,
  });
  const manifestSha256 = sha256(manifest);
  const sums = [...files, { path: MANIFEST, sha256: manifestSha256 }].map(sumLine).join('');
  const zip = zipSync(
    Object.fromEntries([...entries, [MANIFEST, Buffer.from(manifest)], [SUMS, Buffer.from(sums)]]),
  );
  return { zip, manifestSha256, unprintable: pdf.unprintable };
}
