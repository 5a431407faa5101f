import { setImmediate as otherCalls } from 'node:timers/promises';
import { cachedAnswer } from '../../adapters/cache/answers';
import { storeWaiver } from '../../adapters/records/waivers';
import { Failure } from '../../core/failure';
import { findNode } from '../../core/model/find-node';
import { RULES } from '../../core/rules';
import { targetOf, type Conformance } from '../../core/rules/conformance';
import { TOPICS } from '../../core/rules/rule';
import { waiverId } from '../../core/rules/waiver';
import type { FindingsView, WaiverView } from '../views';
import { usesRenar } from '../../core/rules/subject';
import type { Handlers } from './handler';

export const findingHandlers = {
  async 'findings.get'({ ci }, { session }) {
    const open = session();
    const scan = await open.scan();
    const answer = async () => {
      const conformance = (await scan.project()).conformance();
      // In a large project the rules take seconds, and the graph need not wait for them.
      for (const rule of conformance.reportedRules()) {
        await otherCalls();
        conformance.run(rule);
      }
      return findingsView(conformance, ci);
    };
    return open.revision || open.isWatched
      ? answer()
      : cachedAnswer(scan, `findings${ci ? '-ci' : ''}`, answer);
  },

  async 'waiver.grant'({ rule, until, ...given }, { session }) {
    const conformance = (await (await session().refresh()).project()).conformance();
    const known = RULES.find(({ id }) => id === rule);
    if (!known)
      throw new Failure(
        'not-found',
        `There is no rule ${rule}.`,
        '"tracebench check" names each finding\'s.',
      );
    if (known.fatal) throw new Failure('unsupported', `${rule} is fatal, so it cannot be waived.`, known.fix);
    if (until < conformance.subject.today)
      throw new Failure(
        'invalid-input',
        `${until} is in the past.`,
        'Give the last day on which the waiver holds.',
      );

    const found = conformance.findings().filter((finding) => finding.rule === rule);
    const target = resolved(given.target, found.map(targetOf), conformance);
    if (!found.some((finding) => targetOf(finding) === target))
      throw new Failure(
        'not-found',
        `${target} has no ${rule} finding.`,
        'Only a finding that is there can be waived.',
      );

    const waiver = { rule, ...given, target, until, at: new Date().toISOString() };
    const file = await storeWaiver(session().workspace.records, waiver);
    await session().refresh();
    return { ...waiver, file, state: 'active' };
  },

  async 'waiver.withdraw'({ rule, by, ...given }, { session }) {
    const conformance = (await (await session().refresh()).project()).conformance();
    const waived = Array.from(conformance.subject.waivers.values(), ({ target }) => target);
    const target = resolved(given.target, waived, conformance);
    if (!conformance.subject.waivers.has(waiverId(rule, target)))
      throw new Failure(
        'not-found',
        `${target} has no waiver of ${rule}.`,
        '"tracebench check" lists the waivers.',
      );
    const withdrawal = { rule, target, reason: 'Withdrawn.', until: null, by, at: new Date().toISOString() };
    await storeWaiver(session().workspace.records, withdrawal);
    await session().refresh();
    return null;
  },
} satisfies Partial<Handlers>;

function findingsView(conformance: Conformance, ci: boolean): FindingsView {
  const { edition, level, manifest } = conformance.subject;
  return {
    edition,
    level,
    manifest: manifest?.file,
    methods: usesRenar(conformance.subject) ? undefined : [...conformance.subject.editions],
    findings: conformance.findings({ ci }),
    waivers: waiversOf(conformance),
    rules: conformance
      .reportedRules()
      .map(({ id, topic, section, severity, fatal, level, requires, fix }) => {
        return { id, topic, topicTitle: TOPICS[topic], section, severity, fatal, level, requires, fix };
      }),
  };
}

/** A target is a file, a key or, as people type it, an id. */
const resolved = (name: string, targets: string[], { subject }: Conformance) =>
  targets.includes(name) ? name : findNode(subject.graph, name).key;

function waiversOf(conformance: Conformance): WaiverView[] {
  const waived = conformance.findings().filter(({ waiver }) => waiver);
  const used = new Set(waived.map((finding) => waiverId(finding.rule, targetOf(finding))));
  return Array.from(conformance.subject.waivers, ([id, waiver]) => {
    if (!used.has(id)) return { ...waiver, state: 'unused' };
    return { ...waiver, state: waiver.until < conformance.subject.today ? 'expired' : 'active' };
  });
}
