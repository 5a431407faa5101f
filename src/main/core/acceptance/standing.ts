/** Where each clause of the contract stands at acceptance. A criterion stands in for a clause. */
import { closure, groupBy } from '../collections';
import { acceptanceTestsCiting, mappedTo } from '../contract-clauses';
import { checksOf, uncheckedBelow } from '../criteria/missing';
import { criteriaTable } from '../criteria/table';
import type { TrialSheet } from '../evidence/trial-sheet';
import { isGreen, type Evidence } from '../evidence/types';
import { casesOf, verdictOn } from '../flow/verdict';
import { UNSIGNED } from '../formats/renar/link/entries';
import type { GateResult } from '../gates/types';
import { isCheck, type Check, type CheckFacts, type TraceNode } from '../model/node';
import type { Subject } from '../rules/subject';
import { isManualPending } from '../rules/test-case/manual-pending';
import { asCode } from '../text/blocks';
import { plainText } from '../text/markdown';
import { effectiveTz, type Clause } from './effective-tz';
import type { Exemption } from './exemption';
import { BARS, clauseOutcome, missingHalves, tallyOf, trialOutcome } from './outcome';
import type { Bar, Gap, Outcome, Tally } from './outcome';
import { outdatedTests } from './programme';

export interface TrialStanding extends Pick<
  Evidence,
  'state' | 'result' | 'basis' | 'date' | 'proved' | 'runId' | 'suiteLevel' | 'reasons'
> {
  key: string;
  id: string;
  title: string;
  negative: boolean;
  /** The keys of those that it cites. */
  clauses: string[];
  outcome: Outcome;
  bars: Bar[];
  /** Its pass counts only once it has been seen to fail, and it has not been. */
  lacksTeeth: boolean;
  procedure: CheckFacts['criteria'];
  /** Who linked it to its clause. Such a trial is no isolated acceptance test. */
  mappedBy?: string;
  /** Its clause has changed since it was mapped. */
  mappingOutdated?: boolean;
  /** Where its result is a witnessed one. */
  sheet?: TrialSheet;
}

export interface ClauseStanding extends Pick<Clause, 'number' | 'title' | 'text' | 'depth' | 'after'> {
  key: string;
  id: string;
  /** Keys. */
  amends: string[];
  amendments: string[];
  trials: string[];
  /** Absent on a heading that only holds other clauses. */
  outcome?: Outcome;
  /** It is a contract's, and so needs a positive and a negative trial. */
  needsPair: boolean;
  gaps: Gap[];
  exemption?: Pick<Exemption, 'reason' | 'by' | 'at'>;
}

export interface DocumentStanding {
  key: string;
  id: string;
  title: string;
  signedAt?: string;
  /** A TZ is in force whatever its status says. */
  unsigned?: boolean;
  preamble: string;
  clauses: ClauseStanding[];
}

export interface Standing {
  /** The `tz-version` of each contract. */
  revisions: string[];
  documents: DocumentStanding[];
  trials: TrialStanding[];
  tally: Tally;
}

type Judge = (
  trials: readonly TraceNode[],
  gaps: Gap[],
) => Pick<ClauseStanding, 'trials' | 'gaps' | 'outcome'>;

export function standingOf(subject: Subject, release: GateResult): Standing {
  const trials = trialsOf(subject, release);
  const outcomeOf = new Map(trials.map(({ key, outcome }) => [key, outcome]));
  const judge: Judge = (own, gaps) => ({
    trials: own.map(({ key }) => key),
    gaps,
    outcome: clauseOutcome(
      own.map(({ key }) => outcomeOf.get(key) ?? 'untested'),
      gaps,
    ),
  });
  const contract = effectiveTz(subject.graph, subject.sources);
  const documents = [
    ...contract.documents.map(({ node: { key, id, title, status = '' }, signedAt, preamble, clauses }) => ({
      ...{ key, id, title, signedAt, preamble, unsigned: UNSIGNED.test(status) },
      clauses: clauses.map((clause) => clauseStanding(clause, subject, judge)),
    })),
    ...criteriaDocuments(subject, judge),
  ];
  return {
    revisions: contract.revisions.map(({ version }) => version),
    documents,
    trials,
    tally: tallyOf(documents.flatMap(({ clauses }) => clauses.map(({ outcome }) => outcome))),
  };
}

