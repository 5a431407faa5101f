import { posix } from 'node:path';
import { reportOf } from '../../core/acceptance/reports';
import type { ReportFacts } from '../../core/acceptance/reports/facts';
import { markdownOf, REPORT_MARK } from '../../core/documents/markdown';
import { coverageFileOf } from '../../core/reports/coverage';
import { editWorkspace, generatedText } from '../workspace/coverage-file';
import type { Project } from '../workspace/project';

/** Brings ACCEPTANCE.md, which lies beside COVERAGE.md, up to date, and returns its path. */
export async function writeAcceptanceFile(
  { layout, conformance }: Project,
  facts: ReportFacts,
): Promise<string> {
  const path = posix.join(posix.dirname(coverageFileOf(conformance().subject).path), 'ACCEPTANCE.md');
  const before = generatedText(layout, path, REPORT_MARK, 'acceptance');
  await editWorkspace(layout, [{ path, before, after: markdownOf(reportOf('acceptance', facts)) }]);
  return path;
}
