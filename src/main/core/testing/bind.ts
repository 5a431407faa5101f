import { groupBy } from '../collections';
import type { Finding } from '../model/finding';
import type { Position } from '../model/node';
import { FileResults, type FileCase } from './file-results';
import { parseLocation, pathSegments } from './location';
import { outlineOf } from './outline/outline';
import { placeCases } from './placing/place';
import type { TestFile } from './placing/placer';
import { NODE_CLASSNAME, type Report, type ReportedCase } from './reported-case';
import type { Outcome, TestCode } from './types';
import { judge, missing, type RunFacts, type Verdict } from './verdict';

interface LocatedCheck {
  key: string;
  id: string;
  at: Position;
  location: string;
  /** Absent when the file does not exist. */
  code?: TestCode;
}

export interface Binding {
  /** By key. */
  outcomes: Map<string, Outcome>;
  /** The checks whose cases are rows or subtests, of which a filter may have run only some. */
  inParts: Set<string>;
  findings: Finding[];
  /** The names of the failed cases that are no check's. */
  untraced: string[];
  /** What each of those reported, by its name. */
  untracedMessages?: [name: string, message: string][];
}

/** Gives every check its outcome in a run. A case that may be another test's never makes a pass. */
export function bindCases(checks: LocatedCheck[], cases: ReportedCase[]): Binding {
  const files = new Map<string, TestFile>();
  for (const { code } of checks) if (code && !files.has(code.file)) files.set(code.file, toTestFile(code));
  const placed = placeCases([...files.values()], cases);
  const results = new Map(
    [...files].map(([path, file]) => [path, new FileResults(file, placed.get(file) ?? [])]),
  );
  const run: RunFacts = {
    casesWithoutFile: cases.filter(({ file }) => file === undefined).length,
    hidingFailures: reportsHidingFailures([...results.values()]),
  };

  const outcomes = new Map<string, Outcome>();
  const inParts = new Set<string>();
  const findings: Finding[] = [];
  const verdicts = new Map<string, Verdict>();
  for (const { key, id, at, location, code } of checks) {
    const { path, name } = parseLocation(location);
    const fileResults = code && results.get(code.file);
    if (!fileResults) {
      outcomes.set(key, missing(`The file ${path} does not exist.`));
      continue;
    }
    const target = `${code.file}\n${name ?? ''}`;
    const verdict = verdicts.get(target) ?? judge(fileResults, name, run);
    verdicts.set(target, verdict);
    outcomes.set(key, verdict.outcome);
    if (verdict.cases.some(isPart)) inParts.add(key);
    if (verdict.ambiguity)
      findings.push({
        rule: 'ambiguous-test',
        severity: 'error',
        artifact: id,
        file: at.file,
        line: at.line,
        ...verdict.ambiguity,
      });
  }
  const traced = new Set(
    [...verdicts.values()].flatMap((verdict) => verdict.cases.map(({ reported }) => reported)),
  );
  const untraced = cases.filter((reported) => reported.result === 'fail' && !traced.has(reported));
  return {
    outcomes,
    inParts,
    findings,
    untraced: untraced.map(nameOf),
    untracedMessages: untraced.map((one) => [nameOf(one), one.message ?? '']),
  };
}

const isPart = ({ nested, declarations }: FileCase) => nested || declarations.some(({ repeats }) => repeats);

const nameOf = ({ file, classname, name }: ReportedCase): string =>
  [file ?? (classname === NODE_CLASSNAME ? '' : classname), name].filter(Boolean).join(' > ');

function toTestFile({ file, text }: TestCode): TestFile {
  const segments = pathSegments(file).filter((segment) => segment !== '..');
  const ownSegments = file.startsWith('../') && segments.length > 1 ? segments.slice(1) : segments;
  return { segments, ownSegments, text, outline: outlineOf(text) };
}

/** A failing subtest fails the tests around it too, which accounts for that many of the counted failures. */
function reportsHidingFailures(results: FileResults[]): Set<Report> {
  const suspect = results.flatMap(({ cases }) =>
    cases.filter(({ reported }) => reported.report.unplacedFailures > 0),
  );
  const hiding = new Set<Report>();
  for (const [report, cases] of groupBy(suspect, ({ reported }) => reported.report)) {
    const failed = cases.filter(({ reported, rival }) => reported.result === 'fail' && !rival);
    if (report.unplacedFailures > new Set(failed.flatMap(({ parents }) => parents)).size) hiding.add(report);
  }
  return hiding;
}
