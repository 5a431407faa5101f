import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  answerAll,
  button,
  card,
  edit,
  expect,
  find,
  inspector,
  openTab,
  openView,
  requirement,
  runPanel,
  test,
  verdict,
  write,
} from './steps';

const plan = (suite: string) => `---\nsuite: ${suite}\nreports: [junit.xml]\n---\n`;

test('a run shows its output live, follows the tail, and can be cancelled', async ({ scratch, launch }) => {
  const page = await launch(
    write(scratch, {
      'SR-01.md': requirement('SR-01', 'Anything'),
      'TESTING.md': plan('node slow.cjs'),
      'slow.cjs': 'for (let n = 1; n <= 500; n++) console.log(`line ${n}`); setTimeout(() => {}, 300_000);',
    }),
  );
  await button(page, 'Run tests').click();
  await button(page, 'Allow and run').click();
  const log = runPanel(page).getByRole('log');
  await expect(log).toContainText('line 500');
  expect(await log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeLessThan(2);

  await button(page, 'Cancel run').click();
  await expect(runPanel(page).getByRole('status')).toHaveText('Run cancelled');
  await expect(runPanel(page)).toContainText('This run is not gate evidence');

  await page.reload();
  await button(page, 'Show log').click();
  await expect(log).toContainText('line 500');
});

test('a missing or invalid TESTING.md says what to write', async ({ scratch, launch }) => {
  const page = await launch(write(scratch, { 'SR-01.md': requirement('SR-01', 'Anything') }));
  const dialog = page.getByRole('dialog', { name: 'The tests cannot be run yet' });
  await button(page, 'Run tests').click();
  const example = await dialog.locator('pre').innerText();
  await button(dialog, 'Close').click();

  write(scratch, { 'TESTING.md': '---\nsuite: npm test\ntimeout: soon\n---\n' });
  await button(page, 'Run tests').click();
  await expect(dialog.getByRole('alert')).toContainText('TESTING.md:3');
  await page.keyboard.press('Escape');

  write(scratch, { 'TESTING.md': example });
  await button(page, 'Run tests').click();
  await expect(page.getByRole('dialog', { name: 'Allow' })).toContainText('npm test');
});

test('consent does not cover a command that changed while the dialog was open', async ({
  scratch,
  launch,
}) => {
  const page = await launch(write(scratch, { 'TESTING.md': plan('node --version') }));
  await button(page, 'Run tests').click();
  await expect(page.getByRole('dialog', { name: 'Allow' })).toContainText('node --version');
  write(scratch, {
    'TESTING.md': plan('node other.cjs'),
    'other.cjs': "require('node:fs').writeFileSync('ran', '');",
  });
  await button(page, 'Allow and run').click();
  await expect(page.getByRole('dialog', { name: 'Allow' }).getByRole('alert')).toContainText('changed');
  expect(existsSync(join(scratch, 'ran'))).toBe(false);
});

test('an edit on disk appears by itself and makes results stale, and nothing moves', async ({
  ranDemo,
  launch,
}) => {
  const page = await launch(ranDemo);
  await openView(page, 'Spot-check');
  // The seed may put TC-12 first, whose answers rightly lapse when SR-05 is edited below.
  await page.getByRole('option', { name: 'TC-04' }).click();
  await expect(page.getByRole('article', { name: 'Review of TC-04' })).toBeVisible();
  await answerAll(page, 'Not applicable');
  await page.getByRole('textbox', { name: 'Issue' }).fill('Half a thought');
  const seed = await page.getByRole('spinbutton', { name: 'Seed' }).inputValue();

  await find(page, 'SR-05');
  await openTab(page, 'Evidence');
  await expect(card(page, 'SR-05')).toHaveAttribute('data-tone', 'passed');
  await expect(card(page, 'SR-05')).toBeInViewport();
  const place = await card(page, 'SR-05').boundingBox();

  edit(ranDemo, 'requirements/sr/SR-05-72-hours-of-free-storage.md', 'title: 72 hours', 'title: Three days');
  await expect(button(page, 'SR-05 Three days of free storage: Stale')).toHaveAttribute(
    'aria-current',
    'true',
  );
  await expect(inspector(page).getByRole('tabpanel', { name: 'Evidence' })).toContainText('Observed, stale');
  expect(await card(page, 'SR-05').boundingBox()).toEqual(place);

  await openView(page, 'Spot-check');
  edit(ranDemo, 'src/station.js', 'deposit(', '/* edited */ deposit(');
  await expect(page.getByRole('option', { name: 'TC-04' })).toContainText('stale');
  await expect(page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue(seed);
  await expect(page.getByRole('textbox', { name: 'Issue' })).toHaveValue('Half a thought');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(4);

  await openView(page, 'Triage');
  await page.getByRole('tab', { name: 'By clause' }).click();
  await expect(button(page, 'Normal: 0 clauses')).toBeVisible();
  await openView(page, 'Overview');
  await expect(verdict(page)).toContainText('Not known yet');
  await expect(page.locator('[data-tone=passed], [data-tone=proved]')).toHaveCount(0);
});
