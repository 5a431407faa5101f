import { describe, expect, it } from 'vitest';
import { BUNDLE, fare, FLOW, FLOW_GOAL, FLOW_PLAN, GOAL } from '../../support/methods';
import { opened } from './support';

const ANSWERS = { notTested: 'Midnight', limitations: 'One ride', negative: '31 minutes are charged' };
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const verdictOf = async (project) => {
  const [{ verdict, reasons }] = (await project.gate('verdict')).criteria;
  return [verdict, ...reasons].join(' ');
};

async function afterRun(files) {
  const project = await opened(files);
  await project.run();
  return project;
}

it('goes from a bare goal through the plan and the bundle to a pass, and never writes the goal', async () => {
  const project = await opened(FLOW_GOAL);
  expect(await project.blockers('plan')).toBe('issue-7#AC1 lacks its type and expected evidence.');
  await expect(project.ask('flow.plan', { id: 'AC1', command: 'true' })).rejects.toThrow(
    'The goal sets the command',
  );
  await project.ask('flow.plan', {
    id: 'AC1',
    type: 'data',
    expected: 'prints "fare 0"',
    notPromised: 'Refunds',
  });
  expect(await project.verdict('plan')).toBe('pass');
  project.commit();
  await project.run();
  expect(await verdictOf(project)).toBe('FAIL The evidence bundle has no entry for it.');

  await project.ask('bundle.write');
  expect(await verdictOf(project)).toContain('FAIL "What was NOT tested" is blank.');
  await expect(project.ask('bundle.write', { answers: { limitations: 'n/a' } })).rejects.toThrow(
    '"N/A" is refused',
  );
  await project.ask('bundle.write', { id: 'AC1', answers: ANSWERS });
  expect(await verdictOf(project)).toBe('PASS');
  expect(project.read(BUNDLE)).toContain(
    '- **Evidence**:\n  ```\n  fare 0\n  ```\n- **What the criterion does NOT promise**:\n  - Season tickets\n  - Refunds\n',
  );
  expect(project.read(GOAL)).toBe(FLOW_GOAL[GOAL]);
  expect(await project.verdict('release')).toBe('pass');

  project.commit({ 'fare.mjs': `// later\n${fare()}` });
  expect(await verdictOf(project)).toMatch(/^NEEDS-HUMAN-REVIEW Its result is stale/);
});

it('fails a command that exits with 0 and prints the wrong thing, whatever the goal says', async () => {
  const project = await afterRun({
    ...FLOW,
    'fare.mjs': fare(20),
    [GOAL]: FLOW[GOAL].replace('active', 'achieved'),
  });
  expect(await verdictOf(project)).toBe('FAIL The command did not print "fare 0".');
  await expect(
    project.ask('bundle.review', { id: 'AC1', verdict: 'PASS', rationale: 'Fine', by: 'Lead' }),
  ).rejects.toThrow('No review can pass');
});

it('holds a release back while the plan is incomplete', async () => {
  const project = await afterRun({ ...FLOW, [FLOW_PLAN]: FLOW[FLOW_PLAN].replace(/Expected.*\n/, '') });
  expect(await project.blockers('release')).toContain('lacks its expected evidence');
});

it('calls no criterion met that a review has failed', async () => {
  const project = await afterRun(FLOW);
  expect((await project.row('AC1')).met).toBe(true);
  await project.ask('bundle.review', { id: 'AC1', verdict: 'FAIL', rationale: 'Wrong till.', by: 'Lead' });
  expect(await project.row('AC1')).toMatchObject({
    met: false,
    state: 'unconfirmed',
    missing: [{ text: expect.stringContaining('Wrong till.') }],
  });
});

it('passes a command that is meant to refuse', async () => {
  const project = await afterRun({
    ...FLOW,
    'price.mjs': 'process.exit(3);\n',
    [FLOW_PLAN]: FLOW[FLOW_PLAN].replace(/exits 0.*/, 'exits non-zero'),
  });
  expect(await verdictOf(project)).toBe('PASS');
});

it('shows a change of the expected evidence in a comparison', async () => {
  const project = await opened(FLOW);
  project.edit(FLOW_PLAN, '"fare 0"', '"fare"');
  expect((await project.ask('compare.get', { from: 'HEAD' })).changed).toMatchObject([
    { id: 'AC1/command', fields: ['expected evidence'] },
  ]);
});

it('fails a criterion with no evidence at all', async () => {
  expect(await verdictOf(await opened(FLOW))).toMatch(/^FAIL There is no evidence/);
});

it('takes "none" for an answer, and no negative case for a gap that only a person settles', async () => {
  const project = await afterRun(FLOW);
  await project.ask('bundle.write', { answers: { limitations: 'none' } });
  expect(await verdictOf(project)).toBe('PASS');
  await project.ask('bundle.write', { answers: { negative: 'none' } });
  expect([await verdictOf(project), await project.verdict('verdict')]).toEqual([
    expect.stringContaining('which is a gap'),
    'unknown',
  ]);
  await project.ask('bundle.review', {
    id: 'AC1',
    verdict: 'PASS',
    rationale: 'It takes no input.',
    by: 'Lead',
  });
  expect(await verdictOf(project)).toBe('PASS Lead says PASS: It takes no input.');
  await project.ask('bundle.write', { answers: { notTested: 'Anything else' } });
  expect(await verdictOf(project)).toMatch(/^NEEDS-HUMAN-REVIEW/);
});

