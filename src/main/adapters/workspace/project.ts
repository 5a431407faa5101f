import { standingExemptions } from '../../core/acceptance/exemption';
import { assess, type Assessment } from '../../core/assessment';
import { byCheck, observationsIn } from '../../core/evidence/observation';
import { voidedAmong, type Run, type VoidRecord } from '../../core/evidence/run';
import type { EvidenceFacts } from '../../core/evidence/weigh';
import type { SheetFacts } from '../../core/evidence/witnessed';
import { weighLinks } from '../../core/impact/links';
import { memoise } from '../../core/memoise';
import type { Finding } from '../../core/model/finding';
import type { Check } from '../../core/model/node';
import type { NormSignal } from '../../core/norm/signal';
import type { DecisionRecord } from '../../core/queue/decisions';
import { Conformance } from '../../core/rules/conformance';
import { subjectOf } from '../../core/rules/subject';
import { standingWaivers } from '../../core/rules/waiver';
import type { Closing } from '../../core/spot-check/follow-up';
import { isEmptyTest } from '../../core/testing/test-body';
import { readMethodFacts } from '../criteria/method-facts';
import { sha256 } from '../files/hash';
import { readLinkPasts } from '../impact/link-pasts';
import { readMutationEvidence } from '../mutation/read-mutations';
import { readNormSignals } from '../norm/signals';
import { readReplayEvidence } from '../proving/read-replays';
import { readAcceptanceRecords, type AcceptanceRecords } from '../records/acceptance';
import { readBaselineApprovals } from '../records/baselines';
import { findingClosings, signOffs, triageDecisions } from '../records/dated';
import type { RecordsFolder } from '../records/folder';
import { readConfirmations } from '../records/link-confirmations';
import { readPromotions, type StoredPromotion } from '../records/promotions';
import { readRuns } from '../records/runs';
import { readSpotChecks, type StoredSpotCheck } from '../records/spot-checks';
import { readVoids } from '../records/voids';
import { readWaivers } from '../records/waivers';
import { vetDeclaredResults } from './declared-results';
import { changedSinceClaim } from './declared-teeth';
import type { Past } from './past';
import type { Snapshot } from './snapshot';

/** A snapshot together with its records, and what they prove. */
export interface Project extends Snapshot {
  assessment: Assessment;
  /** As of today, since waivers and deadlines expire while a project is open. */
  conformance: () => Conformance;
  /** Each oldest first. */
  runs: Run[];
  spotChecks: StoredSpotCheck[];
  closings: Closing[];
  decisions: DecisionRecord[];
  promotions: StoredPromotion[];
  normSignals: NormSignal[];
  acceptance: AcceptanceRecords;
  /** What `assessment` was weighed from. */
  facts: EvidenceFacts & SheetFacts;
}

/** `supposed` voids count as if they were on record, to show what they would change. */
export async function readProject(
  snapshot: Snapshot,
  records: RecordsFolder,
  past: Past,
  supposed: VoidRecord[] = [],
): Promise<Project> {
  const history = readHistory(records, supposed);
  const methods = await readMethodFacts({ snapshot, records, past }, history.with);
  const runs = { records: [...(methods.facts.lyceum?.runs ?? history.with([]))], findings: history.findings };
  const replays = readReplayEvidence(records, snapshot);
  const mutations = readMutationEvidence(records, snapshot);
  const norm = await readNormSignals(records, snapshot, past);
  const spotChecks = readSpotChecks(records);
  const witnessed = signOffs.read(records);
  const acceptance = readAcceptanceRecords(records);
  const closings = findingClosings.read(records);
  const decisions = triageDecisions.read(records);
  const waivers = readWaivers(records);
  const promotions = readPromotions(records);
  const confirmations = readConfirmations(records, snapshot);
  spotChecks.records.sort((a, b) => Date.parse(a.recordedAt) - Date.parse(b.recordedAt));

  const changed = await changedSinceClaim(snapshot, past);
  const pastOf = await readLinkPasts(snapshot, past);
  const isVoided = voidedAmong(runs.records);
  const facts: Project['facts'] = {
    isVoided,
    graph: snapshot.graph,
    codeFingerprint: snapshot.codeFingerprint,
    ownFingerprint: snapshot.ownFingerprint,
    observationsOf: observationsIn(runs.records, snapshot.graph, snapshot.ownFingerprint),
    signOffsOf: byCheck(witnessed.records, snapshot.graph, snapshot.ownFingerprint),
    sheetsOf: byCheck(acceptance.sheets, snapshot.graph, snapshot.ownFingerprint),
    build: acceptance.rounds.at(-1)?.build,
    provenanceOf: await vetDeclaredResults(snapshot, past, isVoided),
    changedSinceClaim: (check) => changed.has(check),
    testCodeFingerprint: snapshot.testCodeFingerprint,
    replaysOf: replays.replaysOf,
    mutationOf: mutations.mutationOf,
    triggersOf: (check) => triggersOf(snapshot, check),
    isEmptyTest(check) {
      const code = snapshot.testCodeOf(check);
      return code !== undefined && isEmptyTest(code);
    },
  };
  const findings: Finding[] = [
    ...snapshot.findings,
    ...runs.findings,
    ...replays.findings,
    ...mutations.findings,
    ...norm.findings,
    ...readBaselineApprovals(records).findings,
    ...spotChecks.findings,
    ...witnessed.findings,
    ...acceptance.findings,
    ...closings.findings,
    ...decisions.findings,
    ...waivers.findings,
    ...promotions.findings,
    ...confirmations.findings,
    ...methods.findings,
  ];
  const exemptions = standingExemptions(snapshot.graph, acceptance.exemptions, sha256);
  const assessment = assess(facts, runs.records, snapshot.unreadableFiles, exemptions);
  const conformanceOn = memoise((today: string) => {
    const subject = subjectOf({
      ...snapshot,
      settings: snapshot.layout.settings,
      assessment,
      findings,
      today,
      methods: methods.facts,
      normSignals: norm.signals,
      waivers: standingWaivers(waivers.records),
      links: weighLinks(snapshot.graph, { pastOf, confirmations: confirmations.records, hash: sha256 }),
    });
    return new Conformance(subject);
  });
  return {
    ...snapshot,
    findings,
    assessment,
    conformance: () => conformanceOn(new Date().toISOString().slice(0, 10)),
    runs: runs.records,
    spotChecks: spotChecks.records,
    closings: closings.records,
    decisions: decisions.records,
    promotions: promotions.records,
    normSignals: norm.signals,
    acceptance,
    facts,
  };
}

function readHistory(folder: RecordsFolder, supposed: VoidRecord[]) {
  const [runs, voids] = [readRuns(folder), readVoids(folder)];
  const voided = new Map([...voids.records, ...supposed].map((record) => [record.run, record]));
  return {
    /** Our own runs together with those of another tool, oldest first. */
    with: (imported: Run[]): Run[] =>
      [...runs.records, ...imported]
        .map((run) => ({ ...run, voided: voided.get(run.id) }))
        .sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt)),
    findings: [...runs.findings, ...voids.findings],
  };
}

function triggersOf(snapshot: Snapshot, check: Check): ReturnType<EvidenceFacts['triggersOf']> {
  const fingerprint = snapshot.triggerFingerprint(check);
  if (fingerprint === undefined) return undefined;
  const everyMs = Math.min(...snapshot.suitesOf(check).map(({ evals }) => evals?.everyMs ?? Infinity));
  return { fingerprint, since: Date.now() - everyMs };
}
