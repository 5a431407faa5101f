/** What may happen to a test file once a gate has frozen it, and which tests a branch adds. */
import type { SourceFile } from '../formats/format';
import { WILDCARD } from '../testing/names';
import { outlineOf } from '../testing/outline/outline';
import { findTestSpan } from '../testing/test-code';
import type { TestCode } from '../testing/types';

const linesOf = (text: string) => text.trimEnd().split('\n');

/** Every line is still there, in order. The repro test itself has gained none either: one `return` would disarm it. */
export function hasOnlyGrown(before: string, now: string, test?: string): boolean {
  const lines = linesOf(now);
  let at = 0;
  const keepsLines = linesOf(before).every((line) => (at = lines.indexOf(line, at) + 1) > 0);
  return keepsLines && (test === undefined || codeOf(before, test) === codeOf(now, test));
}

function codeOf(text: string, name: string): string | undefined {
  const span = findTestSpan(text, name);
  return (
    span &&
    linesOf(text)
      .slice(span.line - 1, span.endLine)
      .join('\n')
  );
}

const testsIn = ({ path: file, text }: SourceFile): TestCode[] =>
  outlineOf(text)
    .declarations.filter(({ kind }) => kind === 'test')
    .map(({ path, line, endLine }) => {
      const name = path.join('::');
      return { file, text, name: name.includes(WILDCARD) ? `:${line}` : name, span: { line, endLine } };
    });

/** A file whose tests cannot be told apart counts as one test. */
export function newTests(now: SourceFile, before?: SourceFile): TestCode[] {
  const known = new Set(before ? testsIn(before).map(({ name }) => name) : []);
  const tests = testsIn(now);
  if (tests.length > 0) return tests.filter(({ name }) => !known.has(name));
  return [{ file: now.path, text: now.text }];
}

/** As a runner would take a name: in full, as a part of one title, or as a file's name or words. */
export function testNamed(name: string, files: readonly SourceFile[]): TestCode | undefined {
  const exact = files.flatMap(({ path: file, text }) => {
    const span = findTestSpan(text, name);
    return span ? { file, text, name, span } : [];
  });
  const [partial, ...others] = files.flatMap(testsIn).filter((test) => test.name?.includes(name));
  const leaf = name.replace(/^.*(?:\/|::)/, '');
  const holder = files.find(
    (file) => file.path.includes(leaf) || (testsIn(file).length === 0 && file.text.includes(leaf)),
  );
  const whole = holder && { file: holder.path, text: holder.text };
  return exact[0] ?? (others.length === 0 ? partial : undefined) ?? whole;
}
