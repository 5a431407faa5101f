import type { Verdict } from '../../core/gates/types';
import type { Mechanical } from '../../core/lyceum/steps';
import { op, text, words } from './operation';
import type { RunReport } from './runs';

export const lyceumOperations = {
  /** The current one first, then those that are open. */
  'units.get': op<{ units: UnitView[] }>()('read', {}),
  /** Runs the test that reproduces the current bug. Its failure clears the repro gate. */
  'repro.run': op<RunReport>()('execute', { test: words }, 'run'),
  /** The owner approves the changed test files of a unit, by default the current one. */
  'tests.approve': op<{ unit: string; files: string[]; file: string }>()('write', {
    id: text.optional(),
    by: words,
  }),
};

export interface UnitView {
  key: string;
  id: string;
  title: string;
  type: string;
  current: boolean;
  open: boolean;
  /** As the plan says, which is never evidence. */
  status?: string;
  gate?: string;
  gates: { gate: Mechanical; verdict: Verdict; clearedAt?: string }[];
  /** Its evidence is from before the code last changed. */
  stale: boolean;
  /** Test files that wait for the owner's approval. */
  unapproved: string[];
  claims: { key: string; id: string; partial: boolean }[];
  /** Lyceum's, oldest first. */
  events: { at: string; type: string; gate?: string; actor?: string }[];
}
