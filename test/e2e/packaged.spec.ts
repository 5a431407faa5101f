import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { textOf } from '../support/documents';
import { missingNotices } from '../support/shipped';
import { button, expect, git, repository, test as base, verdict } from './steps';
import { environmentOf } from './support/built-app';
import { call } from './support/call';
import { appIn, fusesOf, pack, startPackaged } from './support/packaged-app';

const test = base.extend<{ page }, { app: ReturnType<typeof appIn> }>({
  app: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      // A release tests the very build that its installers hold.
      if (process.env.TRACEBENCH_TEST_DIST) return use(appIn(resolve(process.env.TRACEBENCH_TEST_DIST)));
      const dist = mkdtempSync(join(tmpdir(), 'tracebench-'));
      try {
        await pack(dist, 'dir');
        await use(appIn(dist));
      } finally {
        rmSync(dist, { recursive: true, force: true, maxRetries: 3 });
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  // On a machine with nothing else on it: the PATH is an empty folder.
  page: async ({ app, home, scratch }, use) => {
    const env = Object.entries(environmentOf(home)).filter(([name]) => name.toUpperCase() !== 'PATH');
    const running = await startPackaged(app.executable, { ...Object.fromEntries(env), PATH: scratch });
    try {
      await use(await running.page());
    } finally {
      await running.stop();
    }
  },
});

async function valueOf(page, name, input = {}) {
  const reply = await call(page, name, input);
  expect(reply.error).toBeUndefined();
  return reply.value;
}

test.describe('the packaged app', { tag: '@desktop-only' }, () => {
  test.describe.configure({ timeout: 600_000 });

  test('makes the demo, queries it, writes a PDF and guards its commits', async ({ page, home, cli }) => {
    const demo = join(home, 'lockers');
    await page.getByLabel('Demo folder').fill(demo);
    await button(page, 'Create demo').click();
    await expect(verdict(page)).toContainText('Not known yet', { timeout: 120_000 });

    const sql = "select id from nodes where id = 'AT-07'";
    expect(await valueOf(page, 'query.run', { sql, seconds: 600 })).toMatchObject({ rows: [['AT-07']] });

    const report = await valueOf(page, 'report.render', { kind: 'acceptance', format: 'pdf' });
    expect(await textOf(Buffer.from(report.base64, 'base64'), 'pdf')).toContain('AT-07');

    await valueOf(page, 'hooks.install');
    const status = await cli('hooks', 'status', '-C', demo, '--json');
    expect(JSON.parse(status.stdout)).toMatchObject({ repositories: [{ state: 'installed' }] });
    git(demo, 'commit', '--allow-empty', '-m', 'Change nothing');
    git(demo, 'rm', ':(glob)**/TC-10.md');
    expect(() => git(demo, 'commit', '-m', 'Drop a test')).toThrow('Tracebench refused this commit');
  });

  test("lends its own Node to a project's tests", async ({ page, scratch }) => {
    const path = repository(join(scratch, 'project'), {
      'TESTING.md': '---\nsuite: node version.cjs\nreports: junit.xml\n---\n',
      'version.cjs': 'console.log(`Node of Electron ${process.versions.electron}`);',
    });
    await valueOf(page, 'workspace.open', { path });
    await button(page, 'Run tests').first().click();
    await button(page, 'Allow and run').click();
    await expect(page.getByRole('log')).toContainText(/Node of Electron \d/, { timeout: 120_000 });
  });

  test('has its fuses set', async ({ app }) => {
    const fuses = await fusesOf(app.executable);
    expect(Object.keys(fuses).filter((name) => fuses[name])).toEqual([
      'RunAsNode',
      'EnableEmbeddedAsarIntegrityValidation',
      'OnlyLoadAppFromAsar',
    ]);
  });

  test('carries the licence and the notices', ({ app }) => {
    const read = (file) => readFileSync(join(app.resources, file), 'utf8');
    expect(read('LICENSE.txt')).toContain('MIT License');
    expect(missingNotices(read('THIRD-PARTY-NOTICES.txt'))).toEqual([]);
  });

  test('is never shipped around an Electron from a local folder', async ({ scratch }) => {
    await expect(pack(scratch, 'tar.gz')).rejects.toThrow('is never shipped');
  });
});
