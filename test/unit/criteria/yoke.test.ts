import { describe, expect, it } from 'vitest';
import { CRITERIA, fare, ratified, TASK, YOKE, YOKE_UPSTREAM } from '../../support/methods';
import { git } from '../../support/scratch';
import { opened } from './support';

const [PRD, TECH_SPEC] = [`.yoke/prds/${TASK}.md`, `.yoke/specs/${TASK}.md`];
const by = 'QA lead';

async function decide(project, decision: string, more = {}) {
  const { key, sha256 } = await project.ask('ratification.get');
  return project.ask('ratification.decide', { id: key, sha256, decision, by, ...more });
}

describe('ratifying', () => {
  it('writes only the headers, and holds until the content changes', async () => {
    const project = await opened(YOKE);
    expect(await project.verdict('ratify')).toBe('fail');
    await decide(project, 'approve');
    expect(project.read(CRITERIA).replace(/at: \d{4}-.*Z$/m, 'at: 2026-03-02T10:00:00Z')).toBe(ratified());
    project.edit(CRITERIA, '- [ ]', '- [x]');
    expect(await project.verdict('ratify')).toBe('pass');
    project.edit(CRITERIA, '30 minutes', '20 minutes');
    expect(await project.blockers('ratify')).toBe(`${TASK} has changed since ${by} ratified it.`);
    await decide(project, 'approve');
    expect(await project.verdict('ratify')).toBe('pass');
  });

  it('believes a header only with the commit that brought it', async () => {
    const project = await opened(YOKE);
    project.write({ [CRITERIA]: ratified() });
    expect(await project.verdict('ratify')).toBe('unknown');
    project.commit();
    expect(await project.verdict('ratify')).toBe('pass');
    project.commit({ [CRITERIA]: ratified().replace('30 minutes', '20 minutes') });
    expect(await project.rules()).toEqual(['error yoke-ratification-outdated']);
  });

  it('is refused for a pool that does not resolve, and for a text other than the one shown', async () => {
    const project = await opened(YOKE);
    const { key, sha256 } = await project.ask('ratification.get');
    project.edit(CRITERIA, '- tone', '- smoke');
    await expect(
      project.ask('ratification.decide', { id: key, sha256, decision: 'approve', by }),
    ).rejects.toThrow('since it was shown');
    await expect(decide(project, 'approve')).rejects.toThrow('The sensor smoke has no file');
  });

  it('records a revision with its feedback, and a rejection that no header undoes', async () => {
    const project = await opened(YOKE);
    await expect(decide(project, 'revise')).rejects.toThrow('needs feedback');
    await decide(project, 'revise', { feedback: 'Add long rides.' });
    expect(await project.blockers('ratify')).toContain('Add long rides.');
    await decide(project, 'reject');
    expect(project.read(CRITERIA)).toContain('> Status: rejected\n');
    project.commit({ [CRITERIA]: ratified().replace('2026-03-02T', '2999-03-02T') });
    expect(await project.blockers('ratify')).toBe(`${by} rejected ${TASK}.`);
  });
});

it('evaluates a criterion only after its Done, by the sensors chosen for it', async () => {
  const project = await opened({ ...YOKE, [CRITERIA]: ratified().replace('- [ ]', '- [x]') });
  await expect(project.ask('sensors.choose', { id: 'AC-001-1', sensors: ['smoke'], by })).rejects.toThrow(
    'does not have smoke',
  );
  await project.ask('sensors.choose', { id: 'AC-001-1', sensors: ['unit', 'tone'], by });
  await project.ask('sensors.choose', { id: 'FR-1', sensors: ['tone'], by });
  await expect(project.run()).rejects.toThrow('only after US-001/done passes');
  await expect(project.ask('check.sign-off', { id: 'AC-001-1', by })).rejects.toThrow(
    'only after US-001/done passes',
  );

  for (const id of ['US-001', 'AC-001-1', 'FR-1']) await project.ask('check.sign-off', { id, by });
  expect(await project.verdict('verify')).toBe('unknown');
  await project.run();
  expect(await project.verdict('verify')).toBe('pass');

  await project.ask('check.sign-off', { id: 'US-001', by, result: 'fail' });
  expect(await project.row('AC-001-1')).toMatchObject({ state: 'unconfirmed', met: false });
  project.commit({ 'fare.mjs': fare(20) });
  await project.ask('check.sign-off', { id: 'US-001', by });
  await project.run();
  expect((await project.row('AC-001-1')).state).toBe('failed');
});

