import { readableMessage } from './message';
import type { Outcome } from './types';

/** What the cases of one report share. */
export interface Report {
  /** Relative to the folder that the suite ran in. */
  file: string;
  isJson?: boolean;
  /** When the runner says that it began, in milliseconds. */
  startedAt?: number;
  /** Failures that the runner counted but put on no case. */
  unplacedFailures: number;
}

/** One reported test, in the same terms whichever runner wrote it. */
export interface ReportedCase extends Outcome {
  /** Empty when the case stands for a whole file, as after a failure to load it. */
  name: string;
  classname: string;
  /** The names of the suites around it, outermost first. */
  suites: string[];
  /** The same object for all cases of one outermost suite. */
  topSuite?: object;
  /** Its source file, when the report tells it. */
  file?: string;
  /** The absolute path of that file, when it was found on disk. */
  foundAt?: string;
  report: Report;
}

export type Attributes = Partial<Record<string, string>>;

export interface CaseElement {
  attributes: Attributes;
  /** Every element inside it, at any depth. */
  children: { name: string; attributes: Attributes; text: string }[];
}

/** node:test gives every case this class name, and nests suites as the source does. */
export const NODE_CLASSNAME = 'test';

export const SCRIPT = /\.[cm]?[jt]sx?$/;
const TEST_SCRIPT = /^\S*(?:[._-](?:test|spec|cy)|(?:^|[\\/])(?:tests?|__tests__)[\\/]\S+)\.[cm]?[jt]sx?$/;
const ABSOLUTE = /^(?:[\\/]|[a-z]:[\\/]|file:)/i;
const OUTSIDE_TEST = /^(?:hookFailed|cancelledByParent|failed on (?:setup|teardown)\b)/;
const PLAYWRIGHT_RETRY = /\[\[ATTACHMENT\|.*(?:-retry\d+[\\/]|error-context\.md\]\])/;

/** As with pytest's `xfail`: the runner is content, but what the test asks for does not hold. */
export const EXPECTED_TO_FAIL: Outcome = {
  result: 'skipped',
  message: 'The test is marked as expected to fail.',
};

/** A report's time in milliseconds. One without a zone is taken as UTC, so that it is the same everywhere. */
export function instantOf(timestamp = ''): number | undefined {
  const instant = Date.parse(/T[\d:.]+$/.test(timestamp) ? `${timestamp}Z` : timestamp);
  return Number.isNaN(instant) ? undefined : instant;
}

export const isAbsolutePath = (path: string): boolean => ABSOLUTE.test(path);

export function toReportedCase(element: CaseElement, suites: Attributes[], report: Report): ReportedCase {
  const { classname = '', name = '', time } = element.attributes;
  const restore = (text = '') => (classname === NODE_CLASSNAME ? unescapeQuotes(text) : text);
  const suiteNames = suites.map((suite) => restore(suite.name));
  const stated = [element.attributes, ...[...suites].reverse()].map(({ file, filepath }) => file ?? filepath);
  const isFile = standsForFile(name, classname, suiteNames);
  const seconds = Number(time?.replace(/,(?=\d{3}\.)/, '').replace(',', '.'));
  return Object.assign(verdictOf(element), {
    durationMs: Number.isFinite(seconds) ? Math.round(seconds * 1000) : undefined,
    name: isFile ? '' : restore(name),
    classname,
    suites: suiteNames,
    topSuite: suites[0],
    file: stated.find(Boolean) ?? (isFile ? name : impliedFile(name, classname, suiteNames)),
    report,
  });
}

/** node:test escapes quotes twice. */
const unescapeQuotes = (text: string): string => text.replaceAll('&quot;', '"');

function standsForFile(name: string, classname: string, suites: string[]): boolean {
  if (!SCRIPT.test(name)) return false;
  if (classname === NODE_CLASSNAME)
    return suites.length === 0 && (isAbsolutePath(name) || TEST_SCRIPT.test(name));
  return name === classname && name === suites.at(-1);
}

/** A title may end in `.js` too, so a suite's name counts only if it is plainly that of a test file. */
function impliedFile(name: string, classname: string, suites: string[]): string | undefined {
  if (classname === NODE_CLASSNAME) return undefined;
  if (SCRIPT.test(classname) && !name.includes(classname)) return classname;
  return suites.find((suite) => TEST_SCRIPT.test(suite) && !name.startsWith(suite));
}

function verdictOf({ attributes, children }: CaseElement): Outcome {
  const child = (...names: string[]) => children.find(({ name }) => names.includes(name));
  const explain = (element: CaseElement['children'][number]) =>
    readableMessage(unescapeQuotes(element.attributes.message ?? ''), element.text);
  const failure = child('failure') ?? child('error') ?? child('rerunFailure', 'rerunError');
  const skipped = child('skipped');
  const flake = child('flakyFailure', 'flakyError');
  const status = attributes.status ?? '';

  if (skipped?.attributes.type === 'todo')
    return { result: 'skipped', message: 'The test is marked as to do.' };
  if (failure) {
    const { type = '', message = '' } = failure.attributes;
    const outsideTest = OUTSIDE_TEST.test(type) || OUTSIDE_TEST.test(message);
    return { result: 'fail', message: explain(failure), ...(outsideTest && { outsideTest }) };
  }
  if (attributes.failure !== undefined || /^(?:fail|error)/i.test(status))
    return { result: 'fail', message: readableMessage(attributes.failure ?? '') };
  if (skipped || /^(?:skip|notrun|disabled|ignored|pending)/i.test(status)) {
    const reason = skipped && skipped.attributes.message !== 'true' ? explain(skipped) : '';
    return { result: 'skipped', message: reason || 'The test was skipped.' };
  }
  if (flake)
    return { result: 'flaky', message: explain(flake) || readableMessage(child('stackTrace')?.text ?? '') };

  if (children.some((each) => each.name === 'property' && each.attributes.name === 'fail'))
    return EXPECTED_TO_FAIL;
  if (PLAYWRIGHT_RETRY.test(child('system-out')?.text ?? ''))
    return { result: 'flaky', message: 'The test failed, then passed on a retry.' };
  return { result: 'pass' };
}
