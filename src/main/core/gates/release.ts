import { mappedToClauses } from '../contract-clauses';
import { IN_WORKSHEET, lackOf } from '../criteria/missing';
import { isCheck, type Check } from '../model/node';
import { clausePairsOf } from '../rules/acceptance/clause-pairs';
import type { Conformance } from '../rules/conformance';
import { usesRenar } from '../rules/subject';
import { textAt } from '../text/fields';
import { CLAIMS, failed, objectionsOf, precondition, unknown, type Trial } from './gate';
import { judge } from './judge';
import { releaseOfCriteria } from './methods';
import { halfSigned, inadmissible } from './preconditions/admission';
import { unapproved } from './preconditions/approval';
import { breachesIn, type Question } from './preconditions/breaches';
import { normUpheld } from './preconditions/norm';
import { unpairedClause } from './preconditions/pairs';
import { notPassing, obscured, suiteIsGreen } from './preconditions/results';
import { verification } from './qg-2';
import { nothingToJudge, resultOf } from './result';
import type { SetHistory } from './sets';
import type { GateResult, Precondition } from './types';

const RELEASE = { name: 'release', title: 'Release' } as const;

const REFERENCES: Question = { topics: ['references'], atAnyLevel: true };
const AUTOMATION: Question = { topics: ['automation'], atAnyLevel: true };

/** Whether the product may be presented to the client. Without `history`, a v1.1 set cannot be shown to be verified. */
export function releaseGate(conformance: Conformance, history: SetHistory = new Map()): GateResult {
  const { subject } = conformance;
  const trial = { conformance, subject, history, honoursWaivers: false };
  const tests = subject.all('AT').filter(isCheck);
  const firstParty = textAt(subject.manifest?.fields, 'confirmation')?.toLowerCase() === 'first-party';
  const further = [...mappedPass(trial), ...releaseOfCriteria(trial)];
  if (tests.length > 0 && !firstParty)
    return resultOf(trial, RELEASE, [...byAcceptanceTests(trial, tests), ...further]);

  const result = resultOf(trial, RELEASE, [...byFreshPasses(trial), ...further]);
  const why = firstParty ? 'The project is first-party' : 'There are no acceptance tests';
  return { ...result, summary: `${result.summary} ${why}, so this verdict is not RENAR's.` };
}

function mappedPass({ subject: { graph, assessment } }: Trial): Precondition[] {
  const mapped = mappedToClauses(graph).filter(isCheck);
  const objections = mapped.flatMap((check) => {
    const lack = lackOf(check, check.id, assessment);
    return lack ? (lack.fails ? failed : unknown)(check, lack.text, lack.next) : [];
  });
  const title = 'Each test that was mapped to a clause passes on this revision';
  return mapped.length > 0 ? [precondition('mapped', 'Tracebench', title, objections)] : [];
}

function byAcceptanceTests(trial: Trial, tests: Check[]): Precondition[] {
  const { subject } = trial;
  const pairs = clausePairsOf(subject);
  if (pairs.length === 0)
    return [
      nothingToJudge(
        'The contract has no clause in force to test.',
        'Add the signed TZ that the ATs verify.',
      ),
    ];
  return [
    precondition(
      'contract',
      '§7.13',
      'Both sides have signed each amendment',
      halfSigned(trial, subject.all('ACTZ')),
    ),
    precondition('ready', '§9.19.6', 'No acceptance test is still a draft', unapproved(trial, tests)),
    precondition(
      'clauses',
      '§9.19.3',
      'Every clause has its pair of acceptance tests',
      pairs.flatMap(unpairedClause),
    ),
    precondition(
      'results',
      '§10.4.3',
      'Every acceptance test passes on this revision',
      notPassing(trial, tests),
    ),
    precondition(
      'admission',
      '§9.19.4',
      'Each acceptance test was generated in isolation from the current contract, and quotes it verbatim',
      tests.flatMap((test) => inadmissible(trial, test)),
    ),
    precondition(
      'references',
      '§9.19.3',
      'What each acceptance test refers to exists',
      breachesIn(trial, REFERENCES, tests),
    ),
    precondition(
      'automation',
      '§9.17.2',
      'Each acceptance test has an implementation of its own',
      breachesIn(trial, AUTOMATION, tests),
    ),
    normUpheld(trial),
    suiteIsGreen(trial),
    subject.edition === '1.1' &&
      precondition(
        'verified',
        '§10.4.3',
        'The set passes QG-2 on this revision',
        objectionsOf(
          judge(trial, verification).preconditions.filter(
            ({ id }) => !['readable', 'norm', 'suite'].includes(id),
          ),
        ),
      ),
  ].filter((one) => one !== false);
}

function byFreshPasses(trial: Trial): Precondition[] {
  const { assessment, all } = trial.subject;
  const clauses = assessment.clauses.filter(({ clause }) => assessment.needsTests(clause));
  if (clauses.length + all(...CLAIMS).length === 0)
    return assessment.graph.live('criterion').some((one) => assessment.needsTests(one))
      ? [suiteIsGreen(trial)]
      : [nothingToJudge('There is nothing to prove yet.', 'Add the contract and its requirements.')];

  const next = usesRenar(trial.subject) ? 'Add a TC that traces to it.' : IN_WORKSHEET;
  const untested = [
    ...clauses
      .filter(({ tests, acceptanceTests }) => tests.length + acceptanceTests.length === 0)
      .map(({ clause }) => clause),
    ...all(...CLAIMS),
  ].filter((node) => assessment.stateOf(node) === 'untested' && assessment.causesOf(node).includes(node));
  const results = [
    ...notPassing(trial, all('TC', 'AT').filter(isCheck)),
    ...obscured(
      trial,
      [...assessment.obscured.keys()].filter(({ method }) => !method),
    ),
  ];
  return [
    precondition(
      'claims',
      '§9.7',
      'Every claim has a test',
      untested.map((node) => unknown(node, `${node.id} has no test.`, next)),
    ),
    // Of a contract with only mapped tests this would hold of nothing, and read as if they all passed.
    (usesRenar(trial.subject) || results.length > 0) &&
      precondition('results', '§9.10', 'Every test passes on this revision', results),
    normUpheld(trial),
    suiteIsGreen(trial),
  ].filter((one) => one !== false);
}
