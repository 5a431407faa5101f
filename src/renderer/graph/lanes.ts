import type { NodeView, Role } from '../../main/api/views';

export const SUBSYSTEM = 'subsystem';
const SUBSYSTEMS = -2;

/** By their places from left to right. */
export const LANES: Partial<Record<number, { label: string; terms: string }>> = {
  [SUBSYSTEMS]: { label: 'Subsystems', terms: '' },
  0: { label: 'Contract', terms: 'TZ, ACTZ' },
  1: { label: 'Interpretation', terms: 'ADAPT' },
  2: { label: 'Business goals', terms: 'BR' },
  3: { label: 'Requirements and specs', terms: 'SR, SPEC, TR' },
  4: { label: 'Tests', terms: 'TC, AT' },
  5: { label: 'Groups', terms: '' },
  6: { label: 'Criteria', terms: '' },
  7: { label: 'Checks', terms: '' },
};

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

/** A key of `LANES`. */
export const laneOf = ({ role, kind }: NodeView) => (kind === SUBSYSTEM ? SUBSYSTEMS : LANE_OF_ROLE[role]);

export const isDrawn = (node: NodeView) => laneOf(node) !== NOT_DRAWN;
