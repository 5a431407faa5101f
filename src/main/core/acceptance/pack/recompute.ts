/** Weighs a pack's evidence again, with the very code that weighs a project's. */
import { byCheck, observationsIn } from '../../evidence/observation';
import { isGreen, isRed } from '../../evidence/types';
import { weigh, type EvidenceFacts } from '../../evidence/weigh';
import { withSheets, type SheetFacts } from '../../evidence/witnessed';
import { worstOf } from '../../gates/gate';
import { VERDICTS } from '../../gates/result';
import type { Verdict } from '../../gates/types';
import { Graph } from '../../model/graph';
import type { Check } from '../../model/node';
import { clauseOutcome, missingHalves, tallyOf, trialOutcome, type Outcome, type Tally } from '../outcome';
import type { Case, CaseTrial, PackedEvidence } from './case';

export interface Recomputed {
  verdict: Verdict;
  tally: Tally;
  /** The clauses of which the pack says what its evidence does not. */
  disagreements: { clause: string; stated: Outcome; found: Outcome }[];
  /** The conditions of the gate that a pack cannot show, and takes on the vendor's word. */
  attested: Case['conditions'];
  /** The gate went by the vendor's own tests, so the verdict is all attested, and is not RENAR's. */
  restsOnVendor: boolean;
}

const ATTESTED = 'The vendor says so.';

export function recompute(stated: Case, evidence: PackedEvidence): Recomputed {
  const checks = stated.trials.map((trial) => ({ trial, check: checkOf(trial) }));
  const facts = factsOf(
    stated,
    evidence,
    checks.map(({ check }) => check),
  );
  const trials = new Map(
    checks.map(({ trial, check }) => {
      const weighed = withSheets(weigh(check, facts), check, facts);
      const passes = isGreen(weighed.state) && weighed.counts && trial.bars.length === 0;
      const verdict: Verdict = isRed(weighed.state) ? 'fail' : passes ? 'pass' : 'unknown';
      return [trial.key, { ...trial, verdict, outcome: trialOutcome(weighed, trial.bars) }];
    }),
  );
  const clauses = stated.clauses.map(({ id, needsPair, gaps, outcome, trials: keys }) => {
    const own = keys.flatMap((key) => trials.get(key) ?? []);
    const halves = needsPair ? missingHalves(own.filter(({ mappedBy }) => !mappedBy)) : [];
    const isExempt = outcome === 'exempt' && own.length === 0;
    const found = isExempt
      ? outcome
      : clauseOutcome(
          own.map((trial) => trial.outcome),
          [...halves, ...gaps],
        );
    return { clause: id, stated: outcome, found, isUnpaired: halves.length > 0 };
  });

  const goesByTrials = stated.conditions.some(({ id }) => id === 'clauses');
  const attested = stated.conditions.filter(
    ({ id }) => !goesByTrials || (id !== 'clauses' && id !== 'results'),
  );
  return {
    verdict: worstOf([
      ...attested.map(({ status }) => VERDICTS[status]),
      ...Array.from(trials.values(), ({ verdict }) => verdict),
      goesByTrials && clauses.some(({ isUnpaired }) => isUnpaired) ? 'fail' : 'pass',
      attested.length > 0 ? 'pass' : 'unknown',
    ]),
    tally: tallyOf(clauses.map(({ found }) => found)),
    disagreements: clauses.flatMap(({ clause, stated: said, found }) =>
      said === found ? [] : { clause, stated: said, found },
    ),
    attested,
    restsOnVendor: attested.some(({ id }) => id === 'claims'),
  };
}

const checkOf = ({ key, id, negative, manual, hollow, objected, declared }: CaseTrial): Check => ({
  ...{ key, id, kind: 'AT', role: 'acceptance-test', live: true },
  ...{ title: '', scope: '', body: '', wording: '', fields: {}, file: '', line: 1 },
  check: {
    ...{ negative, redHistory: false, implementationOriginated: false, versions: {}, criteria: {} },
    manual: manual ? ATTESTED : undefined,
    hollow: hollow ? ATTESTED : undefined,
    objections: objected ? [ATTESTED] : [],
    declared: declared && { result: declared.result, stamp: '' },
  },
});

function factsOf(
  stated: Case,
  { runs, sheets, signOffs }: PackedEvidence,
  checks: Check[],
): EvidenceFacts & SheetFacts {
  const graph = new Graph({ nodes: checks, links: [], findings: [] });
  const trials = new Map(stated.trials.map((trial) => [trial.key, trial]));
  const ownFingerprint = ({ key }: Check) => trials.get(key)?.fingerprint ?? '';
  const inOrder = <T>(records: T[], dateOf: (record: T) => string) =>
    [...records].sort((a, b) => Date.parse(dateOf(a)) - Date.parse(dateOf(b)));
  const history = inOrder(runs, ({ startedAt }) => startedAt).map((run) => ({
    ...run,
    messages: new Map<string, string>(),
  }));
  return {
    graph,
    ownFingerprint,
    build: stated.build,
    codeFingerprint: () => stated.codeFingerprint,
    triggersOf: ({ key }) => trials.get(key)?.triggers,
    observationsOf: observationsIn(history, graph, ownFingerprint),
    sheetsOf: byCheck(
      inOrder(sheets, ({ at }) => at),
      graph,
      ownFingerprint,
    ),
    signOffsOf: byCheck(
      inOrder(signOffs, ({ at }) => at),
      graph,
      ownFingerprint,
    ),
    provenanceOf: ({ key }) => ({
      standing: trials.get(key)?.declared?.standing ?? 'unconfirmed',
      reason: ATTESTED,
    }),
    // No verdict of a release rests on whether a trial has been seen to fail.
    isEmptyTest: () => false,
    isVoided: () => false,
    changedSinceClaim: () => false,
    testCodeFingerprint: () => undefined,
    mutationOf: () => undefined,
    replaysOf: () => [],
  };
}
