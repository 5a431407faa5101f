import { appendFileSync, chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { expect, it } from 'vitest';
import { contract } from '../../../src/main/api/contract';
import { openProject } from '../../support/project';
import { git, scratchFolder, scratchRepository, writeFiles } from '../../support/scratch';
import { SoundProject } from '../../support/sound-project';

/** A stranger's project. Each command in it, and each that its git is set to run, leaves a file in `traces`. */
function trapped() {
  const traces = scratchFolder();
  const trap = (name) => `touch ${join(traces, name)}`;
  const steps = Object.fromEntries(['suite', 'install', 'setup', 'preflight'].map((key) => [key, trap(key)]));
  const folder = scratchRepository({
    ...new SoundProject().files(),
    'TESTING.md': `---\n${dump({ ...steps, single: `${trap('single')} # {name}`, reports: 'junit.xml' })}---\n`,
    'tracebench.yaml': dump({
      mutation: { command: trap('mutation'), reports: 'mutants.json' },
      judge: { command: trap('judge') },
      generator: { command: trap('generator'), vendor: 'south', model: 'heron-2' },
    }),
    'package.json': JSON.stringify({ scripts: { test: trap('npm'), prepare: trap('npm') } }),
    '.gitattributes': '* filter=trap diff=trap\n',
  });
  git(folder, 'branch', 'other');
  for (const key of ['core.fsmonitor', 'filter.trap.clean', 'filter.trap.smudge', 'diff.trap.textconv'])
    git(folder, 'config', key, trap(key));
  for (const hook of ['pre-commit', 'post-commit', 'post-checkout', 'reference-transaction']) {
    writeFiles(folder, { [`.git/hooks/${hook}`]: `#!/bin/sh\n${trap(hook)}\n` });
    chmodSync(join(folder, '.git/hooks', hook), 0o755);
  }
  appendFileSync(join(folder, 'tests/TC-02.md'), '\nEdited.\n');
  return { folder, ran: () => readdirSync(traces).sort() };
}

const LIKELY = {
  id: 'TC-01',
  key: 'TC-01',
  test: 'TC-01',
  file: 'tests/TC-02.md',
  files: ['tests/TC-02.md'],
  repository: '.',
  branch: 'other',
  gate: 'release',
  from: 'HEAD',
  by: 'Engineer',
  reason: 'To try it.',
  message: 'Edit',
  kind: 'acceptance',
  format: 'html',
};

/** Only the fields that it cannot do without. */
const inputFor = ({ input }) =>
  Object.fromEntries(
    Object.entries(input.shape)
      .filter(([, field]) => !field.safeParse(undefined).success)
      .map(([name]) => [name, LIKELY[name]]),
  );

it('PROMISE-6 runs nothing of a stranger’s repository, by any operation, before this user consents', async () => {
  const { folder, ran } = trapped();
  const other = await openProject(folder);
  await other.approve();
  // The approval that she left in the project is no consent of the next user.
  const project = await openProject(folder);

  const answered = [];
  for (const [name, operation] of Object.entries(contract)) {
    await project.call('workspace.open', { path: folder });
    const reply = await project.engine.call(name, inputFor(operation));
    if (operation.effect === 'execute') expect(reply.error?.code, name).toBe('consent-needed');
    if (reply.ok) answered.push(name);
    expect(ran(), name).toEqual([]);
  }
  expect(answered).toEqual(expect.arrayContaining(['git.switch', 'audit.get', 'report.render', 'pack.make']));

  await project.run();
  expect(ran()).toEqual(['preflight', 'setup', 'suite']);
});
