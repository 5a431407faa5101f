import { isCheck, type Check } from '../model/node';
import { deadlineOf } from '../rules/test-case/manual-pending';
import { textAt } from '../text/fields';
import { precondition, unknown, type Gate, type Objection, type Trial } from './gate';
import { unapproved } from './preconditions/approval';
import { breachesIn, type Question } from './preconditions/breaches';
import { badPairs, pairOfClause, unpairedAround, unpairedClause } from './preconditions/pairs';
import { unpinned } from './preconditions/pins';
import { told } from './preconditions/results';
import { replayDeparture, toothless } from './preconditions/teeth';

const AUTOMATION: Question = { topics: ['automation', 'deadline'], atAnyLevel: true };
const SECTIONS: Question = { topics: ['sections'], atAnyLevel: true };

export const implementation: Gate = {
  name: 'qg-1',
  title: 'Implementation',
  kinds: ['TC', 'AT'],

  preconditions(trial, { nodes }) {
    const checks = nodes.filter(isCheck);
    const automated = checks.filter((check) => !isPostponed(check));
    const bySet = (check: Check) => trial.subject.edition === '1.1' && check.role === 'test';
    const [members, others] = [checks.filter(bySet), checks.filter((check) => !bySet(check))];
    return [
      precondition(
        'automation',
        '§9.10',
        'It is automated, or manual-pending with a deadline and a reason',
        breachesIn(trial, AUTOMATION, checks),
      ),
      precondition('sections', '§9.4', 'Its sections are filled in', breachesIn(trial, SECTIONS, checks)),
      others.length > 0 &&
        precondition('pairs', '§9.7', 'It has its pair', [
          ...others.flatMap((check) => lackingPair(trial, check)),
          ...badPairs(trial, others),
        ]),
      members.length > 0 &&
        precondition('approved', '§10.9.2', 'It was written for an approved set, and is unchanged since', [
          ...unapproved(trial, members),
          ...automated.filter(bySet).flatMap((test) => unpinned(trial, test)),
        ]),
      precondition(
        'dry-run',
        '§9.10',
        'It was found and ran, red or green',
        automated.flatMap((check) => neverRan(trial, check)),
      ),
      members.length > 0 && {
        ...precondition(
          'fixing-run',
          '§9.18.2',
          'It has a red fixing run or a killed mutant',
          automated.filter(bySet).flatMap((test) => neverRed(trial, test)),
        ),
        departure: replayDeparture(trial, members),
      },
    ].filter((one) => one !== false);
  },
};

/** Only a manual-pending test with both its deadline and its reason is excused from running. */
const isPostponed = (check: Check): boolean =>
  deadlineOf(check) !== undefined && textAt(check.fields, 'automation.manual-pending-reason') !== undefined;

function lackingPair(trial: Trial, check: Check): Objection[] {
  if (check.role === 'test') return unpairedAround(trial, check);
  return trial.subject.graph
    .targets(check, 'verifies')
    .flatMap((clause) => pairOfClause(trial.subject).get(clause) ?? [])
    .flatMap(unpairedClause);
}

/** A dry run may be of this test alone, on uncommitted work. A mere declaration needs a runner behind it. */
function neverRan({ subject }: Trial, check: Check): Objection[] {
  const evidence = subject.assessment.runnerEvidenceOf(check);
  const next = `Run it: "tracebench run --test ${check.key}".`;
  if (!['failed', 'flaky', 'passed', 'proved'].includes(evidence.state))
    return [unknown(check, ...told(check, evidence, next))];
  return evidence.basis === 'declared' && !evidence.counts
    ? [unknown(check, `Nothing confirms that ${check.id} ran. ${evidence.reasons.join(' ')}`, next)]
    : [];
}

/** Its turn to green is yet to come, so the red run alone is enough. */
function neverRed(trial: Trial, test: Check): Objection[] {
  const { outdated } = trial.subject.assessment.evidenceOf(test).teeth;
  const recorded = /^fail/i.test(textAt(test.fields, 'red-history.fixing-run.result') ?? '');
  return recorded && !outdated ? [] : toothless(trial, test);
}
