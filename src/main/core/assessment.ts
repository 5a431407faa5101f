import type { Exemption } from './acceptance/exemption';
import { hasOwnText, testsOfClause, type ClauseTests } from './contract-clauses';
import { obscuredClaims } from './evidence/obscured';
import { rollUp, type RollUp } from './evidence/roll-up';
import { partsThatRan, wentRed, type Run } from './evidence/run';
import { isGreen, type Evidence } from './evidence/types';
import { weigh, type EvidenceFacts } from './evidence/weigh';
import { withSheets, type SheetFacts } from './evidence/witnessed';
import type { SourceFile } from './formats/format';
import { memoise } from './memoise';
import type { Graph } from './model/graph';
import type { Check, TraceNode } from './model/node';

/** A graph with its evidence weighed: all that triage, sampling, verdicts and views go by. */
export interface Assessment extends RollUp {
  graph: Graph;
  /** Every clause in force, in reading order. */
  clauses: ClauseTests[];
  evidenceOf(check: Check): Evidence;
  /** Leaving out the trials by hand, of which a runner must know nothing. */
  runnerEvidenceOf(check: Check): Evidence;
  /** The record that a claim has nothing to test, while it holds. */
  exemptionOf(claim: TraceNode): Exemption | undefined;
  /** A claim needs tests unless it is exempt, or is a clause without words of its own. */
  needsTests(claim: TraceNode): boolean;
  /** Claims whose tests may not all be known, with the reason. */
  obscured: ReadonlyMap<TraceNode, string>;
  /** A run on today's code was red through something that no live check accounts for. */
  failingOutside: boolean;
}

/** `runs` come oldest first. */
export function assess(
  facts: EvidenceFacts & SheetFacts,
  runs: readonly Run[],
  unreadableFiles: readonly SourceFile[],
  exemptions: ReadonlyMap<TraceNode, Exemption> = new Map(),
): Assessment {
  const { graph } = facts;
  const runnerEvidenceOf = memoise((check: Check) => weigh(check, facts));
  const evidenceOf = memoise((check: Check) => withSheets(runnerEvidenceOf(check), check, facts));
  const clauses = graph.live('clause').map((clause) => testsOfClause(graph, clause));
  const obscured = obscuredClaims(graph, unreadableFiles);
  const needsTests = (claim: TraceNode) =>
    (claim.role !== 'clause' || hasOwnText(claim)) && !exemptions.has(claim);
  const rolledUp = rollUp(graph, clauses, (check) => evidenceOf(check).state, obscured.keys(), needsTests);
  const stillBlocks = (key: string) => {
    const check = graph.node(key);
    return check?.live === true && !isGreen(rolledUp.stateOf(check));
  };
  const today = runs.filter(
    (run) => !run.cancelled && !run.voided && run.codeFingerprint === facts.codeFingerprint(),
  );
  return {
    graph,
    clauses,
    evidenceOf,
    runnerEvidenceOf,
    exemptionOf: (claim) => exemptions.get(claim),
    needsTests,
    obscured,
    failingOutside: failsOutside(today, stillBlocks),
    ...rolledUp,
  };
}

function failsOutside(runs: Run[], stillBlocks: (key: string) => boolean): boolean {
  const latest = runs.findLast(
    (run) => run.selection === 'suite' && partsThatRan(run).length === run.parts.length,
  );
  // Retrying does not clear a test that ran and failed. It does clear a suite that could not get going.
  const gotGoing = ({ parts, results }: Run) =>
    parts.some(({ reports }) => reports.read > 0) && results.every(({ result }) => result !== 'missing');
  const isAccountedFor = ({ results }: Run) =>
    results.some(({ key, result }) => ['fail', 'flaky', 'missing'].includes(result) && stillBlocks(key));
  return runs.some((run) => (run === latest || gotGoing(run)) && wentRed(run) && !isAccountedFor(run));
}
