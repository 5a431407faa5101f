import { closure } from '../collections';
import { CRITERIA_DOCUMENT } from '../formats/yoke';
import { failed, precondition, unknown, type Trial } from '../gates/gate';
import { isAtOrUnder, type MethodGate } from '../gates/method-gate';
import { breachesIn, type Question } from '../gates/preconditions/breaches';
import { criteriaMet } from '../gates/preconditions/criteria';
import { checksOf, lackOf } from '../criteria/missing';
import type { Precondition } from '../gates/types';
import type { TraceNode } from '../model/node';
import { standingOf } from './ratification';

const asking = (rule: string, topic: Question['topics'][number] = 'yoke'): Question => ({
  topics: [topic],
  rule,
  atAnyLevel: true,
});

const READY: [id: string, text: string, questions: Question[]][] = [
  [
    'upstream',
    'An approved spec, and exactly one approved PRD or fix, are behind it',
    [asking('yoke-upstream')],
  ],
  [
    'stories',
    'Each story keeps Done apart from criteria that can be observed',
    [asking('yoke-story'), asking('yoke-unobservable'), asking('duplicate-id', 'references')],
  ],
  ['pool', 'The sensor pool is not empty, is unclassified, and resolves', [asking('yoke-pool')]],
];

/** What must hold before ratification is offered. No waiver opens it. */
export const readiness = (trial: Trial, documents: readonly TraceNode[]): Precondition[] =>
  READY.map(([id, text, questions]) =>
    precondition(
      id,
      'yoke',
      text,
      questions.flatMap((one) => breachesIn({ ...trial, honoursWaivers: false }, one, documents)),
    ),
  );

function documentsAround({ subject }: Trial, node?: TraceNode): TraceNode[] {
  const above = node && closure([node], (below) => subject.graph.targets(below, 'part-of', 'verifies'));
  return subject.all(CRITERIA_DOCUMENT).filter((document) => above?.includes(document) ?? true);
}

function ratified({ subject }: Trial, documents: TraceNode[]): Precondition {
  const objections = documents.flatMap((document) => {
    const { state, text } = standingOf(subject, document);
    const next = 'A person reads it and decides: "tracebench ratify".';
    return state === 'ratified' ? [] : (state === 'unconfirmed' ? unknown : failed)(document, text, next);
  });
  return precondition('ratified', 'yoke', 'A person has ratified the document as it is now', objections);
}

const ratify: MethodGate = {
  name: 'ratify',
  method: 'yoke',
  title: 'Ratify',
  releases: true,
  judge(trial, node) {
    const documents = documentsAround(trial, node);
    return {
      preconditions: documents.length > 0 ? [...readiness(trial, documents), ratified(trial, documents)] : [],
    };
  },
};

const verify: MethodGate = {
  name: 'verify',
  method: 'yoke',
  title: 'Verify',
  judge(trial, node) {
    const { graph, assessment, all } = trial.subject;
    const criteria = graph
      .live('criterion')
      .filter((one) => one.method === 'yoke' && isAtOrUnder(graph, one, node));
    if (criteria.length === 0) return { preconditions: [] };
    const stories = all('story').filter((story) =>
      criteria.some((one) => graph.targets(one, 'part-of').includes(story)),
    );
    const unfinished = stories.flatMap((story) =>
      checksOf(assessment, story).flatMap((check) => {
        const lack = lackOf(check, 'Its Done', assessment);
        return lack ? (lack.fails ? failed : unknown)(check, `${story.key}: ${lack.text}`, lack.next) : [];
      }),
    );
    const documents = documentsAround(trial, node);
    return {
      preconditions: [
        ...(documents.length > 0
          ? [ratified(trial, documents), precondition('done', 'yoke', "Each story's Done passes", unfinished)]
          : []),
        criteriaMet(trial, criteria, 'yoke'),
      ],
    };
  },
};

export const YOKE_GATES = [ratify, verify];
