import type { TraceNode } from '../../model/node';
import { isoDate } from '../../text/date';
import { fieldName, textAt } from '../../text/fields';

export const DEADLINE = 'automation.manual-pending-until';

export const isManualPending = ({ fields }: TraceNode): boolean =>
  fieldName(textAt(fields, 'automation.status') ?? '') === 'manual-pending';

/** The last day on which a manual-pending check may stay manual, as `2026-05-14`. */
export const deadlineOf = (check: TraceNode): string | undefined =>
  isManualPending(check) ? isoDate(textAt(check.fields, DEADLINE))?.slice(0, 10) : undefined;

/** A check in force that is still manual after its last day (RENAR §9.15.2). */
export const isOverdue = (check: TraceNode, today: string): boolean =>
  check.live && (deadlineOf(check) ?? today) < today;
