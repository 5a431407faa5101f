import type { Check } from '../model/node';
import { countAssertions, isEmptyTest, mayBeSkipped } from '../testing/test-body';
import type { TestCode } from '../testing/types';

const SWALLOWS =
  /\bcatch\s*(?:\([^)]*\))?\s*\{\s*(?:\/\/.*\n\s*|\/\*(?:[^*]|\*(?!\/))*\*\/\s*)*\}|\bexcept\b[^:\n]*:\s*pass\b/;

/** The failure of such an assertion lands in the `catch`, which may then accept it as the expected error. */
const ASSERTS_IN_TRY = /\btry\s*\{[^{}]*\b(?:assert|expect|fail)\b[^{}]*\}\s*catch\b(?![^}]*\bthrow\b)/;

/** What a glance at its code suggests. A hint is for the reviewer, and has no say in the sampling. */
export function hintsOn({ check }: Check, code: TestCode | undefined): string[] {
  if (!code?.span) return check.hollow ? [check.hollow] : [];
  const own = code.text
    .split('\n')
    .slice(code.span.line - 1, code.span.endLine)
    .join('\n');
  const isEmpty = isEmptyTest(code);
  return [
    isEmpty && 'Touches nothing of the product',
    !isEmpty && countAssertions(code) === 0 && 'No assertion',
    SWALLOWS.test(own) && 'Swallows an error',
    !SWALLOWS.test(own) && ASSERTS_IN_TRY.test(own) && 'Catches its own assertion',
    mayBeSkipped(code) && 'May be skipped',
  ].filter((hint) => hint !== false);
}