it('leaves a legacy contract read-only', async () => {
  const project = await opened({
    '.yoke/acceptance-contracts/old.md': '### Scenario 1 — Pay\nSensors: [lint]\n',
  });
  await expect(project.ask('ratification.get', { id: 'old' })).rejects.toThrow('read-only');
  await expect(project.ask('sensors.choose', { id: 'Scenario-1', sensors: [], by })).rejects.toThrow(
    'read-only',
  );
});

describe('the guided flow', () => {
  const start = (project) => project.ask('draft.start', { task: TASK });

  it.each([
    [{ [`.yoke/fixes/${TASK}.md`]: '> Status: approved\n' }, 'only one may'],
    [{ [PRD]: YOKE_UPSTREAM[PRD].replace('approved', 'draft') }, `${PRD} is not approved`],
    [{ [TECH_SPEC]: '# Spec\n\n## Notes\n\n> Status: approved\n' }, `${TECH_SPEC} is not approved`],
  ])('stops at the pre-flight (%#)', async (files, problem) => {
    const project = await opened({ ...YOKE_UPSTREAM, ...files });
    expect(await start(project)).toMatchObject({
      problems: [expect.stringContaining(problem)],
      proposal: undefined,
    });
    await expect(
      project.ask('draft.write', { task: TASK, draft: { title: '', stories: [] } }),
    ).rejects.toThrow(problem);
  });

  it('keeps the summary to 25 lines, and finds unclear what the spec does not cover', async () => {
    const goals = Array.from({ length: 40 }, (_, at) => `- Goal ${at}`).join('\n');
    const project = await opened({
      ...YOKE_UPSTREAM,
      [PRD]: YOKE_UPSTREAM[PRD].replace('- Short rides are free', goals),
      [TECH_SPEC]: YOKE_UPSTREAM[TECH_SPEC].replace('`unit`', '`smoke`').replace('- [ ]', '-'),
    });
    const { summary, clarity } = (await start(project)).proposal;
    expect(summary).toHaveLength(25);
    expect(summary.filter((line) => !line.startsWith('- Goal'))).toEqual([
      ...['Problem', '- Riders overpay.', 'Goals', '- And 23 more.', 'Non-goals', '- Season tickets'],
      ...['Architecture', '- One function gives the fare.'],
    ]);
    expect(clarity.map(({ clear }) => clear)).toEqual([false, false, false]);
  });

  it('pushes back, then writes a draft that can be ratified, and nothing else', async () => {
    const project = await opened(YOKE_UPSTREAM);
    const { draft, clarity } = (await start(project)).proposal;
    expect(clarity.map(({ clear }) => clear)).toEqual([true, true, true]);
    const withCriteria = (...criteria) => ({
      task: TASK,
      draft: { ...draft, stories: [{ ...draft.stories[0], criteria }] },
    });
    await expect(project.ask('draft.write', withCriteria('Paying works correctly'))).rejects.toThrow(
      'cannot be observed',
    );
    await expect(project.ask('draft.write', withCriteria('The fare function exists.'))).rejects.toThrow(
      'both Done and a criterion',
    );
    await expect(
      project.ask('draft.write', { task: TASK, draft: { ...draft, pool: ['unit (mandatory)'] } }),
    ).rejects.toThrow('bare id');

    await project.ask('draft.write', { task: TASK, draft: { ...draft, openQuestions: ['Night rides?'] } });
    expect(git(project.folder, 'status', '--porcelain', '-uall')).toBe(`?? ${CRITERIA}`);
    expect(await project.ask('ratification.get')).toMatchObject({
      blockers: [],
      standing: { state: 'draft' },
      openQuestions: [{ text: 'TODO: Night rides?' }],
    });
    await expect(project.ask('draft.write', { task: TASK, draft })).rejects.toMatchObject({
      code: 'already-exists',
    });
  });
});