function trialsOf(subject: Subject, { preconditions }: GateResult): TrialStanding[] {
  const { graph, assessment } = subject;
  const barred = new Map<string, Set<string | undefined>>(
    preconditions.map(({ id, blockers }) => [id, new Set(blockers.map(({ key }) => key))]),
  );
  barred.set('revision', new Set(outdatedTests(graph).map(({ key }) => key)));
  const isBarred = (test: Check, bar: Bar) =>
    barred.get(bar)?.has(test.key) === true ||
    (bar === 'automation' && isManualPending(test)) ||
    (bar === 'admission' && test.check.objections.length > 0);
  const claimsOf = (test: Check) =>
    graph
      .targets(test, 'verifies')
      .filter(({ live, role }) => live && (role === 'clause' || role === 'criterion'));

  return graph
    .live('acceptance-test', 'check')
    .filter(isCheck)
    .filter((test) => test.role === 'acceptance-test' || claimsOf(test).length > 0)
    .map((test) => {
      const evidence = assessment.evidenceOf(test);
      const { state, result, basis, date, proved, runId, suiteLevel, reasons, sheet } = evidence;
      const bars = test.role === 'acceptance-test' ? BARS.filter((bar) => isBarred(test, bar)) : [];
      const { negative, criteria, command, manual, mapped } = test.check;
      return {
        ...{ state, result, basis, date, proved, runId, suiteLevel, reasons, sheet, negative, bars },
        lacksTeeth: test.check.needsTeeth === true && !evidence.teeth.shown,
        mappedBy: mapped?.by,
        mappingOutdated: mapped && mapped.outdated !== undefined,
        key: test.key,
        id: test.id,
        title: test.title,
        clauses: claimsOf(test).map(({ key }) => key),
        outcome: trialOutcome(evidence, bars),
        procedure: { steps: manual ?? (command && asCode(command.text)), ...criteria },
      };
    });
}

function clauseStanding(
  { node, ...clause }: Clause,
  { graph, assessment, all }: Subject,
  judge: Judge,
): ClauseStanding {
  const tests = acceptanceTestsCiting(graph, node).filter(isCheck);
  const mapped = mappedTo(graph, node);
  // What a person mapped stands in for the pair only where the project has no acceptance tests at all.
  const needsPair = assessment.needsTests(node) && (mapped.length === 0 || all('AT').length > 0);
  const gaps = [
    ...(needsPair ? missingHalves(tests.map(({ check }) => check)) : []),
    ...(assessment.obscured.has(node) ? (['unreadable'] as const) : []),
  ];
  const trials = [...tests, ...mapped];
  return {
    ...clause,
    key: node.key,
    id: node.id,
    amends: clause.amends.map(({ key }) => key),
    amendments: clause.amendments.map(({ key }) => key),
    needsPair,
    exemption: undefined,
    ...(needsPair || trials.length > 0 ? judge(trials, gaps) : untried(assessment.exemptionOf(node))),
  };
}

const untried = (
  exemption: Exemption | undefined,
): Pick<ClauseStanding, 'trials' | 'gaps' | 'outcome' | 'exemption'> => ({
  trials: [],
  gaps: [],
  outcome: exemption && 'exempt',
  exemption: exemption && { reason: exemption.reason, by: exemption.by, at: exemption.at },
});

function criteriaDocuments(subject: Subject, judge: Judge): DocumentStanding[] {
  const { graph, assessment } = subject;
  const rejected = new Set(
    casesOf(subject).flatMap((one) => (verdictOn(subject, one).verdict === 'FAIL' ? one.node : [])),
  );
  const rows = criteriaTable(subject).flatMap((row) => {
    const node = graph.node(row.key);
    return node?.live ? { node, met: row.met } : [];
  });
  const holderOf = ({ node }: { node: TraceNode }) =>
    closure([node], (part) => graph.targets(part, 'part-of')).at(-1) ?? node;
  return Array.from(groupBy(rows, holderOf), ([{ key, id, title }, criteria]) => ({
    ...{ key, id, title, preamble: '' },
    clauses: criteria.map(({ node, met }): ClauseStanding => {
      const checks = checksOf(assessment, node);
      const allPass = checks.every(
        (check) => isGreen(assessment.stateOf(check)) && assessment.evidenceOf(check).counts,
      );
      const owed = allPass && !met && (rejected.has(node) ? 'rejected' : 'method');
      const gap =
        checks.length === 0 ? 'trials' : uncheckedBelow(assessment, node).length > 0 ? 'derived' : owed;
      const exemption = assessment.exemptionOf(node);
      return {
        ...{ key: node.key, id: node.id, number: node.id, depth: 1, after: '', amends: [], amendments: [] },
        ...wordsOf(node),
        needsPair: false,
        ...(exemption ? untried(exemption) : judge(checks, gap ? [gap] : [])),
      };
    }),
  }));
}

/** A criterion's title is often all of its text. */
const wordsOf = ({ title, body }: TraceNode) =>
  body.trim() === '' || plainText(body).startsWith(title.replace(/…$/, ''))
    ? { title: '', text: body.trim() || title }
    : { title, text: body };
