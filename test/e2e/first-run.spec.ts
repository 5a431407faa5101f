import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUSES, LIBRARY, LIBRARY_TABLE, libraryAmendment, libraryContract } from '../support/library';
import { button, dialog, expect, git, openTab, options, read, repository, test } from './steps';
import { look as lookAt } from './support/axe';

const choose = (page, label, name, buffer) =>
  page
    .getByLabel(label, { exact: true })
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

async function command(page, words) {
  await page.getByRole('button', { name: /^Search/ }).click();
  await dialog(page).getByRole('combobox').fill(words);
  await dialog(page).getByRole('option', { name: words }).first().click();
}

const look = (page, name) => lookAt(page, name, page.getByRole('navigation', { includeHidden: true }));

const clause = (page, number) => page.getByRole('article', { name: `TZ-001 ${number}` });

test('a Word contract and a vendor’s repository reach an acceptance report, and the repository is untouched', async ({
  scratch,
  launch,
}) => {
  test.slow();
  const vendor = repository(join(scratch, 'library'), LIBRARY);
  const page = await launch(vendor);
  await expect(page.getByText('Found 4 tests for node:test')).toBeVisible();
  await page.getByRole('radio', { name: 'In a separate folder' }).check();
  await expect(button(page, 'Write the draft')).toBeDisabled();
  await look(page, 'guide');
  await button(page, 'Work there').click();
  await expect(page.getByText('It looks at ../library, and writes nothing there.')).toBeVisible();

  await choose(page, 'Import a file…', 'Agreement.docx', libraryContract());
  await expect(dialog(page)).toContainText('6 clauses and 3 headings');
  await look(page, 'import-contract');
  await button(dialog(page), 'Import').click();
  await expect(page.getByText('Contract: 6 clauses')).toBeVisible();
  await button(page, 'Write the draft').click();
  await button(page, 'Run and show the graph').click();
  await dialog(page)
    .getByRole('button', { name: /^Allow/ })
    .click();
  await expect(options(page, 'Claims without a test')).toHaveCount(6);
  await look(page, 'untested');

  await button(page, 'Open the worksheet').click();
  await page.getByLabel('Mapped by').fill('Consultant');
  const press = (key) => page.keyboard.press(key);
  await press('Enter');
  await press('g');
  await press('n');
  await page.keyboard.type('A definition');
  await look(page, 'mark');
  await press('Enter');
  await expect(page.getByText('2 of 6 decided')).toBeVisible();

  await expect(clause(page, '§2.1').getByRole('listitem').first()).toContainText('due after 21 days');
  await press('1');
  await expect(clause(page, '§2.1')).toContainText('Mapped by Consultant');
  await look(page, 'worksheet');
  await press('o');
  await expect(clause(page, '§2.2').getByRole('listitem').first()).toContainText('holds five books');
  await press('1');
  await expect(page.getByText('4 of 6 decided')).toBeVisible();
  await press('j');
  await press('f');
  await page.keyboard.type('fines');
  await expect(options(page, 'Tests')).toHaveText([/20 cents/, /caps the fine/]);
  await look(page, 'find');
  await press('Enter');
  await expect(page.getByText('5 of 6 decided')).toBeVisible();
  await press('o');
  await press('m');
  for (const text of ['Read a receipt', 'Return a late book.']) {
    await page.keyboard.type(text);
    await press('Tab');
  }
  await page.keyboard.type('It names the branch.');
  await press('Enter');
  await expect(clause(page, '§3.2')).toContainText('It has not been signed off.');
  await press('s');
  await button(dialog(page), 'Sign off').press('Enter');
  await expect(dialog(page)).toBeHidden();
  await press('ControlOrMeta+Shift+Enter');
  await expect(options(page, 'Clauses').getByRole('img', { name: 'Passed' })).toHaveCount(4);

  await openTab(page, 'Report');
  const report = page.frameLocator('iframe').locator('body');
  await expect(report).toContainText('makes a loan due after 21 days (mapped by Consultant)');
  await expect(report).toContainText('Trials mapped by Consultant: 4.');
  await expect(report).not.toContainText('The release gate is not passed.');
  expect(git(vendor, 'status', '--porcelain', '--ignored')).toBe('');
});

