import type { TraceNode } from '../model/node';
import { wordAt } from '../text/fields';

/** The steps of each type of unit, before `close`. */
const STEPS = {
  feat: ['spec', 'build', 'verify'],
  bug: ['repro', 'diagnose', 'fix', 'verify', 'cause'],
  refactor: ['intent', 'baseline', 'plan', 'build', 'verify'],
  chore: ['plan', 'build', 'verify'],
  doc: ['draft', 'verify'],
  test: ['write', 'run'],
} as const;

export const MECHANICAL = ['repro', 'baseline', 'verify', 'run'] as const;
const OWNERS = ['spec', 'intent', 'plan', 'cause'];

export type UnitType = keyof typeof STEPS;
export type Mechanical = (typeof MECHANICAL)[number];

export const isTypeOfUnit = (type: string): type is UnitType => Object.hasOwn(STEPS, type);

export const typeOf = ({ fields }: TraceNode) => wordAt(fields, 'type') as UnitType;

const stepsOf = (unit: TraceNode): readonly string[] => STEPS[typeOf(unit)];

export const gatesOf = (unit: TraceNode): Mechanical[] =>
  MECHANICAL.filter((gate) => stepsOf(unit).includes(gate));

/** The approval by the owner that the plan says it waits for, if that comes before this gate. */
export function approvalBefore(unit: TraceNode, gate: Mechanical | 'close'): string | undefined {
  const [steps, at] = [[...stepsOf(unit), 'close'], wordAt(unit.fields, 'gate') ?? ''];
  return OWNERS.includes(at) && steps.indexOf(at) < steps.indexOf(gate) ? at : undefined;
}
