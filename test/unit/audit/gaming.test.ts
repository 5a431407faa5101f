import { expect, it } from 'vitest';
import { actz, artifact } from '../../support/renar';
import { APPROVED, BODY, fare, started, TC, testCase } from './support';

it('finds results written by hand, under the settings that held before', async () => {
  const { commit, edited, ran, found } = await started();
  ran('fail');
  const typed = ran('pass', TC, 'Developer');
  const red = commit(
    testCase('TC-02', { 'red-history': { 'fixing-run': { date: '2026-03-02', result: 'fail' } } }),
  );
  const appointed = commit(
    { 'tracebench.yaml': 'runners: [Builder]\n', ...edited(TC, 'run-ref: r', 'run-ref: x') },
    'CI',
    'Builder',
  );
  ran('pass', TC, 'Builder');
  expect(await found()).toEqual([
    ['error', 'result-by-hand', 'TC-01', typed],
    ['error', 'result-by-hand', 'TC-02', red],
    ['warning', 'runners-changed', '', appointed],
    ['error', 'result-by-hand', 'TC-01', appointed],
  ]);
});

it('finds a record edited or removed, but not one reformatted', async () => {
  const { commit, git, found } = await started();
  const [one, two] = ['.tracebench/waivers/1.json', '.tracebench/waivers/2.json'];
  commit({ [one]: '{"a":1,"b":2}', [two]: '{"a":2}' });
  commit({ [one]: '{\r\n  "b": 2,\r\n  "a": 1\r\n}\r\n' });
  const edited = commit({ [one]: '{"a":1,"b":3}' });
  git('rm', two);
  const removed = commit();
  expect(await found()).toEqual([edited, removed].map((oid) => ['error', 'record-altered', '', oid]));
  commit({ [two]: '{"a":2}' });
  expect((await found()).map(([severity]) => severity)).toEqual(['error', 'info']);
});

it('finds a test deleted, an id reused and an obsolete test edited', async () => {
  const { commit, edited, weakened, git, found } = await started({
    ...testCase(),
    ...testCase('TC-02'),
    ...testCase('TC-03', { status: 'draft' }),
  });
  git('rm', TC);
  const deleted = commit();
  const reused = commit(testCase('TC-01', { title: 'Another' }, '## Pass criterion\n\nIt opens.\n'));
  const retired = commit(
    edited('tests/TC-02.md', 'status: ready', 'status: obsolete\nobsoleted-date: 2026-05-01'),
  );
  commit(edited('tests/TC-02.md', 'status:', 'replaced-by: TC-04\nstatus:'));
  const touched = commit(weakened('tests/TC-02.md'));
  const revived = commit(edited('tests/TC-02.md', 'status: obsolete', 'status: ready'));
  git('rm', 'tests/TC-03.md');
  const draft = commit();
  expect(await found()).toEqual([
    ['error', 'test-deleted', 'TC-01', deleted],
    ['error', 'id-reused', 'TC-01', reused],
    ['info', 'retired-without-cause', 'TC-02', retired],
    ['error', 'obsolete-test-edited', 'TC-02', touched],
    ['error', 'obsolete-test-edited', 'TC-02', revived],
    ['warning', 'test-deleted', 'TC-03', draft],
  ]);
});

it('finds a signed document altered, and lets its lifecycle go on', async () => {
  const adapt = '## Summary\n\nA ride.\n\n## Derived-artifacts table\n\nSR-01\n';
  const { commit, edited, git, found } = await started({
    ...actz('ACTZ-001', '2026-03-05'),
    ...artifact('AR-001', { status: 'issued', verdict: 'findings-present' }),
    ...artifact('ADAPT-001', { status: 'draft' }, adapt),
  });
  commit(artifact('ADAPT-001', { status: 'approved' }, adapt.replace('A ride', 'A hire')));
  commit(
    artifact(
      'ADAPT-001',
      { status: 'frozen' },
      adapt.replace('A ride', 'A\n**hire**').replace('SR-01', 'SR-02'),
    ),
  );
  commit(edited('actz/ACTZ-001.md', 'status: signed', 'status: superseded\nsuperseded-by: ACTZ-002'));
  const altered = [
    ['TZ-2026-001', commit(edited('tz/TZ-2026-001.md', 'half hour', 'minute'))],
    ['ACTZ-001', commit(edited('actz/ACTZ-001.md', 'per ride', 'per day'))],
    ['ADAPT-001', commit(edited('adapt/ADAPT-001.md', 'frozen', 'draft'))],
    ['ADAPT-001', commit(edited('adapt/ADAPT-001.md', 'hire', 'walk'))],
    ['AR-001', git('rm', 'ar/AR-001.md') && commit()],
  ];
  expect(await found()).toEqual(altered.map((one) => ['error', 'signed-document-altered', ...one]));
});

