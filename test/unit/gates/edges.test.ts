/** Cases in which one word of a gate decides. */
import { describe, expect, it } from 'vitest';
import { changesSince, currentSets, membersOf, setOver, wordingsOf } from '../../../src/main/core/gates/sets';
import { assessed } from '../../support/assessment';
import { artifact, setRecord } from '../../support/renar';
import { SoundProject } from '../../support/sound-project';
import { gateOf, unmet } from './support';

const messagesOf = ({ blockers }) => blockers.map(({ message }) => message).join('\n');

describe('a backward finding', () => {
  const signature = { 'signed-by': 'Architect', 'signed-at': '2026-03-01T09:00:00Z' };
  const decision = (status) => ({
    status,
    'tz-ref': 'TZ-2026-001',
    decisions: [{ number: '§1', statement: 'A ride starts at the dock.' }],
    'vendor-signature': signature,
    'client-signature': { ...signature, 'signed-by': 'Client' },
  });

  it.each([
    ['resolved', 'ACTZ-001 §1', undefined],
    ['frozen', 'ACTZ-001 §1', undefined],
    ['answered', 'ACTZ-001 §1', 'failed'],
    ['resolved', 'ACTZ-001', 'failed'],
    ['resolved', 'ACTZ-002 §1', 'failed'],
    ['resolved', 'ACTZ-001 §1, ACTZ-002 §1', 'failed'],
  ])('that is %s, by %s, leaves QG-3 %s', (status, decidedIn, expected) => {
    const project = new SoundProject()
      .add('ACTZ-001', decision('signed'))
      .add('ACTZ-002', decision('draft'))
      .section(
        'ADAPT-001',
        'Backward findings',
        `### B-001: gap — Start\n\nStatus: ${status}\nDecided in: ${decidedIn}`,
      );
    expect(unmet(gateOf(project, 'qg-3')).findings).toBe(expected);
  });
});

describe('the dry run of QG-1', () => {
  const dryRun = (project) => unmet(gateOf(project, 'qg-1', 'TC-01', { run: null }))['dry-run'];

  it.each([
    ['manual-pending-until', '2099-01-01'],
    ['manual-pending-reason', 'The dock is not built yet.'],
  ])('is not excused by %s alone', (field, value) => {
    const project = new SoundProject().set('TC-01', 'automation.status', 'manual-pending');
    expect(dryRun(project.set('TC-01', `automation.${field}`, value))).toBe('unknown');
  });

  it('is not shown by a failure that a person typed', () => {
    const project = new SoundProject().set('TC-01', 'last-run', { date: '2026-04-01', result: 'fail' });
    const facts = { provenanceOf: () => ({ standing: 'unconfirmed', reason: 'A person wrote it.' }) };
    expect(unmet(gateOf(project, 'qg-1', 'TC-01', { run: null, facts }))['dry-run']).toBe('unknown');
  });
});

describe('a task', () => {
  const unbound = (project, id) => project.set(id, 'verifies-tr').set(id, 'verifies-claims');

  it('with no tests of its own answers for the pairs of its parent', () => {
    const project = unbound(new SoundProject(), 'TC-01').remove('TC-02').set('TC-01', 'paired-with');
    expect(messagesOf(gateOf(project, 'qg-2', 'TR-01'))).toContain('SR-01#1 has no negative test.');
  });

  it('is not paired by tests of another requirement', () => {
    const project = unbound(unbound(new SoundProject(), 'TC-01'), 'TC-02').set(
      'TC-06',
      'verifies-tr',
      'TR-01',
    );
    expect(messagesOf(gateOf(project, 'qg-2', 'TR-01'))).toContain('name no statement of its parent');
  });

  it('has no use of an obsolete test', () => {
    const project = new SoundProject().set('TC-02', 'status', 'obsolete');
    expect(unmet(gateOf(project, 'qg-0', 'TR-01')).criteria).toBe('failed');
  });

  it('needs a parent that exists and is in force', () => {
    const orphan = new SoundProject().set('TR-01', 'parent', { id: 'SR-09' });
    expect(messagesOf(gateOf(orphan, 'qg-0', 'TR-01'))).toContain('TR-01 rests on nothing that exists.');
    const retired = new SoundProject().set('SR-01', 'status', 'deprecated');
    expect(messagesOf(gateOf(retired, 'qg-0', 'TR-01'))).toContain('SR-01 is no longer in force.');
  });

  it('is judged with the whole project in v1.0 only', () => {
    const judged = (edition) => gateOf(new SoundProject(edition).set('TR-01', 'status', 'draft'), 'qg-2');
    expect([judged('1.0').verdict, judged('1.1').verdict]).toEqual(['fail', 'pass']);
  });
});

it('fails QG-2 for a test that is paired with none that exists', () => {
  const project = new SoundProject().set('TC-01', 'paired-with', ['TC-06']);
  expect(unmet(gateOf(project, 'qg-2', 'SR-01')).pairs).toBe('failed');
});

it('keeps QG-4 unknown, not failed, while QG-2 is', () => {
  const project = new SoundProject().set('BR-01', 'status', 'verified');
  expect(unmet(gateOf(project, 'qg-4', 'BR-01', { run: null }))['still-verified']).toBe('unknown');
});

it('releases nothing by acceptance tests that have no contract', () => {
  const project = new SoundProject().remove('TZ-2026-001');
  expect(unmet(gateOf(project, 'release'))).toEqual({ 'something-to-judge': 'unknown' });
});

it('releases nothing without ATs while a test may have lost its requirement', () => {
  const project = new SoundProject()
    .remove('AT-01', 'AT-02')
    .testCase('TC-21', 'SR-10', 1, { 'paired-with': ['TC-01'] });
  expect(messagesOf(gateOf(project, 'release'))).toContain('Not every test of SR-01 may be known.');
});

describe('set versions', () => {
  const node = (scope, version, fields = {}) => {
    const [record] = assessed(setRecord(version, {}, fields)).graph.nodes;
    return { ...record, scope };
  };
  const member = (id, scope, fields = {}) => ({ ...assessed(artifact(id, fields)).graph.node(id), scope });
  const [inner, older, outer] = [node('depot.dock', '1.0'), node('depot', '1.9'), node('depot', '1.10')];
  const [fare, lock] = [member('SR-01', 'depot'), member('SR-02', 'depot.dock.lock')];
  const graph = {
    nodes: [inner, older, outer, fare, lock, member('SR-03', 'depot', { status: 'deprecated' })],
  };

  it('are the latest of each scope, outermost first', () => {
    expect(currentSets(graph)).toEqual([outer, inner]);
  });

  it('govern what is in force below them, as far as the next', () => {
    expect([fare, lock, member('SR-04', 'other')].map((one) => setOver(one, [outer, inner]))).toEqual([
      outer,
      inner,
      outer,
    ]);
    expect([membersOf(graph, 'depot'), membersOf(graph, 'depot.dock')]).toEqual([[fare], [lock]]);
    expect(membersOf({ nodes: [fare, lock] }, undefined)).toEqual([fare, lock]);
  });

  it('tell an edited field from an addition and a removal', () => {
    const [edited, added] = [member('SR-01', 'depot', { priority: 'could' }), member('SR-05', 'depot')];
    const asIs = (text) => text;
    expect(changesSince(wordingsOf([fare, lock], asIs), [edited, added], asIs)).toEqual({
      added: new Set([added]),
      changed: new Set([edited]),
      removed: [{ scope: 'depot.dock.lock', id: 'SR-02' }],
    });
  });
});
