import { precondition } from '../gates/gate';
import { isAtOrUnder, type MethodGate } from '../gates/method-gate';
import { breachesIn, type Question } from '../gates/preconditions/breaches';
import { criteriaMet } from '../gates/preconditions/criteria';

const SOUND: Question = { topics: ['corpus', 'references'], atAnyLevel: true };

const verify: MethodGate = {
  name: 'verify',
  method: 'corpus',
  title: 'Verify',
  releases: true,
  judge(trial, node) {
    const { graph } = trial.subject;
    const criteria = graph
      .live('criterion')
      .filter((one) => one.method === 'corpus' && isAtOrUnder(graph, one, node));
    if (criteria.length === 0) return { preconditions: [] };
    const breaches = breachesIn(trial, SOUND, criteria).filter(
      ({ key }) => node?.role !== 'criterion' || key === node.key,
    );
    return {
      preconditions: [
        precondition('spec', 'corpus', 'The spec is settled, and each criterion is bound', breaches),
        criteriaMet(trial, criteria, 'corpus'),
      ],
    };
  },
};

export const CORPUS_GATES = [verify];
