import type { RunRecord } from '../../core/evidence/run';
import { bindCases } from '../../core/testing/bind';
import { fromExitCode } from '../../core/testing/suite-outcomes';
import type { TestCode } from '../../core/testing/types';
import type { SuiteReport } from './execute';

/** What the suites say of tests that need not be any check's. A failure outside a test is not its own. */
export function followedResults(
  tests: readonly TestCode[],
  reports: readonly SuiteReport[],
): RunRecord['followed'] {
  if (tests.length === 0) return undefined;
  const parts = reports.map(({ part }) => part);
  const located = tests.map((code, at) => {
    const location = code.name?.startsWith(':')
      ? code.file + code.name
      : [code.file, code.name].filter(Boolean).join('::');
    return { key: String(at), id: location, at: { file: code.file, line: 1 }, location, code };
  });
  const { outcomes } = bindCases(
    located,
    reports.flatMap(({ cases }) => cases),
  );
  return located.map(({ key, code }) => {
    const reported = outcomes.get(key);
    const own = reported?.outsideTest ? undefined : reported;
    const { result = 'missing' } =
      (parts.every(({ suiteLevel }) => suiteLevel) ? fromExitCode(parts, code) : own) ?? {};
    return { file: code.file, name: code.name, result };
  });
}
