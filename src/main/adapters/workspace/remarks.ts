/** Triage decisions and closings are remarks: they change no result, so a project need not be weighed again for one. */
import { lazy } from '../../core/memoise';
import { findingClosings, triageDecisions } from '../records/dated';
import { recordPath, type RecordsFolder } from '../records/folder';
import type { Scan } from './scan';

const FOLDERS = [recordPath('triage-decisions', ''), recordPath('spot-check-closings', '')];

export const isRemark = (path: string): boolean => FOLDERS.some((folder) => path.startsWith(folder));

/** `now`, with the work done for `before`. The two differ in remarks alone. */
export function withNewRemarks(before: Scan, now: Scan, records: RecordsFolder): Scan {
  const files = { layout: now.layout, source: now.tree };
  const project = lazy(async () => {
    const [decisions, closings] = [triageDecisions.read(records), findingClosings.read(records)];
    const weighed = await before.project();
    // One that cannot be read is a finding, and so does bear on the gates.
    const findings = [...weighed.findings, ...decisions.findings, ...closings.findings];
    if (findings.some(({ file }) => isRemark(file))) return now.project();
    return { ...weighed, ...files, decisions: decisions.records, closings: closings.records };
  });
  return { ...now, project, snapshot: lazy(async () => ({ ...(await before.snapshot()), ...files })) };
}