it('needs a screenshot of a ui criterion, and someone to look at it', async () => {
  const project = await afterRun({ ...FLOW, [FLOW_PLAN]: FLOW[FLOW_PLAN].replace('behavioral', 'ui') });
  expect(await verdictOf(project)).toContain('FAIL "Visual analysis" has no screenshot.');
  const shot = { id: 'AC1', viewport: '../800x600', result: 'PASS', observed: 'A zero' };
  await expect(project.ask('bundle.attach', { ...shot, image: btoa('text') })).rejects.toThrow(
    'neither a PNG',
  );
  await project.ask('bundle.attach', { ...shot, image: PNG });
  expect(await verdictOf(project)).toBe(
    'NEEDS-HUMAN-REVIEW Someone must look at .decisions/issue-7-screenshots/1--800x600.png.',
  );
  await project.ask('bundle.attach', { ...shot, image: PNG, result: 'FAIL' });
  expect(await verdictOf(project)).toMatch(/^FAIL The analysis/);
});

it('changes only the section meant in a bundle with headings, whatever is typed', async () => {
  const before =
    '# Evidence Bundle — Issue #7\n\nA note.\n\n## Criterion 1: The till shows a fare of 0 for 30 minutes.\n\n### Type\n\nbehavioral\n\n### Verification command\n\n```bash\nnode price.mjs 30\n```\n\n### Does NOT promise\n\n- Season tickets\n\n### What was NOT tested\n\nOld\n\n---\n\n## Afterword\n';
  const project = await opened({ ...FLOW, [BUNDLE]: before.replaceAll('\n', '\r\n') });
  await project.ask('bundle.write', { answers: { notTested: 'New\n## Criterion 2: forged' } });
  expect(project.read(BUNDLE)).toBe(
    before.replace('Old', 'New\n\\## Criterion 2: forged').replaceAll('\n', '\r\n'),
  );
  expect(await verdictOf(project)).toContain('"Risk map coverage" is missing.');
});

describe('the judge', () => {
  const judged = (answer: object) => ({
    ...FLOW,
    [FLOW_PLAN]: `${FLOW[FLOW_PLAN].replace('"fare 0"', '"fare 0", in a friendly tone')}\n# SECRET planning notes\n`,
    [BUNDLE]: `SECRET preamble\n\n${FLOW[BUNDLE]}\n\`\`\`\ndiff --git a/x b/x\n@@ -1 +1 @@\n-SECRET old\n+SECRET new\n\`\`\`\n\n## Self-review\n\nSECRET\n`,
    '.decisions/issue-7.md': 'SECRET journal',
    '.decisions/issue-7-holdout.md': 'No conflict.',
    'tracebench.yaml': 'judge:\n  command: node judge.mjs\n',
    'judge.mjs': `import fs from 'node:fs';
const { TRACEBENCH_JUDGE_INPUT: input, TRACEBENCH_JUDGE_REPORT: report } = process.env;
const rationale = fs.readdirSync(input).join(' ');
fs.writeFileSync(report, JSON.stringify({ criteria: [{ id: 'AC1', rationale, ...${JSON.stringify(answer)} }] }));\n`,
  });

  it('is given criteria, bundle and holdout output alone, and settles what needs a reader', async () => {
    const project = await afterRun(judged({ verdict: 'PASS' }));
    const pack = (await project.ask('bundle.pack')).files.map(({ content }) => atob(content)).join('\n');
    expect(pack).not.toContain('SECRET');
    for (const text of ['friendly tone', 'Rides over midnight', '```\nfare 0', 'No conflict.'])
      expect(pack).toContain(text);
    expect(await verdictOf(project)).toMatch(/^NEEDS-HUMAN-REVIEW No machine can check/);
    await project.ask('bundle.judge');
    expect(await verdictOf(project)).toBe('PASS The judge says PASS: bundle.md criteria.md holdout.md');
  });

  it('cannot pass a criterion whose evidence is incomplete', async () => {
    const project = await afterRun(judged({ verdict: 'PASS' }));
    await project.ask('bundle.write', { answers: { limitations: '' } });
    expect((await project.ask('bundle.judge')).criteria[0].verdict).toBe('FAIL');
  });

  it('is not believed when it answers out of form', async () => {
    const project = await afterRun(judged({ verdict: 'fine' }));
    await expect(project.ask('bundle.judge')).rejects.toThrow('no single valid verdict on AC1');
  });
});

it('says that a goal could not be read, rather than leave its criteria out', async () => {
  const project = await afterRun({ ...FLOW, '.flow/goals/issue-8.goal.yaml': 'objective:\n\toutcome: x\n' });
  expect(await project.ask('criteria.get')).toMatchObject({
    tally: '1 of 1 criterion met, and 1 file could not be read',
    unreadable: [{ file: '.flow/goals/issue-8.goal.yaml', line: 2 }],
  });
});
