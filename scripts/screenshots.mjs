/** Redraws the pictures in docs/images from the built app, on a fresh demo after a real run. */
import { mkdtempSync, rmSync } from 'node:fs';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { launchChromium } from './browsers.mjs';
import { fail, ROOT } from './setup.mjs';

const CLI = resolve(ROOT, process.env.TRACEBENCH_TEST_OUT ?? 'out', 'main/cli.cjs');

const home = mkdtempSync(join(tmpdir(), 'tracebench-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
const demo = join(home, 'parcel-lockers');
const env = { ...process.env, HOME: home, USERPROFILE: home, TRACEBENCH_HOME: join(home, 'settings') };

const created = spawnSync(process.execPath, [CLI, 'demo', demo], { env, encoding: 'utf8' });
if (created.status !== 0)
  fail(`${created.stderr}\nThe demo could not be created. Run "npm run build" first.`);

async function photograph(page) {
  const click = (name) => page.getByRole('button', { name, exact: true }).first().click();

  async function save(name, ready) {
    await ready.waitFor();
    await page.mouse.move(0, 0);
    const text = await page.locator('body').innerText();
    if (text.includes(basename(home)))
      throw new Error(`The ${name} picture would show a path of this machine.`);
    await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
    console.log(`docs/images/${name}.png`);
  }

  await click('Run tests');
  await click('Allow and run');
  await page.getByRole('status').getByText('Run failed').waitFor();
  await click('Close the run panel');
  await save('overview', page.getByRole('button', { name: 'Show log' }));

  await page.getByRole('navigation').getByRole('button', { name: 'Findings' }).click();
  await page.getByRole('listbox', { name: 'Findings' }).getByRole('option').first().click();
  await save('findings', page.locator('.marked-line').first());
  await click('Close the inspector');

  await click('Gates');
  await page.getByRole('option', { name: /^Release/ }).click();
  await save('gates', page.getByRole('region', { name: /^Release/ }));

  await click('Coverage');
  await save('coverage', page.getByRole('option').first());

  await click('Acceptance');
  await page.getByRole('option', { name: /Free storage/ }).click();
  await save('acceptance', page.getByRole('article', { name: '§3.1' }));
  await page.getByRole('tab', { name: 'Worksheet' }).click();
  await page.getByText(/of \d+ decided/).waitFor();
  await page.getByRole('option', { name: /Free storage/ }).click();
  await save('worksheet', page.locator('.worksheet-test').first());
  await page.getByRole('tab', { name: 'Report' }).click();
  await save(
    'acceptance-report',
    page.frameLocator('iframe').getByRole('heading', { name: 'Acceptance report' }),
  );

  await click('Runs');
  await save('runs', page.getByText('AT-07').first());

  await click('Audit');
  await save('audit', page.locator('.monaco-diff-editor .line-insert').first());

  await click('Triage');
  await page.getByRole('option', { name: /AT-07/ }).click();
  await save('queue', page.getByRole('region', { name: 'The requirement' }).getByText('SR-05'));
  await page.getByRole('tab', { name: 'By clause' }).click();
  await save('triage', page.getByRole('article', { name: '§3.1' }));

  await click('Show in graph');
  await click('Inspector');
  await page.getByRole('tab', { name: 'Links' }).click();
  await save('graph', page.getByRole('group', { name: 'Checked by' }));

  await click('Focus on it');
  await page.locator('[data-cell$="SR-05"]').click();
  await click('Draw its statements');
  await save('focus', page.locator('[data-cell$="SR-05#1"]'));

  await click('Tables');
  await page.getByRole('tab', { name: 'Matrix' }).click();
  await click('Close the inspector');
  await save('matrix', page.getByRole('row', { selected: true }));

  await page.keyboard.press('Control+e');
  await page.locator('.view-lines', { hasText: 'id: SR-05' }).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.insertText('depends-on: SPEC-API-09\n');
  await save('editor', page.getByRole('region', { name: 'Findings in this text' }).getByText('SPEC-API-09'));

  await click('Spot-check');
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('2026');
  await page.keyboard.press('Enter');
  await page.getByRole('article', { name: 'Review of TC-04' }).waitFor();
  await page.getByLabel('Reviewer').fill('Test engineer');
  await page.getByRole('radio', { name: 'No', exact: true }).first().check();
  await page.getByRole('textbox', { name: 'Issue' }).fill('It catches its own assertion, so it cannot fail.');
  await save('spot-check', page.locator('.marked-line').first());
}

const server = spawn(process.execPath, [CLI, 'serve', demo, '--json'], {
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const stopped = once(server, 'close');
let browser;
try {
  const [line] = await once(createInterface(server.stdout), 'line');
  browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, deviceScaleFactor: 1.5 });
  await page.goto(JSON.parse(line).url);
  await photograph(page);
} finally {
  await browser?.close();
  server.kill();
  await stopped;
}
