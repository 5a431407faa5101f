import { ACCEPTANCE_RULES } from './acceptance';
import { CONTRACT_RULES } from './contract';
import { COVERAGE_RULES } from './coverage';
import { CRITERIA_RULES } from './criteria';
import { READING_RULES } from './reading';
import { REQUIREMENT_RULES } from './requirement';
import type { Rule } from './rule';
import { SET_RULES } from './set';
import { STATEMENT_RULES } from './statement';
import { TEST_CASE_RULES } from './test-case';

export const RULES: readonly Rule[] = [
  ...READING_RULES,
  ...REQUIREMENT_RULES,
  ...CONTRACT_RULES,
  ...TEST_CASE_RULES,
  ...STATEMENT_RULES,
  ...ACCEPTANCE_RULES,
  ...SET_RULES,
  ...COVERAGE_RULES,
  ...CRITERIA_RULES,
];
