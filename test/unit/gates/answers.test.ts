/** What a gate asks of each kind of artifact, and how it words its answer. */
import { describe, expect, it } from 'vitest';
import { isOptional } from '../../../src/main/core/gates';
import { achievementOf, percent } from '../../../src/main/core/gates/qg-4';
import { runOf } from '../../support/assessment';
import { SoundProject } from '../../support/sound-project';
import { achieved, gateOf, trialFor, unmet } from './support';

const QG_2 = 'approved results below red-history pairs kinds pins automation deadlines suite';
const RELEASE = 'contract ready clauses results admission references automation suite';

/** The gate and id asked, and its preconditions in v1.0 and, where they differ, in v1.1. */
// prettier-ignore
const ASKED = [
  ['qg-0', 'form references sources foundations outcome admission criteria tests-ready deadlines', 'form references sources pairs kinds set deadlines'],
  ['qg-0 BR-01', 'form references sources foundations outcome deadlines', 'form references sources pairs kinds deadlines'],
  ['qg-0 SR-01', 'form references sources foundations deadlines', 'form references sources pairs kinds deadlines'],
  ['qg-0 TC-01', 'form references foundations deadlines', 'form references pairs deadlines'],
  ['qg-0 TR-01', 'form references foundations criteria tests-ready deadlines'],
  ['qg-0 AT-01', 'form references foundations admission deadlines'],
  ['qg-1', 'automation sections pairs dry-run', 'automation sections pairs approved dry-run fixing-run'],
  ['qg-1 TC-01', 'automation sections pairs dry-run', 'automation sections approved dry-run fixing-run'],
  ['qg-1 AT-01', 'automation sections pairs dry-run'],
  ['qg-2 SR-01', QG_2],
  ['qg-2 TR-01', 'approved results red-history pairs pins automation deadlines suite'],
  ['qg-3', 'form findings signature parent'],
  ['qg-4', 'verified still-verified achievement'],
  ['release', RELEASE, `${RELEASE} verified`],
];

it.each(ASKED)('%s lists the preconditions that apply, and no other', (asked, first, second = first) => {
  const [gate, id] = asked.split(' ');
  const listed = (edition) => gateOf(achieved(edition), gate, id).preconditions.map((one) => one.id);
  expect(listed('1.0')).toEqual(['readable', ...first.split(' ')]);
  expect(listed('1.1')).toEqual(['readable', ...second.split(' ')]);
});

const failing = (id, result = 'fail') => ({ results: { [id]: result } });

describe('the summary', () => {
  const neverRed = (project) => project.set('TC-01', 'red-history');

  it.each([
    ['Every precondition is met.', new SoundProject(), {}],
    ['1 precondition fails.', new SoundProject(), failing('TC-02')],
    ['1 precondition fails, and 1 is unknown.', neverRed(new SoundProject()), failing('TC-02')],
    ['Nothing is known to fail, but 1 precondition is unknown.', neverRed(new SoundProject()), {}],
  ])('says "%s"', (summary, project, options) => {
    expect(gateOf(project, 'qg-2', 'SR-01', options)).toMatchObject({ summary, subject: { id: 'SR-01' } });
  });

  it('warns of results that only an exit code vouches for, where a gate rests on results', () => {
    const [passed] = runOf({ 'TC-01': 'pass' }).results;
    const options = { run: { results: [{ ...passed, suiteLevel: true }] } };
    const warns = (gate) =>
      gateOf(new SoundProject(), gate, undefined, options).summary.includes('1 result is');
    expect(['qg-0', 'qg-1', 'qg-2', 'qg-3'].filter(warns)).toEqual(['qg-1', 'qg-2']);
  });
});

it.each([
  ['TC-02 fail', /^Triage tells/, failing('TC-02')],
  ['TC-02 ', /^Make its result deterministic/, { more: [runOf({ 'TC-02': 'fail' })] }],
  ['TC-02 ', /^Check its automation.location/, failing('TC-02', 'missing')],
  ['TC-02 ', /^A skipped test/, failing('TC-02', 'skipped')],
  ['code', /^Commit your changes/, { run: { codeFingerprint: 'yesterday' } }],
  [
    'does not count. The working tree',
    /^Commit/,
    { run: { repositories: [{ commit: 'c0', clean: false }] } },
  ],
])('gives a blocker that says "%s" the next step %s', (message, next, options) => {
  expect(gateOf(new SoundProject(), 'qg-2', 'SR-01', options).blockers.at(-1)).toMatchObject({
    message: expect.stringContaining(message),
    next: expect.stringMatching(next),
  });
});

