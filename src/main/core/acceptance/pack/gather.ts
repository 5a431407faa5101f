import type { Assessment } from '../../assessment';
import { groupBy } from '../../collections';
import { isGreen } from '../../evidence/types';
import { awaitedBy } from '../../evidence/waiting';
import type { EvidenceFacts } from '../../evidence/weigh';
import type { SheetFacts } from '../../evidence/witnessed';
import { isCheck, type Check } from '../../model/node';
import type { ReportFacts } from '../reports/facts';
import { packedRun, type Case, type CaseTrial, type PackedEvidence } from './case';

type Facts = EvidenceFacts & SheetFacts;

/** The case and the evidence of the trials alone: what a run says of any other test is left out. */
export function gather(
  report: ReportFacts,
  assessment: Assessment,
  facts: Facts,
): { stated: Case; evidence: PackedEvidence } {
  const { standing, conditions, qg2, codeFingerprint } = report;
  const tried = standing.trials.flatMap(({ key, bars }) => {
    const check = assessment.graph.node(key);
    return check && isCheck(check) ? { check, bars } : [];
  });
  const checks = tried.map(({ check }) => check);
  const under = <T>(of: (check: Check) => readonly T[]) =>
    checks.flatMap((check) => of(check).map((record) => ({ ...record, key: check.key })));
  return {
    stated: {
      codeFingerprint,
      conditions,
      build: facts.build,
      attestedQg2: qg2,
      openDefects: report.defects.length,
      trials: tried.map(({ check, bars }) => ({ ...trialOf(check, assessment, facts), bars })),
      clauses: standing.documents
        .flatMap(({ clauses }) => clauses)
        .flatMap(({ id, needsPair, trials, gaps, outcome }) =>
          outcome ? { id, needsPair, trials, gaps, outcome } : [],
        ),
    },
    evidence: {
      runs: runsOf(checks, facts),
      sheets: under((check) => facts.sheetsOf(check)),
      signOffs: under((check) => facts.signOffsOf(check)),
    },
  };
}

function trialOf(test: Check, assessment: Assessment, facts: Facts): Omit<CaseTrial, 'bars'> {
  const { negative, manual, hollow, objections, needsTeeth, declared, outdatedPin, mapped } = test.check;
  const triggers = facts.triggersOf(test);
  const isTooEarly = awaitedBy(assessment.graph, test).some((first) => !isGreen(assessment.stateOf(first)));
  return {
    ...{ key: test.key, id: test.id, negative, fingerprint: facts.ownFingerprint(test) },
    triggers: triggers && {
      ...triggers,
      since: Number.isFinite(triggers.since) ? triggers.since : undefined,
    },
    manual: manual !== undefined,
    mappedBy: mapped?.by,
    hollow: (hollow ?? mapped?.outdated) !== undefined || facts.isEmptyTest(test) || isTooEarly,
    objected: objections.length > 0 || (needsTeeth === true && !assessment.evidenceOf(test).teeth.shown),
    declared:
      declared && !facts.isVoided(declared.ref)
        ? { result: declared.result, standing: outdatedPin ? 'stale' : facts.provenanceOf(test).standing }
        : undefined,
  };
}

/** Every run that may be fresh for some trial, and else its last. */
function runsOf(checks: readonly Check[], facts: Facts): PackedEvidence['runs'] {
  const seen = checks.flatMap((check) =>
    facts
      .observationsOf(check)
      .filter(
        ({ run, triggers }, at, all) =>
          at === all.length - 1 || run.codeFingerprint === facts.codeFingerprint() || triggers !== undefined,
      )
      .map((observation) => ({ ...observation, key: check.key })),
  );
  return Array.from(
    groupBy(seen, ({ run }) => run),
    ([run, own]) =>
      packedRun.parse({
        ...run,
        untracedFailures: [],
        followed: undefined,
        results: own.map((result) => ({ ...result, review: undefined })),
      }),
  );
}