test('the guide offers what it finds, commits it, and ends on the graph', async ({ scratch, launch }) => {
  test.slow();
  const folder = repository(join(scratch, 'library'), {
    ...LIBRARY,
    'docs/requirements.csv': LIBRARY_TABLE,
    'docs/rules.md':
      '# Requirements\n\n- RULE-1: A fine must be 20 cents a day.\n- RULE-2: A fine must be capped.\n- RULE-3: A card lasts a year.\n',
    'test/loans.test.js': LIBRARY['test/loans.test.js']
      .replace('charges 20', 'RULE-1 charges 20')
      .replace('makes a', 'LIB-2 makes a'),
  });
  const page = await launch(folder);
  await button(page, 'Read in place').click();
  await expect(page.getByText('Markdown: 3 requirements')).toBeVisible();
  await button(page, 'Preview…').click();
  await expect(dialog(page)).toContainText('3 requirements and 2 links');
  await look(page, 'import-table');
  await dialog(page).getByLabel('Column D, Parent').selectOption('Leave out');
  await expect(dialog(page).getByRole('status').first()).not.toContainText('links');
  await button(dialog(page), 'Import').click();
  await button(page, 'Write the draft').click();
  await expect(page.getByRole('checkbox', { name: /First commit .*TESTING\.md/ })).toBeChecked();
  await look(page, 'guide-run');
  await button(page, 'Run and show the graph').click();
  await dialog(page)
    .getByRole('button', { name: /^Allow/ })
    .click();
  await expect(options(page, 'Claims without a test')).toHaveText([/LIB-1/, /LIB-3/, /RULE-2/, /RULE-3/]);
  expect(git(folder, 'log', '-1', '--format=%s')).toBe('Set up Tracebench');
  await look(page, 'untested-table');
});

test('a newer contract shows its changes, and an amendment waits for its signatories', async ({
  scratch,
  cli,
  launch,
}) => {
  test.slow();
  const folder = repository(join(scratch, 'library'), LIBRARY);
  writeFileSync(join(scratch, 'v1.docx'), libraryContract());
  expect(await cli('-C', folder, 'import', join(scratch, 'v1.docx'))).toMatchObject({ code: 0 });
  expect(await cli('-C', folder, 'worksheet', 'link', '2.1', '--test', 'due after')).toMatchObject({
    code: 0,
  });
  const page = await launch(folder);

  await command(page, 'Import a contract');
  await choose(page, 'Choose a file…', 'broken.docx', Buffer.from('not a zip'));
  await expect(dialog(page).getByRole('alert')).toContainText('broken.docx');
  const newer = CLAUSES.toSpliced(
    7,
    1,
    { level: 1, text: 'No fine is due for a children’s book.' },
    { level: 1, text: CLAUSES[7].text.replace('20', '30') },
  );
  await choose(page, 'Choose another file…', 'v2.docx', libraryContract(newer));
  await expect(dialog(page).getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveText([
    /§3.1added/,
    /§3.2changed, was §3.1/,
    /§3.3renumbered, was §3.2/,
  ]);
  await look(page, 'import-diff');
  await button(dialog(page), 'Update TZ-001').click();
  await expect(dialog(page)).toBeHidden();
  expect(read(folder, 'tz/TZ-001.md')).toContain('30 cents');

  await command(page, 'Import a contract');
  await choose(page, 'Choose a file…', 'signed.docx', libraryAmendment());
  await expect(page.getByLabel('Clauses that §1 amends')).toHaveValue('§2.1, §1.2');
  await button(dialog(page), 'Import').click();
  await page.getByLabel('Clauses that §1 amends').fill('2.1');
  await page.getByLabel('Signed for the client by').fill('Head librarian');
  await page.getByLabel('Signed for the vendor by').fill('Project manager');
  await page.getByLabel('Signed on').fill('2026-03-02');
  expect(existsSync(join(folder, 'actz'))).toBe(false);
  await look(page, 'import-amendment');
  await button(dialog(page), 'Import').click();
  await expect(dialog(page)).toBeHidden();

  await command(page, 'Clause worksheet');
  await expect(options(page, 'Clauses').filter({ hasText: 'Confirm' })).toHaveText([/§2.1/]);
  await options(page, 'Clauses').filter({ hasText: 'Confirm' }).click();
  await expect(clause(page, '§2.1')).toContainText('Amended by ACTZ-001 §1');
  await look(page, 'confirm');
  await page.keyboard.press('c');
  await expect(options(page, 'Clauses').filter({ hasText: 'Confirm' })).toHaveCount(0);
  await page.keyboard.type('nAnnex text');
  await expect(button(dialog(page), 'Mark')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(options(page, 'Clauses').filter({ has: page.getByLabel('Ticked') })).toHaveText([
    /§2.1/,
    /§2.2/,
  ]);
  await page.keyboard.press('u');
  await page.keyboard.press('Enter');
  await expect(page.getByText('0 of 9 decided')).toBeVisible();
});

test(
  'an export is saved, and a dropped document goes to the import',
  { tag: '@browser-only' },
  async ({ demo, launch }) => {
    const page = await launch(demo);
    await command(page, 'Export requirements');
    await dialog(page).getByRole('radio', { name: 'CSV' }).check();
    await look(page, 'export');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog(page), 'Export').click(),
    ]);
    expect(download.suggestedFilename()).toBe('lockers.csv');
    expect(read('/', await download.path())).toContain('TZ-2026-001 §2.3');

    const dataTransfer = await page.evaluateHandle((text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'library.csv'));
      return dropped;
    }, LIBRARY_TABLE);
    await page.locator('main').dispatchEvent('drop', { dataTransfer });
    await expect(dialog(page)).toContainText('3 requirements and 2 links');
  },
);
