/** What comes of a spot-check's findings (RENAR §9.14.5). */
import { z } from 'zod';
import type { Assessment } from '../assessment';
import { groupBy } from '../collections';
import { isCheck, type Check } from '../model/node';
import { counted } from '../phrases';
import { escaped } from '../reports/markdown';
import { PATTERNS, type Pattern } from './patterns';
import type { SpotCheckRecord } from './record';

const DAY_MS = 86_400_000;

/** A person's word that a finding is dealt with. `spotCheck` is the `recordedAt` of its record. */
export const closingRecord = z.object({
  spotCheck: z.iso.datetime(),
  test: z.string(),
  reason: z.string().min(1),
  by: z.string().min(1),
  at: z.iso.datetime(),
});

export type Closing = z.infer<typeof closingRecord>;

export interface TrackedFinding {
  spotCheck: string;
  test: string;
  issue: string;
  pattern: Pattern;
  /** `changed`: the test has been edited, but nothing shows yet that it is sound. */
  state: 'open' | 'changed' | 'fixed';
  why: string;
}

interface Facts {
  /** Oldest first. */
  records: readonly SpotCheckRecord[];
  closings: readonly Closing[];
  assessment: Assessment;
  fingerprintOf: (test: Check) => string;
}

export function trackFindings(facts: Facts): TrackedFinding[] {
  return facts.records.flatMap((record, at) =>
    record['last-spot-check'].issues.map(({ test, issue }) => {
      const { pattern = 'other', fingerprint } = record.picks.find(({ key }) => key === test) ?? {};
      const finding = { spotCheck: record.recordedAt, test, issue, pattern };
      const [state, why] = standingOf(finding, fingerprint, facts.records.slice(at + 1), facts);
      return { ...finding, state, why };
    }),
  );
}

function standingOf(
  { spotCheck, test }: Pick<TrackedFinding, 'spotCheck' | 'test'>,
  then: string | undefined,
  later: readonly SpotCheckRecord[],
  { closings, assessment, fingerprintOf }: Facts,
): [TrackedFinding['state'], string] {
  const closed = closings.find((one) => one.spotCheck === spotCheck && one.test === test);
  if (closed) return ['fixed', `${closed.by} closed it: ${closed.reason}`];
  const node = assessment.graph.node(test);
  if (!node || !isCheck(node)) return ['changed', 'The test is gone.'];
  if (!node.live) return ['fixed', 'The test has been retired.'];
  const isClean = ({ picks, 'last-spot-check': { issues } }: SpotCheckRecord) =>
    picks.some(({ key, fingerprint }) => key === test && (then === undefined || fingerprint !== then)) &&
    !issues.some((one) => one.test === test);
  if (later.some(isClean)) return ['fixed', 'A later spot-check found nothing wrong with the changed test.'];
  if (then === undefined) return ['open', 'Nothing on record shows a fix.'];
  if (then === fingerprintOf(node)) return ['open', 'The test has not changed since.'];
  const judging = (fingerprint: string) => fingerprint.split(' ')[1];
  if (judging(then) === judging(fingerprintOf(node)))
    return ['changed', 'Its text has changed, but neither its code nor its criteria.'];
  return assessment.stateOf(node) === 'proved'
    ? ['fixed', 'The test has changed, passes, and has been shown able to fail.']
    : ['changed', 'The test has changed, but has not been shown able to fail.'];
}

export interface PatternTally {
  pattern: Pattern;
  label: string;
  findings: TrackedFinding[];
  /** It has come up again, so the template that generates tests is to be reviewed. */
  escalated: boolean;
}

export function patternsIn(findings: readonly TrackedFinding[]): PatternTally[] {
  const repeats = (own: TrackedFinding[]) =>
    new Set(own.map(({ issue }) => issue.toLowerCase())).size < own.length;
  return Array.from(
    groupBy(findings, ({ pattern }) => pattern),
    ([pattern, own]) => ({
      pattern,
      label: PATTERNS[pattern].label,
      findings: own,
      escalated: pattern === 'other' ? repeats(own) : own.length > 1,
    }),
  ).sort((a, b) => b.findings.length - a.findings.length);
}

/** The day on which the next is due. Absent before the first, which is due as soon as a test passes. */
export function nextDue(records: readonly SpotCheckRecord[], intervalMs: number): string | undefined {
  const last = records.at(-1);
  return (
    last && new Date(Date.parse(last.recordedAt) + Math.max(intervalMs, DAY_MS)).toISOString().slice(0, 10)
  );
}

export function guidanceOf(patterns: readonly PatternTally[]): string {
  const sections = patterns.flatMap(({ pattern, label, findings, escalated }) => [
    `## ${label}`,
    PATTERNS[pattern].guidance,
    `Found ${counted(findings.length, 'time')}.${escalated ? ' It keeps coming back: review the template that generates these tests.' : ''}`,
    findings.map(({ test, issue }) => `- ${escaped(test)}: ${escaped(issue)}`).join('\n'),
  ]);
  const lead =
    patterns.length > 0
      ? 'Spot-checks found these faults in tests that passed. Avoid them in each test that you write.'
      : 'No spot-check has found a fault yet.';
  return `${['# Guidance for writing tests', lead, ...sections].join('\n\n')}\n`;
}
