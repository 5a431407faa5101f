import type { Role } from '../../main/api/views';

/** In the order of the trace chain. */
export const ROLES: Record<Role, { one: string; many: string; short?: string }> = {
  contract: { one: 'Contract document', many: 'Contract documents' },
  clause: { one: 'Contract clause', many: 'Contract clauses' },
  interpretation: { one: 'Interpretation', many: 'Interpretations', short: 'ADAPT' },
  goal: { one: 'Business goal', many: 'Business goals', short: 'BR' },
  requirement: { one: 'Requirement', many: 'Requirements', short: 'SR' },
  specification: { one: 'Specification', many: 'Specifications', short: 'SPEC' },
  task: { one: 'Task', many: 'Tasks', short: 'TR' },
  test: { one: 'Test', many: 'Tests', short: 'TC' },
  'acceptance-test': { one: 'Acceptance test', many: 'Acceptance tests', short: 'AT' },
  group: { one: 'Group of criteria', many: 'Groups of criteria' },
  criterion: { one: 'Criterion', many: 'Criteria' },
  check: { one: 'Check', many: 'Checks' },
  record: { one: 'Record', many: 'Records' },
};

export const ROLE_ORDER = Object.keys(ROLES) as Role[];

/** The roles of the methods that have no contract. */
export const OF_CRITERIA: Role[] = ['group', 'criterion', 'check'];
