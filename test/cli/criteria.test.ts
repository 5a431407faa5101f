import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import {
  CORPUS,
  CRITERIA,
  fare,
  FLOW_GOAL,
  LYCEUM,
  plan,
  TASK,
  testFile,
  testOf,
  YOKE_UPSTREAM,
} from '../support/methods';
import { commitAll, git, scratchFolder, scratchRepository, writeFiles } from '../support/scratch';
import { commandLine } from './support';

it('takes a Lyceum bug from its repro to stale evidence', async () => {
  const folder = scratchRepository(LYCEUM);
  const { json, text } = commandLine(folder);
  const commit = (files) => commitAll(writeFiles(folder, files));
  git(folder, 'switch', '--quiet', '--create', 'work');
  commit({
    ...plan('bug', 'repro'),
    'test/repro.test.mjs': testFile(testOf('grace', 31, 0), testOf('paid', 45, 2)),
  });
  expect(await json('run', '--repro', 'grace')).toMatchObject({ code: 2, error: { code: 'consent-needed' } });
  await json('approve', 'testing');
  expect(await json('run', '--repro', 'paid')).toMatchObject({ code: 1, gate: { cleared: false } });
  expect(await text('run', '--repro', 'grace')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The repro gate of a1b2c3-fares is cleared.'),
  });

  commit({ 'fare.mjs': fare(31) });
  expect(await json('gate', 'verify')).toMatchObject({ code: 1, verdict: 'unknown' });
  await json('run');
  expect((await text('units')).stdout).toContain('repro: pass, verify: pass');
  commit({ 'fare.mjs': fare(32) });
  expect([
    (await json('check')).code,
    (await json('check', '--ci')).code,
    (await json('gate', 'close')).code,
  ]).toEqual([0, 1, 1]);
});

it('lists, signs off and reports the criteria of a corpus spec', async () => {
  const { json, text } = commandLine(scratchRepository(CORPUS));
  expect(await json('sign-off', 'AC-002', '--by', 'Editor')).toMatchObject({ code: 2 });
  await json('sign-off', 'AC-003', '--by', 'Editor');
  expect((await text('criteria')).stdout).toMatch(
    /manual: tone needs a reader → pass, witnessed\n\n1 of 3 criteria met/,
  );
  const { file } = await json('report', 'criteria', '--out', join(scratchFolder(), 'criteria.md'));
  expect(readFileSync(file, 'utf8')).toContain('| not-run | Its check has not been run. |');
});

it('plans, bundles, packs and reviews a flow criterion', async () => {
  const folder = scratchRepository(FLOW_GOAL);
  const { json, text } = commandLine(folder);
  expect((await text('plan', 'AC1')).stdout).toContain('Type: missing (suggested: ui, from "shows")');
  await json('plan', 'AC1', '--type', 'data', '--expected', 'prints "fare 0"');
  commitAll(folder);
  await json('approve', 'testing');
  await json('run');
  await json('bundle', 'AC1', '--not-tested', 'Midnight', '--limitations', 'One ride', '--negative', 'none');
  expect(await json('gate', 'verdict')).toMatchObject({
    code: 1,
    criteria: [{ id: 'AC1', verdict: 'NEEDS-HUMAN-REVIEW' }],
  });
  await json('bundle', 'review', 'AC1', 'pass', '--reason', 'No input', '--by', 'Lead');
  expect(await json('gate', 'verdict')).toMatchObject({ code: 0, verdict: 'pass' });

  const out = scratchFolder();
  await json('bundle', 'pack', '--out', out);
  expect(readdirSync(out)).toEqual(['bundle.md', 'criteria.md']);
  expect((await json('bundle', 'pack', '--out', out)).code).toBe(2);
});

it('drafts a yoke document, and ratifies it only on a decision', async () => {
  const folder = scratchRepository(YOKE_UPSTREAM);
  const { json, text } = commandLine(folder);
  const answers = join(scratchFolder(), 'answers.json');
  await json('draft', TASK, '--out', answers);
  expect(await json('draft', TASK, '--answers', answers)).toEqual({ code: 0, file: CRITERIA });
  expect((await text('ratify')).stdout).toMatch(
    /Binding statement[^]*Open questions[^]*approve-and-continue, approve, revise, reject/,
  );
  expect((await json('gate', 'ratify')).code).toBe(1);
  expect((await json('ratify', '--decision', 'reject', '--by', 'QA lead')).code).toBe(2);
  expect((await text('ratify', '--decision', 'approve-and-continue', '--by', 'QA lead')).stdout).toContain(
    'Choose its sensors',
  );
  expect((await json('gate', 'ratify')).code).toBe(0);
  expect(await json('sensors', 'AC-001-1', 'unit', '--by', 'QA lead')).toMatchObject({
    code: 0,
    sensors: ['unit'],
  });
});
