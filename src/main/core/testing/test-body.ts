/** What can be told about a test, a group or a whole file by reading its code. */
import { outlineOf } from './outline/outline';
import type { Declaration } from './outline/source';
import { declarationsMeant } from './test-code';
import type { TestCode } from './types';

const SKIPPING_MARK =
  /^x(?:it|test|describe)\b|\.\s*(?:skip\w*|todo|fixme|runIf|xfail)\b|@skip|[{,]\s*(?:skip|todo)\s*(?:[,}]|:(?!\s*false))|#\[ignore|[@[,]\s*(?:Disabled\w*|Ignore)\b|\bSkip\s*=/m;
const SKIPPING_CALL =
  /\b(?:t|test|this|self|ctx|context|pytest|Assert)\s*\.\s*(?:skip(?:f|Now|Test)?|todo|fixme|xfail|ignore)\s*\(|\bassume(?:True|False|That)\(/i;
const GUARD = /^\s*if\b.*[):{]\s*$/;
const EARLY_EXIT = /^(?:process\.exit|sys\.exit|os\._exit)\(0?\)/m;
const FOCUSING_MARK = /^f(?:it|describe)\b|\.\s*only\b/m;
const ASSERTION =
  /(?<![\w$.])(?:expect|[aA]ssert\w*|verify)\b|\.(?:assert\w*|raises|[sS]hould\w*)\b|\bt\.(?:Error|Fatal|Fail)\w*|\brequire\.\w/g;
/** The words of a test that touches nothing: statements without effect, constants, and ways to compare those. */
const IDLE_WORD =
  /^(?:\d\w*|pass|return|void|await|done|[Tt]rue|[Ff]alse|null|undefined|None|nil|t|self|not|is|console|[Ll]ogf?|print|println|Parallel|expect|[aA]ssert(?:ions|True|False|Equals?|_eq)?|ok|toBe|toEqual|toBeTruthy|toBeDefined|(?:strictE|deepE|AreE|E|e)qual|IsTrue|Pass|Ok)$/;

/** The finding about an empty test, which both `check` and a run give. */
export const emptyTest = {
  rule: 'implementation-empty',
  message: (id: string) => `The code of ${id} checks nothing, so its pass is not evidence.`,
  fix: 'Have it exercise the product and assert its Pass criterion.',
};

function testsIn({ name, text }: TestCode): Declaration[] {
  const outline = outlineOf(text);
  const meant = name === undefined ? outline.declarations : declarationsMeant(outline, name);
  return meant.filter(({ kind }) => kind === 'test');
}

/** It does nothing, or only compares constants, so it passes whatever the product does. */
export function isEmptyTest(code: TestCode): boolean {
  const tests = testsIn(code);
  return tests.length > 0 && tests.every(isIdle);
}

function isIdle({ body, interpolates }: Declaration): boolean {
  if (body === undefined || interpolates) return false;
  for (const [word] of body.matchAll(/[\p{L}\p{N}_$]+/gu)) if (!IDLE_WORD.test(word)) return false;
  return true;
}

/** It or a part of it is marked to be skipped, perhaps under a condition, or another test is marked to run alone. */
export function mayBeSkipped(code: TestCode): boolean {
  const isFocused = ({ marks }: Declaration) => FOCUSING_MARK.test(marks);
  const hasFocus = outlineOf(code.text).declarations.some(isFocused);
  const lines = code.text.split('\n');
  const isGuarded = ({ line }: Declaration) =>
    GUARD.test(lines.slice(0, line - 1).findLast((text) => text.trim()) ?? '');
  return testsIn(code).some(
    (test) =>
      isGuarded(test) ||
      EARLY_EXIT.test(code.text) ||
      (hasFocus && !isFocused(test)) ||
      SKIPPING_MARK.test(test.marks) ||
      SKIPPING_CALL.test(test.body ?? ''),
  );
}

export function countAssertions(code: TestCode): number {
  let [count, countedUntil] = [0, 0];
  for (const { line, endLine, body } of testsIn(code)) {
    // A subtest's body is a part of its parent's.
    if (line < countedUntil) continue;
    count += body?.match(ASSERTION)?.length ?? 0;
    countedUntil = endLine;
  }
  return count;
}
