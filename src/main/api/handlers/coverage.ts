import { writeCoverage } from '../../adapters/workspace/coverage-file';
import { outputPath } from '../../adapters/workspace/output-path';
import { coverageFileOf, coverageOf } from '../../core/reports/coverage';
import { coverageMarkdown } from '../../core/reports/coverage-markdown';
import type { Session } from '../session';
import type { Handlers } from './handler';

export const coverageHandlers = {
  'coverage.get': async (_, { session }) => coverageOf(await subjectIn(session())),

  'coverage.refresh': async (_, { session }) => ({ file: await refreshCoverage(session()) }),

  async 'coverage.render'({ format, file }, { session }) {
    const project = await session().project();
    const { subject } = project.conformance();
    const path = file && outputPath(project, file);
    if (format === 'md') {
      return { text: path ? coverageMarkdown(subject, path) : coverageFileOf(subject).text };
    }
    const { metrics, rows } = coverageOf(subject);
    const report = { generated: 'tracebench coverage', edition: subject.edition, metrics, rows };
    return { text: `${JSON.stringify(report, null, 2)}\n` };
  },
} satisfies Partial<Handlers>;

const subjectIn = async (session: Session) => (await session.project()).conformance().subject;

/** Writes COVERAGE.md from the disk as it is now, and returns its path. A hand-written one makes it fail. */
export async function refreshCoverage(session: Session): Promise<string> {
  const { path } = await writeCoverage(await (await session.refresh()).project());
  await session.refresh();
  return path;
}
