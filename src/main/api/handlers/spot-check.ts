import { randomInt } from 'node:crypto';
import { sha256 } from '../../adapters/files/hash';
import { findingClosings } from '../../adapters/records/dated';
import { storeSpotCheck, type StoredSpotCheck } from '../../adapters/records/spot-checks';
import type { Project } from '../../adapters/workspace/project';
import { countUnlinkedTests } from '../../adapters/workspace/unlinked-tests';
import { Failure } from '../../core/failure';
import type { Check } from '../../core/model/node';
import { guidanceOf, nextDue, patternsIn, trackFindings } from '../../core/spot-check/follow-up';
import { hintsOn } from '../../core/spot-check/hints';
import { PATTERN_NAMES, PATTERNS } from '../../core/spot-check/patterns';
import { lastChecked, QUESTIONS, recordOf } from '../../core/spot-check/record';
import { drawSample } from '../../core/spot-check/sample';
import { oneLine } from '../../core/text/blocks';
import type { SpotCheckView } from '../views';
import { changing } from './changing';
import type { Handlers } from './handler';

/** Short enough to read out and type back. */
const SEEDS = 1_000_000;

export const spotCheckHandlers = {
  'spot-check.draw': ({ seed = randomInt(SEEDS), size }, { session }) =>
    session().query((index, project) => {
      const request = { seed, size: size ?? project.layout.settings.spotCheckSize };
      const { pool, sample } = draw(project, request);
      return {
        ...request,
        pool,
        sample: sample.map(({ test, reason, signal }) => {
          return {
            id: test.id,
            key: test.key,
            reason,
            signal,
            type: test.check.type,
            hints: hintsOn(test, project.testCodeOf(test)),
            fingerprint: fingerprinter(project)(test),
            node: index.view(test),
          };
        }),
        questions: [...QUESTIONS],
        patterns: PATTERN_NAMES.map((pattern) => ({ pattern, label: PATTERNS[pattern].label })),
      };
    }),

  async 'spot-check.record'({ size, ...review }, { session }) {
    const project = await (await session().refresh()).project();
    const { sample } = draw(project, { seed: review.seed, size });
    const record = recordOf(sample, { ...review, at: new Date().toISOString() }, fingerprinter(project));
    const stored = await storeSpotCheck(session().workspace.records, record);
    await session().refresh();
    return viewOf(stored);
  },

  'spot-check.history': async (_, { session }) =>
    (await session().project()).spotChecks.map(viewOf).reverse(),

  async 'spot-check.status'(_, { session }) {
    const project = await session().project();
    const findings = findingsOf(project);
    const patterns = patternsIn(findings);
    const due = nextDue(project.spotChecks, project.layout.settings.spotCheckIntervalMs);
    return {
      due,
      isDue: due === undefined || due <= new Date().toISOString().slice(0, 10),
      unlinked: await countUnlinkedTests(project),
      findings: findings.reverse(),
      patterns: patterns.map(({ findings: own, ...tally }) => ({ ...tally, count: own.length })),
      guidance: guidanceOf(patterns),
    };
  },

  'spot-check.close': ({ test, ...word }, { session }) =>
    changing(session(), async (project, { records }) => {
      const open = findingsOf(project).filter(
        (finding) => finding.test === test && finding.state !== 'fixed',
      );
      if (open.length === 0)
        throw new Failure(
          'not-found',
          `No finding on ${test} is open.`,
          '"tracebench spot-check --status" lists them.',
        );
      for (const { spotCheck } of open)
        await findingClosings.store(records, { spotCheck, test, ...word, at: new Date().toISOString() });
      return { closed: open.length };
    }),
} satisfies Partial<Handlers>;

/** Two words: all that it says, and then only what decides whether it passes. */
const fingerprinter = (project: Project) => (test: Check) => {
  const { pass = '', fail = '' } = test.check.criteria;
  const judging = [oneLine(pass), oneLine(fail), project.testCodeFingerprint(test)];
  return `${project.ownFingerprint(test)} ${sha256(JSON.stringify(judging))}`;
};

const findingsOf = (project: Project) =>
  trackFindings({ ...project, records: project.spotChecks, fingerprintOf: fingerprinter(project) });

const draw = ({ assessment, spotChecks }: Project, request: { seed: number; size: number }) =>
  drawSample(assessment, { ...request, lastChecked: lastChecked(spotChecks) });

function viewOf({ file, seed, 'last-spot-check': record }: StoredSpotCheck): SpotCheckView {
  return {
    file,
    seed,
    date: record.date,
    by: record.by,
    sampledTests: record['sampled-tests'],
    issues: record.issues,
  };
}
