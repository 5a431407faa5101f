import { SaxesParser } from 'saxes';
import { Failure } from '../failure';
import {
  instantOf,
  toReportedCase,
  type Attributes,
  type CaseElement,
  type Report,
  type ReportedCase,
} from './reported-case';

// eslint-disable-next-line no-control-regex -- runners write these although XML forbids them
const FORBIDDEN_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;
const FORBIDDEN_REFERENCE = /&#0*(?:[0-8]|1[124-9]|2\d|3[01]);|&#x0*(?:[0-8bcef]|1[\da-f]);/gi;
const UNFINISHED_REFERENCE = /&(?:#\w{0,8})?$/;
const KEPT_TEXT = 16_000;
/** The text is streamed, but each case is kept, with the names of the suites around it. */
const DEEPEST = 100;
const MOST_CASES = 1_000_000;
const MOST_IN_A_CASE = 100_000;
const CHECK_THE_RUNNER =
  'Check that the test runner finished, and that `reports` in TESTING.md matches only its JUnit XML files.';

/** Reads one JUnit report piece by piece. Throws a `Failure` unless the whole of it is sound. */
export class JunitReader {
  private readonly parser = new SaxesParser();
  private readonly report: Report;
  private readonly cases: ReportedCase[] = [];
  private readonly suites: Attributes[] = [];
  private current?: CaseElement;
  private depth = 0;
  private caseDepth = 0;
  private heldBack = '';
  private begun = false;
  private blankLines = 0;
  private countedFailures = 0;
  private shownFailures = 0;

  constructor(file: string) {
    this.report = { file, unplacedFailures: 0 };
    this.parser.on('error', ({ message }) =>
      this.refuse(`it is not well-formed XML (${message.replace(/^[\d:]+ |\.$/g, '')})`),
    );
    this.parser.on('doctype', () => this.refuse('it has a DOCTYPE, which a JUnit report never needs'));
    this.parser.on('opentag', ({ name, attributes }) => this.open(name, attributes));
    this.parser.on('closetag', ({ name }) => this.close(name));
    this.parser.on('text', (text) => this.keep(text));
    this.parser.on('cdata', (text) => this.keep(text));
    this.parser.on('comment', (text) => {
      // node:test writes its totals as comments, the only trace of a failure in a test that has subtests.
      if (this.depth === 1)
        this.countedFailures += Number(/^ (?:fail|cancelled) (\d+) $/.exec(text)?.[1] ?? 0);
    });
  }

  write(chunk: string): void {
    const text = this.begun ? this.heldBack + chunk : chunk.trimStart();
    if (!this.begun) this.blankLines += chunk.slice(0, chunk.length - text.length).split('\n').length - 1;
    this.begun ||= text !== '';
    this.heldBack = UNFINISHED_REFERENCE.exec(text.slice(-10))?.[0] ?? '';
    const ready = text.slice(0, text.length - this.heldBack.length);
    this.parser.write(ready.replace(FORBIDDEN_CHARACTER, '').replace(FORBIDDEN_REFERENCE, ''));
  }

  end(): ReportedCase[] {
    if (!this.begun) this.refuse('it is empty');
    if (this.depth > 0) this.refuse('it stops before its end');
    this.parser.write(this.heldBack).close();
    this.report.unplacedFailures = Math.max(0, this.countedFailures - this.shownFailures);
    return this.cases;
  }

  private open(name: string, attributes: Attributes): void {
    if (++this.depth === 1 && name !== 'testsuites' && name !== 'testsuite')
      this.refuse(`it starts with <${name}>, so it is not a JUnit report`);
    if (this.depth > DEEPEST) this.refuse(`it nests over ${DEEPEST} elements deep`);
    if (this.current && this.current.children.length >= MOST_IN_A_CASE)
      this.refuse('one of its cases has over 100,000 elements');
    if (name === 'testsuite') this.report.startedAt ??= instantOf(attributes.timestamp);
    if (this.current) this.current.children.push({ name, attributes, text: '' });
    else if (name === 'testsuite') this.suites.push(attributes);
    else if (name === 'testcase') this.openCase({ attributes, children: [] });
    // A failure directly inside a suite reads as a case without a name.
    else if (name === 'error' || name === 'failure')
      this.openCase({
        attributes: { classname: this.suites.at(-1)?.name },
        children: [{ name, attributes, text: '' }],
      });
  }

  private openCase(element: CaseElement): void {
    if (this.cases.length >= MOST_CASES)
      this.refuse('it has over 1,000,000 cases', 'Divide the suite into shards.');
    this.current = element;
    this.caseDepth = this.depth;
  }

  private close(name: string): void {
    if (this.current && this.depth === this.caseDepth) {
      const reported = toReportedCase(this.current, this.suites, this.report);
      if (reported.result === 'fail') this.shownFailures++;
      this.cases.push(reported);
      this.current = undefined;
    } else if (!this.current && name === 'testsuite') this.suites.pop();
    this.depth--;
  }

  private keep(text: string): void {
    const child = this.current?.children.at(-1);
    if (child) child.text += text.slice(0, KEPT_TEXT - child.text.length);
  }

  private refuse(reason: string, next = CHECK_THE_RUNNER): never {
    throw new Failure('invalid-file', `The report cannot be used: ${reason}.`, next, {
      file: this.report.file,
      line: this.blankLines + this.parser.line,
    });
  }
}
