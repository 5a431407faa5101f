import { planPack, REPORT_FILES, zipPack, type PackPlan } from '../../adapters/acceptance/pack';
import { MANIFEST, SUMS } from '../../adapters/acceptance/pack-files';
import { readReportFacts, type ReportOptions } from '../../adapters/acceptance/report-facts';
import { writeAcceptanceFile } from '../../adapters/acceptance/report-file';
import { reportSettingsIn, saveReportSettings } from '../../adapters/acceptance/report-settings';
import { verifyPack } from '../../adapters/acceptance/verify-pack';
import { writeDocument } from '../../adapters/documents/write';
import { outputPath } from '../../adapters/workspace/output-path';
import { refuseOutdatedProgramme } from '../../core/acceptance/programme';
import { reportOf } from '../../core/acceptance/reports';
import type { ReportKind } from '../../core/acceptance/reports/facts';
import { htmlOf } from '../../core/documents/html';
import { Failure } from '../../core/failure';
import type { ValidInput } from '../contract';
import type { Session } from '../session';
import { changing } from './changing';
import type { Handlers } from './handler';

export const reportHandlers = {
  async 'report.render'({ kind, format, file, ...options }, { session }) {
    await session().refresh();
    const { document, verdict } = await documentOf(session(), kind, options, file);
    const { bytes, unprintable } = await writeDocument(document, format);
    return { base64: Buffer.from(bytes).toString('base64'), verdict, unprintable };
  },

  'report.preview': async ({ kind, ...options }, { session }) => ({
    html: htmlOf((await documentOf(session(), kind, options)).document),
  }),

  'acceptance.refresh': (options, { session }) =>
    changing(session(), async (project, workspace) => {
      const facts = await readReportFacts(workspace, project, options);
      return { file: await writeAcceptanceFile(project, facts), verdict: facts.verdict };
    }),

  'report.settings': (_, { session }) => reportSettingsIn(session().workspace.root),

  async 'report.configure'(settings, { session, emit }) {
    await saveReportSettings(session().workspace.root, settings);
    emit({ type: 'changed' });
    return null;
  },

  async 'pack.plan'(wanted, { session }) {
    const { plan, facts } = await planned(session(), wanted);
    return { ...contentsOf(plan), verdict: facts.verdict };
  },

  async 'pack.make'(wanted, { session }) {
    await session().refresh();
    const { plan, facts } = await planned(session(), wanted);
    const { zip, ...made } = await zipPack(plan, facts);
    return {
      ...contentsOf(plan),
      ...made,
      verdict: facts.verdict,
      base64: Buffer.from(zip).toString('base64'),
    };
  },

  'pack.verify': ({ name, base64, manifestSha256 }) =>
    verifyPack(Buffer.from(base64, 'base64'), name, manifestSha256),
} satisfies Partial<Handlers>;

async function documentOf(session: Session, kind: ReportKind, options: ReportOptions, file?: string) {
  const project = await session.project();
  if (file) outputPath(project, file);
  if (kind === 'programme') refuseOutdatedProgramme(project.graph);
  const facts = await readReportFacts(session.workspace, project, options);
  return { document: reportOf(kind, facts), verdict: facts.verdict };
}

async function planned(session: Session, { logs, file, ...options }: ValidInput<'pack.make'>) {
  const project = await session.project();
  if (file) outputPath(project, file);
  const facts = await readReportFacts(session.workspace, project, options);
  const plan = planPack(
    session.workspace,
    project,
    facts,
    (run) => logs === 'all' || logs.some((id) => run.endsWith(id)),
  );
  const stray =
    logs === 'all' ? undefined : logs.find((id) => !plan.logs.some(({ run }) => run.endsWith(id)));
  if (stray === undefined) return { plan, facts };
  throw new Failure(
    'not-found',
    `The pack rests on no run ${stray}.`,
    '"tracebench pack --dry-run" lists its runs.',
  );
}

const contentsOf = ({ files, logs }: PackPlan) => ({
  files: [...Object.values(REPORT_FILES), ...files.keys(), MANIFEST, SUMS],
  logs,
});
