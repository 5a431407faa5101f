import type { GateResult, Promotion } from '../../main/api/views';
import { verdictsAs } from '../words/verdicts';

export const READINESS = verdictsAs('Ready', 'Blocked', 'Unknown');

export const gateName = (gate: GateResult['gate']) => gate.replace(/^qg|^./, (start) => start.toUpperCase());

/** What follows a gate's name. The release gate's title would only repeat it. */
export const gateTitle = (gate: GateResult['gate'], title: string) =>
  title === gateName(gate) ? 'gate' : title;

/** No step leads out of these statuses. */
export const retires = (to: string) => ['obsolete', 'deprecated', 'superseded'].includes(to);

/** Approving the whole set makes its next version, which is the step's `id`. */
export const issuesSet = ({ key, to }: Promotion) => key === undefined && to === 'approved';

/** A set's id is a bare number, which its title already gives. */
export const nameOf = ({ key, id, title }: Promotion) => (key === undefined ? title : id);

export function verbOf(promotion: Promotion) {
  if (issuesSet(promotion)) return 'Issue set version';
  return retires(promotion.to) ? 'Retire' : 'Promote';
}