it('finds a baseline or a dataset changed without its approval or its review', async () => {
  const [png, data] = ['tests/baselines/a.png', 'tests/data.jsonl'];
  const examples = (count: number) => ({ [data]: '{}\n'.repeat(count) });
  const { commit, edited, git, found, project } = await started({
    ...testCase('TC-01', { 'tc-type': 'ux', baseline: { artifact: 'baselines/a.png' } }),
    ...testCase('TC-02', {
      'tc-type': 'eval',
      baseline: { artifact: 'data.jsonl', 'metric-thresholds': { f1: 0.9 } },
    }),
    [png]: 'one',
    ...examples(10),
  });
  const signed = '[baseline-update] Update\n\nApproved-by: Architect';
  commit({ [png]: 'two' }, signed);
  const own = commit({ [png]: 'three' }, signed, 'Architect');
  git('mv', png, 'tests/baselines/b.png');
  commit(edited(TC, 'a.png', 'b.png'));
  const repointed = commit({ ...edited(TC, 'b.png', 'c.png'), 'tests/baselines/c.png': 'four' });
  commit({ [data]: '{}\r\n'.repeat(10) });
  const unreviewed = commit(examples(30), `${signed}\nDataset-change: More\nSpot-checked: 2 of 20`);
  commit(examples(40), `${signed}\nDataset-change: More\nSpot-checked: 4 of 40`);
  project.write(examples(50));
  await project.ask('baseline.approve', {
    test: 'TC-02',
    by: 'Tester',
    reason: 'More',
    change: 'Ten more',
    checked: 5,
  });
  commit({}, '[baseline-update] More');
  const lowered = commit(edited('tests/TC-02.md', '0.9', '0.5'));
  expect(await found()).toEqual([
    ['error', 'baseline-changed', 'TC-01', own],
    ['error', 'baseline-changed', 'TC-01', repointed],
    ['error', 'dataset-unreviewed', 'TC-02', unreviewed],
    ['error', 'criterion-changed', 'TC-02', lowered],
  ]);
});

it('finds a test frozen after its implementation, or made by its author or its model', async () => {
  const provenance = { 'ai-provenance': { 'generated-by': 'north-finch-4@2026-03-01' } };
  const { commit, edited, found } = await started({
    ...testCase('TC-01', { status: 'draft', 'verifies-tr': 'TR-01' }),
    ...testCase('TC-02', provenance),
    ...testCase('TC-03'),
    ...testCase('TC-04', provenance),
  });
  commit(fare(1), 'Work\n\nTask: TR-01');
  const late = commit(edited(TC, 'draft', 'ready'), 'Freeze', 'Tester');
  const model = commit(fare(2), 'Do TC-02\n\nCo-authored-by: Finch 4 <finch@north.test>');
  const person = commit(fare(3), 'Do TC-03', 'Tester');
  commit(fare(4), 'Do TC-04, not TC-030\n\nGenerated-by: south-heron-2', 'Tester');
  expect(await found()).toEqual([
    ['error', 'frozen-late', 'TC-01', late],
    ['error', 'same-author', 'TC-02', model],
    ['warning', 'same-author', 'TC-03', person],
  ]);
});

it('finds a structural test edited until it passed, unless its SPEC changed', async () => {
  const automation = { kind: 'static', location: 'fare.test.mjs::free' };
  const { commit, edited, weakened, ran, found } = await started({
    ...artifact('SPEC-ARCH-01', {}, 'A zone MUST NOT import another.\n'),
    ...testCase('TC-01', { verifies: ['SPEC-ARCH-01'], automation }, BODY),
  });
  const turn = (files: () => Record<string, string>, message?: string) => {
    ran('fail');
    const oid = commit(files(), message);
    ran('pass');
    return oid;
  };
  const code = turn(() => edited('fare.test.mjs', '  assert.equal(fare(), 0);\n', ''));
  const text = turn(weakened, APPROVED);
  turn(() => ({
    ...edited('specs/arch/SPEC-ARCH-01.md', 'another', 'the dock'),
    ...edited(TC, 'Ride', 'Scan'),
  }));
  turn(() => fare(0));
  expect(await found()).toEqual([code, text].map((oid) => ['error', 'structural-test-edited', 'TC-01', oid]));
});

it('PROMISE-5 warns of lost assertions and of a skip', async () => {
  const { commit, edited, found } = await started();
  const lost = commit(edited('fare.test.mjs', '  assert.equal(fare(), 0);\n', ''));
  const skipped = commit(edited('fare.test.mjs', "test('free'", "test.skip('free'"));
  expect(await found()).toEqual([
    ['warning', 'assertions-lost', 'TC-01', lost],
    ['warning', 'skip-added', 'TC-01', skipped],
  ]);
});
