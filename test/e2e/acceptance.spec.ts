import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../support/documents';
import { button, dialog, expect, git, openTab, openView, options, read, runPanel, test } from './steps';
import { look } from './support/axe';

const PICTURE = join(import.meta.dirname, '../../resources/icon.png');

test('a consultant holds two rounds of trials and dresses the report', async ({ demo, launch }) => {
  test.slow();
  git(demo, 'config', 'user.name', 'Consultant');
  git(demo, 'config', 'user.email', 'consultant@example.test');
  const page = await launch(demo);
  let dialogs = 0;
  const submit = async (verb: string) => {
    await look(page, `dialog ${++dialogs}`, dialog(page));
    await button(dialog(page), verb).click();
    await expect(dialog(page)).toHaveCount(0);
  };
  const clause = (number: string) =>
    page.getByRole('article', { name: `TZ-2026-001 ${number}`, exact: true });

  await openView(page, 'Acceptance');
  await expect(clause('§2.3')).toContainText(/reasonable period.*Amended by ACTZ-001 §1.*fifteen minutes/s);
  await button(clause('§1.1'), 'Nothing to test…').click();
  await page.getByLabel('Reason').fill('The journal is audited on site.');
  await submit('Mark');
  await button(page, '1 nothing to test').click();
  await expect(options(page, 'Clauses')).toHaveText([/Record of operations/]);
  await button(page, '1 nothing to test').click();
  await options(page, 'Clauses').filter({ hasText: '§3.4' }).click();
  await expect(clause('§3.4')).toBeInViewport();

  await openTab(page, 'Revisions');
  await expect(page.getByRole('region', { name: 'ACTZ-001' })).toContainText(
    /Current.*Before: TZ-2026-001 §2\.3.*Amendment: ACTZ-001 §1/s,
  );

  await openTab(page, 'Trials');
  await button(page, 'New round…').click();
  await button(page, 'Regenerate first').click();
  await expect(page.getByRole('tab', { name: 'Authoring' })).toHaveAttribute('aria-selected', 'true');
  await openTab(page, 'Trials');
  await button(page, 'New round…').click();
  await submit('Keep the tests and start');
  await button(page, 'Run the trials').click();
  await button(page, 'Allow and run').click();
  await expect(runPanel(page).getByRole('status')).toContainText('Run failed');
  await button(page, 'Close the run panel').click();
  await expect(page.getByText('14 passed')).toBeVisible();

  await button(page, 'New round…').click();
  await button(page, 'Keep the tests and start').click();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  const trial = page.getByRole('listitem', { name: 'AT-01' });
  await button(trial, 'By hand…').click();
  await expect(dialog(page)).toContainText('Deposit a medium Parcel.');
  await page.getByLabel('Observed').fill('The large door opened. <b>=1+1</b>');
  await page.getByRole('radio', { name: 'Not as expected' }).check();
  await page.getByRole('radio', { name: 'Major' }).check();
  await dialog(page).locator('input[type=file]').setInputFiles(PICTURE);
  await page.getByLabel('Witness').fill('Client representative');
  await submit('Record');
  await expect(trial.getByRole('img', { name: 'Screenshot 1 of AT-01' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Comparison' })).toContainText(/§2\.1.*Passed → Failed/);
  await look(page, 'round', trial);

  await openTab(page, 'Defects');
  await button(page.getByRole('listitem', { name: 'AT-07' }), 'Class…').click();
  await page.getByRole('radio', { name: 'Critical' }).check();
  await submit('Record');
  await look(page, 'defects', page.getByRole('group', { name: 'Critical (1)' }));

  await openTab(page, 'Report');
  const preview = page.frameLocator('iframe').locator('body');
  await expect(preview).toContainText(/Not passed.*The large door opened\. <b>=1\+1<\/b>.*audited on site/s);
  await expect(preview).not.toContainText('SR-05');
  await page.getByLabel('Edition').selectOption('Internal edition');
  await expect(preview).toContainText('SR-05');
  await button(page, 'Settings…').click();
  await page.getByRole('textbox', { name: 'Client' }).fill('Оператор постаматов');
  await page.getByLabel('Language').selectOption('Russian');
  await dialog(page).locator('input[type=file]').setInputFiles(PICTURE);
  await submit('Save');
  await expect(preview).toContainText(/Отчёт о приёмке.*Оператор постаматов/s);
  await look(page, 'report', page.locator('iframe'));

  await button(page, 'Write ACCEPTANCE.md').click();
  await expect(page.getByText('Wrote requirements/ACCEPTANCE.md.')).toBeVisible();
  expect(read(demo, 'requirements/ACCEPTANCE.md')).toContain('Оператор постаматов');
});

test(
  'the report and the pack are saved, and the pack is verified',
  { tag: '@browser-only' },
  async ({ ranDemo, launch }) => {
    const page = await launch(ranDemo);
    async function saved(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
      return download.path();
    }
    await openView(page, 'Acceptance');
    await look(page, 'contract', page.getByRole('document', { name: 'Effective TZ' }));
    await openTab(page, 'Report');
    expect(await textOf(readFileSync(await saved('PDF')), 'pdf')).toContain('Not passed');

    await openTab(page, 'Hand-over');
    await expect(page.getByRole('checkbox', { name: /inner contour/ })).toBeDisabled();
    await page.locator('input[type=file]').setInputFiles(await saved('Save the pack…'));
    const result = page.getByRole('region', { name: 'Verify' }).getByRole('status');
    await expect(result).toContainText(/Intact.*Recomputed as not passed/s);
    await look(page, 'hand-over', result);
  },
);

test(
  'the desktop prints a PDF with the engine’s own fonts',
  { tag: '@desktop-only' },
  async ({ demo, desktop, scratch }) => {
    const app = await desktop(demo);
    const page = await app.firstWindow();
    await openView(page, 'Acceptance');
    await openTab(page, 'Report');
    for (const format of ['pdf', 'docx', 'xlsx'] as const) {
      const filePath = join(scratch, `saved.${format}`);
      await app.evaluate(
        ({ dialog: native }, answer) => {
          native.showSaveDialog = () => Promise.resolve(answer);
        },
        { canceled: false, filePath },
      );
      await button(page, format.toUpperCase()).click();
      await expect(async () =>
        expect(await textOf(readFileSync(filePath), format)).toContain('Free storage'),
      ).toPass();
    }
  },
);
