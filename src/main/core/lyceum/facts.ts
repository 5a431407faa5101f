import { z } from 'zod';
import type { Run } from '../evidence/run';
import type { TestCode } from '../testing/types';
import { MECHANICAL } from './steps';

/** Path → sha256. */
const hashes = z.record(z.string(), z.string());

export const clearRecord = z.object({
  /** The unit's key. */
  unit: z.string(),
  gate: z.enum(MECHANICAL),
  at: z.iso.datetime(),
  run: z.string(),
  commit: z.string(),
  /** The name of the test that reproduces the bug. */
  repro: z.string().optional(),
  /** The test files that a repro or a baseline froze. */
  fingerprint: hashes.optional(),
});

export const testApprovalRecord = z.object({
  unit: z.string(),
  by: z.string().min(1),
  at: z.iso.datetime(),
  hashes,
});

/** Ours, or one of Lyceum's events. */
export type Clear = z.infer<typeof clearRecord>;

/** What a run did to the current unit's gate. */
export interface Clearing {
  /** The unit's id. */
  unit: string;
  gate: Clear['gate'];
  cleared: boolean;
  reasons: string[];
}

/** What history tells of a unit that is open, or whose branch is checked out. */
export interface Work {
  /** It is the one that a run is for. */
  current: boolean;
  /** What its branch has committed, Lyceum's own files aside. Absent without git. */
  changed?: { tests: string[]; others: string[] };
  /** The ids of the criteria that its branch defines anew. */
  added: string[];
  /** The tests that must be seen to run: a bug's repro, or what a test unit adds. */
  followed: TestCode[];
  /** The test files that have changed and wait for the owner's approval, with their hashes today. */
  unapproved: Record<string, string>;
  /** The owner approved the cause of a bug that has no repro. */
  noRepro: boolean;
}

/** What only the records and history tell of a project's Lyceum documents. */
export interface LyceumFacts {
  /** Ours and Lyceum's, oldest first. */
  runs: readonly Run[];
  codeFingerprint: string;
  /** Oldest first, and only those whose run still stands. */
  clears: readonly Clear[];
  /** By the unit's key. */
  work: ReadonlyMap<string, Work>;
  /** Criteria that history shows to have been withdrawn or removed. `reused` ones are back with other words. */
  retired: readonly { root: string; id: string; file: string; commit: string; reused: boolean }[];
  /** Files that are no longer what Lyceum's latest approval of them saw. */
  outdatedApprovals: readonly { gate: string; file: string }[];
}
