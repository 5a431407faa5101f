/** The window in Chromium, in wall time. Each step yields `[what, measurement, target in R]`. */
/* global document, requestAnimationFrame -- some functions run in the page */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launchChromium } from '../scripts/browsers.mjs';
import { percentile } from './measure.mjs';

const PATIENCE_MS = 600_000;
const VIEWS = ['Findings', 'Tables', 'Overview', 'Trace graph'];

async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Runs in the page: the longest task that has kept it from answering since it was last asked. */
function watchStalls() {
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask', buffered: true });
  globalThis.longestStall = () => longest / 1000;
}

export async function* windowSteps({ cli, profiling, env, folder, home, artifacts }) {
  rmSync(join(home, 'cache'), { recursive: true, force: true });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(watchStalls);
  // Not by role: working out the roles of a large page would be most of what is measured.
  const shows = (selector, text = '') =>
    page.waitForFunction(
      ([one, words]) => [...document.querySelectorAll(one)].some((each) => each.textContent.includes(words)),
      [selector, text],
    );
  const click = (selector, text = '', at = 0) =>
    page.evaluate(
      ([one, words, nth]) =>
        [...document.querySelectorAll(one)].filter((each) => each.textContent.includes(words))[nth].click(),
      [selector, text, at],
    );
  const READY = {
    Findings: '.virtual-list .row',
    Tables: '.virtual-list .row',
    Overview: '.overview',
    'Trace graph': '.graph-card',
  };
  const open = async (view) => {
    await click('nav button', view);
    await shows(`main ${READY[view]}`);
  };

  const started = performance.now();
  const server = spawn(process.execPath, [...profiling, cli, 'serve', folder, '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'close');
  try {
    const [line] = await once(createInterface(server.stdout), 'line');
    await page.goto(JSON.parse(line).url);
    await shows('.overview');
    await open('Trace graph');
    yield ['open to overview and graph, no cache', { seconds: (performance.now() - started) / 1000 }, 8];

    const times = [];
    for (let round = 0; round < 3; round++)
      for (const view of VIEWS) times.push(await timed(() => open(view)));
    for (let round = 1; round <= 6; round++) {
      const id = `SR-${String(round * 97).padStart(6, '0')}`;
      times.push(
        await timed(
          async () => (await page.locator('main input[type=search]').fill(id), shows('.graph-card', id)),
        ),
      );
      times.push(
        await timed(
          async () => (await click(`[data-cell$="${id}"]`), shows('[aria-label=Inspector] h2', id)),
        ),
      );
    }
    await page.locator('main input[type=search]').fill('');
    await shows('.graph-card [aria-expanded=false]');
    for (let round = 0; round < 4; round++)
      times.push(
        await timed(
          async () => (
            await click('.graph-card [aria-expanded]'),
            page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
          ),
        ),
      );
    yield [
      'select, search, expand, switch view (95th percentile)',
      { seconds: percentile(times, 0.95) },
      0.2,
    ];
    yield ['the same (median)', { seconds: percentile(times, 0.5) }];

    const file = join(folder, artifacts[0]);
    const text = readFileSync(file, 'utf8');
    await page.locator('main input[type=search]').fill('SR-000001');
    await shows('.graph-card', 'SR-000001');
    const findings = () =>
      page.evaluate(
        () =>
          [...document.querySelectorAll('nav button')].find((one) => one.textContent.includes('Findings'))
            .outerHTML,
      );
    const before = await findings();
    const saved = await timed(async () => {
      writeFileSync(file, text.replace('title: "', 'title: "Saved ').replace(/^slug: .*\n/m, ''));
      await shows('.graph-card', 'Saved');
      while ((await findings()) === before) await page.waitForTimeout(10);
    });
    yield ['one file saved, to findings and graph', { seconds: saved }, 0.4];

    await click('nav button', 'Audit');
    await page.waitForFunction(() => !document.querySelector('main .loading, main .graph-card'));
    await click('button', 'Run tests');
    await shows('[role=status]', 'Run failed');
    yield [
      'longest stall: opening, auditing, running',
      { seconds: await page.evaluate('longestStall()') },
      0.2,
    ];
    writeFileSync(file, text);
  } finally {
    await browser.close();
    server.kill();
    await stopped;
  }
}
