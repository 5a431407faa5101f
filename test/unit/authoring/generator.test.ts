import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readSettings } from '../../../src/main/core/settings';
import { scratchFolder } from '../../support/scratch';
import { GENERATOR, generatorScript, hire } from './support';
import { authoring } from './workbench';

test('runs only with consent, and sees the pack but no way to the project', async () => {
  const look = `writeFileSync('seen.json', JSON.stringify({ files: readdirSync('.'), env: process.env, argv: process.argv, cwd: process.cwd() }));`;
  const { call, approve, folder, edit } = await authoring({ ...hire(GENERATOR), ...generatorScript(look) });
  await expect(call('authoring.generate')).rejects.toMatchObject({ code: 'consent-needed' });
  await approve();
  const link = join(scratchFolder(), 'link');
  symlinkSync(folder, link);
  vi.stubEnv('PATH', `${folder}/bin${delimiter}${process.env.PATH}`);
  vi.stubEnv('BY_LINK', link);
  vi.stubEnv('IN_OPTION', `--root=${folder}/src`);
  vi.stubEnv('NEIGHBOUR', `${folder}-2`);

  const review = await call('authoring.generate');
  expect(review).toMatchObject({ valid: true, tests: 6, model: 'heron-3', uncovered: [] });
  const {
    files,
    env: { NEIGHBOUR, ...env },
    ...rest
  } = JSON.parse(readFileSync(join(review.folder, 'seen.json'), 'utf8'));
  expect(files).toEqual(['AT-FORMAT.md', 'EFFECTIVE-TZ.md']);
  expect(NEIGHBOUR).toBe(`${folder}-2`);
  expect(JSON.stringify([env, rest])).not.toMatch(new RegExp(`${folder}|${link}`));
  expect(existsSync(rest.cwd)).toBe(false);

  edit('tracebench.yaml', 'node {script}', 'node {script} --other');
  await expect(call('authoring.generate')).rejects.toMatchObject({ code: 'consent-needed' });
});

test('all that a failing generator wrote is kept', async () => {
  const script = generatorScript(
    `writeFileSync('half.md', 'Half'); console.log('Out of credit'); process.exit(3);`,
  );
  const { call, approve } = await authoring({ ...hire(GENERATOR), ...script });
  await approve();
  const { message, next } = await call('authoring.generate').catch((failure) => failure);
  const kept = (name: string) => readFileSync(join(/kept in (\S+)\./.exec(next)[1], name), 'utf8');
  expect([message, kept('half.md'), kept('generator.log')]).toEqual([
    'The generator exited with 3.',
    'Half',
    'Out of credit\n',
  ]);
});

test('the primary model is refused before it is run', async () => {
  const { call, approve, engine } = await authoring({
    ...hire(GENERATOR.replace('heron-3', 'otter-1')),
    ...generatorScript(),
  });
  await approve();
  const events = [];
  engine.subscribe(({ type }) => events.push(type));
  await expect(call('authoring.generate')).rejects.toThrow('primary model');
  expect(events).not.toContain('run-started');
});

test.each([
  ['  command: node {script}', 'there is no `script`'],
  ['  command: node x\n  script: x', 'does not hold {script}'],
  ['  folder: tools', '`folder` is not a setting here'],
])('refuses the setting %j', (text, message) => {
  expect(() => readSettings({ path: 'tracebench.yaml', text: `generator:\n${text}\n` })).toThrow(message);
});
