import type { NodeView, Role } from '../../main/api/views';

export const LANES = [
  { label: 'Contract', terms: 'TZ, ACTZ' },
  { label: 'Interpretation', terms: 'ADAPT' },
  { label: 'Business goals', terms: 'BR' },
  { label: 'Requirements and specs', terms: 'SR, SPEC, TR' },
  { label: 'Tests', terms: 'TC, AT' },
  { label: 'Groups', terms: '' },
  { label: 'Criteria', terms: '' },
  { label: 'Checks', terms: '' },
];

const NOT_DRAWN = -1;

const LANE_OF_ROLE: Record<Role, number> = {
  contract: 0,
  clause: 0,
  interpretation: 1,
  goal: 2,
  requirement: 3,
  specification: 3,
  task: 3,
  test: 4,
  'acceptance-test': 4,
  group: 5,
  criterion: 6,
  check: 7,
  record: NOT_DRAWN,
};

/** An index into `LANES`. */
export const laneOf = ({ role }: NodeView) => LANE_OF_ROLE[role];

export const isDrawn = (node: NodeView) => laneOf(node) !== NOT_DRAWN;
