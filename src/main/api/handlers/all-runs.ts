import { readInterruptedRuns } from '../../adapters/records/unfinished-runs';
import type { Project } from '../../adapters/workspace/project';
import type { Session } from '../session';

/** The history as people see it, oldest first: a project's runs, and those that were interrupted and left no record. */
export function allRuns({ runs }: Project, { workspace }: Session) {
  const interrupted = readInterruptedRuns(workspace.records);
  return {
    runs: [...runs, ...interrupted.runs].sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)),
    findings: interrupted.findings,
  };
}