it.each([
  ['AT-01', 'positive'],
  ['AT-02', 'negative'],
])('without %s, names the %s half as lacking', (id, half) => {
  const { blockers } = gateOf(new SoundProject().remove(id), 'release');
  expect(blockers.map(({ message }) => message)).toEqual([
    expect.stringContaining(`has no ${half} acceptance`),
  ]);
});

it('takes QG-3 and QG-4 for optional, unless the manifest requires them', () => {
  const optionalIn = (project) => {
    const { subject } = trialFor(project);
    return ['qg-0', 'qg-2', 'qg-3', 'qg-4'].filter((gate) => isOptional(subject, gate));
  };
  const declared = (gates) => new SoundProject().set('manifest', 'quality-gates', gates);
  expect(optionalIn(new SoundProject().remove('manifest'))).toEqual(['qg-3', 'qg-4']);
  expect(optionalIn(declared({ 'qg-3': 'Required' }))).toEqual(['qg-4']);
  expect(optionalIn(declared({ 'qg-3': 'declared', 'qg-4': 'required' }))).toEqual(['qg-3']);
});

describe('QG-3', () => {
  it.each(['signed-by', 'signed-at'])('is not signed without %s', (field) => {
    const project = new SoundProject().set('ADAPT-001', `approval.architect-signature.${field}`);
    expect(unmet(gateOf(project, 'qg-3')).signature).toBe('failed');
  });

  it('passes a delta whose parent is frozen', () => {
    const project = new SoundProject()
      .copy('ADAPT-001', 'ADAPT-002')
      .set('ADAPT-002', 'parent-adapt', { id: 'ADAPT-001' })
      .set('ADAPT-001', 'status', 'frozen');
    expect(unmet(gateOf(project, 'qg-3', 'ADAPT-002')).parent).toBeUndefined();
  });
});

describe('QG-4', () => {
  it.each([
    ['98%', 98],
    ['-2.55 days', -2.55],
    ['+7', 7],
    ['12  km per day', 12],
    ['1,500', NaN],
    ['about 90', NaN],
    ['3 of 4', NaN],
  ])('reads the measurement %s as %s', (value, measured) => {
    expect(achievementOf({ fields: { 'business-outcome': { 'current-value': value } } }).measured).toBe(
      measured,
    );
  });

  it('rounds a share down, but not a binary fraction', () => {
    expect([0.7999, 0.8, 0.57, 1.001].map(percent)).toEqual(['79.9%', '80%', '57%', '100.1%']);
  });

  it('tells a lacking measurement from a lacking target', () => {
    const messageFor = (project) => gateOf(project, 'qg-4').blockers.at(-1).message;
    expect(messageFor(achieved('1.0', 'soon'))).toContain('has no measured value');
    expect(messageFor(achieved('1.0').set('BR-01', 'business-outcome.target-value'))).toContain('worked out');
  });

  it('still passes a goal that has been accepted', () => {
    expect(gateOf(achieved('1.0').set('BR-01', 'status', 'accepted'), 'qg-4').verdict).toBe('pass');
  });

  it.each([
    ['there is no set', (project) => project.remove('set'), 'failed'],
    [
      'its verification failed',
      (project) => project.set('set', 'verification.0.result', 'no pass'),
      'failed',
    ],
    ['a set N.0 does not say whether it is major', (project) => project.set('set', 'major'), undefined],
    [
      'it passed after a failure',
      (project) => project.set('set', 'verification', [{ result: 'fail' }, { result: 'Passed' }]),
      undefined,
    ],
  ])('judges the set where %s', (_, edit, status) => {
    expect(unmet(gateOf(edit(achieved('1.1')), 'qg-4', 'BR-01')).verified).toBe(status);
  });
});
