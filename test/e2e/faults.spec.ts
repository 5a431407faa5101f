import { join } from 'node:path';
import { startCli } from './support/built-app';
import { button, expect, openTab, openView, options, requirement, test, write } from './steps';

/** A preload with which the engine's thread dies as soon as the file `die` is in the home folder. */
const MORTAL = `
  const { existsSync, rmSync } = require('node:fs');
  const order = require('node:path').join(__dirname, 'die');
  if (!require('node:worker_threads').isMainThread)
    setInterval(() => existsSync(order) && (rmSync(order), process.exit(7)), 50).unref();`;

test(
  'an engine that dies is restarted, and its run is shown as interrupted',
  { tag: '@browser-only' },
  async ({ home, scratch, sharedChromium }) => {
    write(scratch, {
      'SR-01.md': requirement('SR-01', 'Anything'),
      'TESTING.md': '---\nsuite: node slow.cjs\nreports: [junit.xml]\n---\n',
      'slow.cjs': 'console.log("Half way"); setTimeout(() => {}, 300_000);',
    });
    const NODE_OPTIONS = `--require ${JSON.stringify(join(write(home, { 'mortal.cjs': MORTAL }), 'mortal.cjs'))}`;
    const server = startCli(home, ['serve', scratch, '--json'], { NODE_OPTIONS });
    const page = await (await sharedChromium()).newPage({ viewport: { width: 1360, height: 860 } });
    try {
      await page.goto(JSON.parse(await server.firstLine()).url);
      await button(page, 'Run tests').click();
      await button(page, 'Allow and run').click();
      await expect(page.getByRole('log')).toContainText('Half way');

      write(home, { die: '' });
      const news = page.getByText('The engine stopped and was started again.');
      await expect(news).toBeVisible();
      await openView(page, 'Runs');
      await expect(options(page, 'Run history')).toHaveCount(1);
      const run = page.getByRole('article');
      await expect(run).toContainText('Run interrupted');
      await openTab(page, 'Log');
      await expect(run.getByRole('log')).toContainText('Half way');

      await button(page, 'Dismiss').click();
      await expect(news).toBeHidden();
    } finally {
      await page.close();
      await server.stop();
    }
  },
);
