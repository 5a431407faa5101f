import { mappedTo } from '../contract-clauses';
import { checksOf } from '../criteria/missing';
import type { TraceNode } from '../model/node';
import { counted } from '../phrases';
import { pairingOf } from '../rules/statement/pairing';
import { usesRenar, type Subject } from '../rules/subject';

export const LENSES = ['gaps', 'stale', 'red-history', 'suspect'] as const;
export type Lens = (typeof LENSES)[number];

type Hit = [node: TraceNode, reason: string];

const liveChecks = ({ graph }: Subject) => graph.checks.filter(({ live }) => live);

const FINDERS: Record<Lens, (subject: Subject) => Hit[]> = {
  gaps(subject) {
    const { graph, assessment } = subject;
    const usesAcceptance = graph.live('acceptance-test').length > 0;
    const clauses = assessment.clauses.flatMap(({ clause, tests, acceptanceTests }): Hit[] => {
      const lacks = [
        tests.length + mappedTo(graph, clause).length === 0 &&
          (usesRenar(subject) ? 'no test case' : 'no test'),
        usesAcceptance && acceptanceTests.length === 0 && 'no acceptance test',
      ].filter(Boolean);
      return assessment.needsTests(clause) && lacks.length > 0
        ? [[clause, `It has ${lacks.join(' and ')}.`]]
        : [];
    });
    const claims = graph.live('goal', 'requirement', 'specification', 'criterion').flatMap((claim): Hit[] => {
      if (!assessment.needsTests(claim)) return [];
      if (checksOf(assessment, claim).length === 0) return [[claim, 'No test verifies it.']];
      const unpaired = claim.method
        ? 0
        : pairingOf(subject, claim).filter(({ state }) => state !== 'paired').length;
      return unpaired > 0
        ? [[claim, `${counted(unpaired, 'statement lacks', 'statements lack')} a pair of tests.`]]
        : [];
    });
    return [...clauses, ...claims];
  },

  stale: (subject) =>
    liveChecks(subject).flatMap((check): Hit[] => {
      const { stale, reasons } = subject.assessment.evidenceOf(check);
      return stale ? [[check, reasons[0] ?? '']] : [];
    }),

  'red-history': (subject) =>
    liveChecks(subject).flatMap((check): Hit[] => {
      const { shown, explanation } = subject.assessment.evidenceOf(check).teeth;
      return shown || check.check.manual !== undefined ? [] : [[check, explanation]];
    }),

  suspect: ({ links }) =>
    [...links.values()].flatMap(({ state, from, to }): Hit[] =>
      state === 'suspect' ? [[from, `${to.id} has changed since this link to it was confirmed.`]] : [],
    ),
};

/** The nodes that a lens picks out, each with why. */
export const seenThrough = (lens: Lens, subject: Subject): { key: string; reason: string }[] =>
  FINDERS[lens](subject).map(([{ key }, reason]) => ({ key, reason }));
