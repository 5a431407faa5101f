/** The three jobs that the workbench is for, each from start to end on the demo. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { SaxesParser } from 'saxes';
import {
  button,
  card,
  dialog,
  edit,
  expect,
  git,
  inspector,
  openTab,
  openView,
  options,
  read,
  test,
  write,
} from './steps';
import { look } from './support/axe';

const SR = 'requirements/sr/SR-05-72-hours-of-free-storage.md';

async function palette(page, words: string, option: string | RegExp = words) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(words);
  await expect(options(page, 'Matches').first()).toContainText(option);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Search, or type' })).toBeHidden();
}

const choose = (page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const editor = (page) => page.locator('.monaco-editor .view-lines');

function asUser(folder: string) {
  git(folder, 'config', 'user.name', 'Architect');
  git(folder, 'config', 'user.email', 'architect@example.test');
  return folder;
}

test('the architect: what proves this clause, and what breaks if it changes?', async ({
  ranDemo,
  launch,
}) => {
  test.slow();
  const page = await launch(ranDemo);
  await openView(page, 'Trace graph');

  await test.step('find the clause by its words, and see why it is red', async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('free working days');
    await look(page, 'palette', options(page, 'Matches').filter({ hasText: 'TZ-2026-001 §3.1' }));
    await options(page, 'Matches').filter({ hasText: 'TZ-2026-001 §3.1' }).first().click();
    await expect(inspector(page).getByRole('group', { name: 'Why it is red' })).toContainText(
      'Friday to Tuesday',
    );
  });

  await test.step('see what rests on it, a level at a time, down to the statements', async () => {
    await button(inspector(page), /requirement.* and .*tests/).click();
    await expect(card(page, 'TC-11')).toBeVisible();
    await expect(card(page, 'SR-03')).toBeHidden();
    await choose(page, 'Depth down', '1 down');
    await expect(card(page, 'TC-11')).toBeHidden();
    await choose(page, 'Depth down', 'All the way down');
    await card(page, 'SR-05').locator('[data-cell]').click();
    await button(page, 'Draw its statements').click();
    await look(page, 'focus', card(page, 'SR-05#1'));
  });

  await test.step('save the view, look through a lens, and come back to it', async () => {
    await button(page, 'Save view…').click();
    await page.keyboard.type('Free storage\n');
    await button(page, 'Clear').click();
    await palette(page, 'by subsystem');
    await palette(page, 'lens red history', 'Lens: Red history');
    await look(page, 'lens', card(page, 'parcel-lockers').getByText(/\d+ below/));
    await button(page, /^Show only these/).click();
    await page.keyboard.press('Control+[');
    await choose(page, 'Lens', 'Lens: Results');
    await card(page, 'parcel-lockers').locator('[data-cell]').click();
    await expect(inspector(page).getByRole('group', { name: 'Why it is red' })).toBeVisible();
    await page.reload();
    await openView(page, 'Trace graph');
    await choose(page, 'Saved views', 'Free storage');
    await expect(card(page, 'SR-05#1')).toBeVisible();
    await expect(card(page, 'SR-03')).toBeHidden();
  });

  await test.step('find the path from a test to the clause', async () => {
    await palette(page, 'TC-13');
    await button(page, 'Paths from it to…').click();
    await page.keyboard.type('TZ-2026-001 §3.2');
    await options(page, 'Matches').first().click();
    await expect(page.locator('.graph-card')).toHaveText([/§3\.2/, /SR-06/, /TC-13/, /TR-02/]);
  });

  await test.step('the table and the matrix share the selection', async () => {
    await page.keyboard.press('Control+3');
    await expect(page.getByRole('option', { selected: true }).filter({ hasText: 'TC-13' })).toBeVisible();
    await choose(page, 'Kind', 'Tests');
    await button(page, 'Sort by state').click();
    await options(page, 'Artifacts').first().waitFor();
    await page.getByRole('listbox', { name: 'Artifacts' }).press('Home');
    await look(page, 'table', options(page, 'Artifacts').first().getByText('Failed'));
    await palette(page, 'SR-06');
    await openTab(page, 'Matrix');
    await expect(page.getByRole('row', { selected: true })).toContainText(/SR-06.*TC-13/);
    await page.getByRole('grid').press('ArrowDown');
    await look(page, 'matrix', inspector(page).getByRole('heading', { name: 'SR-07' }));
    await page.keyboard.press('Control+[');
    await expect(page.getByRole('row', { selected: true })).toContainText('SR-06');
    await button(page, 'Go forward').click();
    await expect(page.getByRole('row', { selected: true })).toContainText('SR-07');
  });

  await test.step('ask in SQL, and put the answer on the graph', async () => {
    await openTab(page, 'SQL');
    await editor(page).click();
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText("SELECT key, title FROM nodes WHERE kind = 'AT' AND result = 'fail' ");
    await page.keyboard.press('Control+Enter');
    await look(page, 'sql', options(page, 'Rows').filter({ hasText: 'AT-07' }));
    await button(page, 'Show on the graph').click();
    await expect(card(page, 'AT-07')).toBeVisible();
    await expect(card(page, 'AT-01')).toBeHidden();
  });
});

test('the architect edits: live findings, a crash, a change on disk, a new pair and a commit', async ({
  demo,
  launch,
}) => {
  test.slow();
  const page = await launch(asUser(demo));
  await button(page, 'Not trusted yet').waitFor();
  await palette(page, 'SR-05');
  await page.keyboard.press('Control+e');
  const findings = page.getByRole('region', { name: 'Findings in this text' });
  await expect(editor(page)).toContainText('id: SR-05');

  await test.step('complete an id, and see a wrong one found at once', async () => {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.insertText('\n');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.type('depends-on: SPEC-AP');
    await expect(page.locator('.suggest-widget')).toContainText('Fee quote');
    await page.keyboard.press('Tab');
    await page.keyboard.insertText('9');
    await look(page, 'editor', findings.getByText('SPEC-API-019'));
    await page.keyboard.press('Backspace');
    await expect(findings).not.toContainText('SPEC-API-019');
    await page.keyboard.press('F12');
    await expect(editor(page)).toContainText('id: SPEC-API-01');
    await editor(page).getByText('SPEC-ARCH-01').first().hover();
    await expect(page.locator('.monaco-hover').getByText('Specification.')).toBeVisible();
  });

  await test.step('lose neither the unsaved text nor the change on disk', async () => {
    edit(demo, SR, 'owner: Architect', 'owner: Analyst');
    await page.reload();
    await openView(page, 'Editor');
    await expect(editor(page)).toContainText('depends-on: SPEC-API-01');
    await expect(button(page, 'Save')).toBeDisabled();
    await look(page, 'conflict', page.getByText('This file has changed on disk'));
    await button(page, 'Merge both changes here').click();
    await expect(button(page, 'Save')).toBeEnabled();
    await editor(page).click();
    for (const keys of ['Control+z', 'Control+s', 'Control+s']) await page.keyboard.press(keys);
    await expect.poll(() => read(demo, SR)).toMatch(/depends-on: SPEC-API-01[^]*owner: Analyst/);
    await expect(page.getByText('has changed meanwhile')).toBeHidden();
  });

  await test.step('undo what was typed, after a look at another tab', async () => {
    await page.keyboard.press('Control+Home');
    await page.keyboard.insertText('mistake');
    await openTab(page, 'Changes');
    await openTab(page, 'Files');
    await editor(page).getByText('mistake').click();
    await page.keyboard.press('Control+z');
    await expect(button(page, 'Close the file')).toBeVisible();
  });

  await test.step('add a test with its negative pair', async () => {
    await button(page, 'New artifact…').click();
    await page.getByLabel('Title').fill('Counts a weekend');
    await page.getByLabel('What it verifies').fill('SR-05');
    await look(page, 'new', dialog(page));
    await button(page, 'Create the pair').click();
    await expect(options(page, 'Open files')).toContainText(['TC-36.md', 'TC-35.md']);
    expect(read(demo, 'requirements/tests/system/TC-36.md')).toContain('negative: true');
  });

  await test.step('commit a changed criterion under its tag', async () => {
    edit(demo, 'requirements/tests/system/TC-05.md', 'exactly eight', 'at least eight');
    await page.keyboard.press('Control+Shift+g');
    await page.getByLabel('Commit message').fill('Count weekends');
    await look(page, 'changes', page.getByText('The criteria of TC-05 have changed.'));
    await button(page, 'Add [test-spec-change]').click();
    await page.getByLabel('Approved by').fill('QA lead');
    await button(page, 'Commit 4 files').click();
    await expect(page.getByText('Committed as')).toBeVisible();
    expect(git(demo, 'log', '-1', '--format=%B')).toBe(
      '[test-spec-change] Count weekends\n\nApproved-by: QA lead',
    );
  });
});

test('the engineer: the tests are red; where do I start?', async ({ ranDemo, launch }) => {
  test.slow();
  const page = await launch(asUser(ranDemo));
  await openView(page, 'Triage');
  const failures = options(page, 'Failures');
  const decision = page.getByRole('form', { name: 'Decision' });

  await test.step('a misread contract: read the four texts, decide, and draft the finding', async () => {
    await failures.filter({ hasText: 'AT-07' }).click();
    await expect(page.getByRole('region', { name: 'The contract says' })).toContainText('working days');
    await expect(page.getByRole('region', { name: 'We read it as' })).toContainText('72 hours');
    await expect(page.getByRole('region', { name: 'The requirement' })).toContainText('SR-05');
    await look(
      page,
      'queue',
      page.getByRole('region', { name: 'The test', exact: true }).getByText('Passes when'),
    );
    await expect(page.getByRole('radio', { name: 'The contract was misread' })).toBeChecked();
    await decision.getByLabel('Owner').fill('Analyst');
    await button(page, 'Record the decision').click();
    await expect(failures.filter({ hasText: 'AT-07' })).toContainText('Analyst');
    await button(page, 'Draft the ADAPT finding…').click();
    await look(page, 'draft', button(page, 'Add it to the ADAPT, unsaved'));
    await button(page, 'Add it to the ADAPT, unsaved').click();
    await expect(editor(page)).toContainText('B-003');
    await button(page, 'Go back').click();

    await failures.filter({ hasText: 'AT-09' }).click();
    await page.getByRole('radio', { name: 'The contract was misread' }).check();
    await decision.getByLabel('Note').fill('A part of a day is a day.');
    await button(page, 'Draft the ADAPT finding…').click();
    await expect(dialog(page).getByRole('textbox')).toHaveValue(/B-004[^]*A part of a day is a day/);
    await button(page, 'Add it to the ADAPT, unsaved').click();
    await expect(editor(page)).toContainText(/B-003.*B-004/);
    await button(page, 'Go back').click();
    await expect(decision.getByLabel('Note')).toHaveValue('A part of a day is a day.');
  });

  await test.step('a regression: see what changed since it was green, mend it, and run it again', async () => {
    const file = 'src/rules/compartments.js';
    const sound = read(ranDemo, file);
    write(ranDemo, {
      [file]: sound.replace(
        /(export function \w+\(.*\) \{\n)/g,
        "$1  throw new TypeError('The sizes are not loaded');\n",
      ),
    });
    git(ranDemo, 'commit', '--all', '--message', 'Load the sizes later');
    await page.keyboard.press('Control+Shift+Enter');
    await expect(page.getByText('The sizes are not loaded').first()).toBeVisible({ timeout: 60_000 });
    await button(page, 'Close the run panel').click();
    await failures.filter({ hasText: 'TC-03' }).click();
    const since = page.getByRole('group', { name: 'Since it was last green' });
    await look(page, 'regression', since.getByText('Load the sizes later'));
    await expect(decision).toContainText(/For all \d\d of this cause/);
    await button(since, file).click();
    await look(page, 'since', dialog(page).locator('.line-insert').first());
    await button(dialog(page), 'Close').click();

    await button(page, 'Run it again').click();
    await expect(page.getByRole('region', { name: 'Test run' })).toContainText('--test-name-pattern');
    await expect(button(page, 'Run it again')).toBeEnabled({ timeout: 60_000 });
    write(ranDemo, { [file]: sound });
    await expect(page.getByRole('tab', { name: 'Queue' })).toHaveText(/Queue \(\d\)/);
  });
});

test('the engineer: are these green tests worth anything?', async ({ ranDemo, launch }) => {
  test.slow();
  const page = await launch(asUser(ranDemo));
  await openView(page, 'Spot-check');
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('2026');
  await page.keyboard.press('Enter');
  await expect(options(page, 'Sample')).toHaveText([/TC-04/, /TC-12/, /TC-11/, /TC-28/, /TC-30/]);
  await options(page, 'Sample').first().click();
  await look(page, 'spot-check', page.getByText('Catches its own assertion'));
  await expect(page.getByText('No test in the code is unlinked.')).toBeVisible();
  const progress = page.getByText(/of 5 reviewed/);

  await test.step('review by keyboard, and resume after a reload', async () => {
    await page.keyboard.press('Home');
    await page.keyboard.type('nxyyiIt cannot fail.\nj');
    await page.keyboard.type('yunxyyiNor can this one.\nj');
    await expect(progress).toContainText('2 of 5 reviewed, 2 issues');
    await page.keyboard.press('p');
    await expect(
      page
        .getByRole('article')
        .getByText(/replay/i)
        .filter({ hasText: /[\da-f]{7}|commit/ })
        .first(),
    ).toBeVisible({ timeout: 90_000 });
    await page.reload();
    await openView(page, 'Spot-check');
    await expect(progress).toContainText('2 of 5 reviewed');
    await page.keyboard.type('yxyyjyxyyjyxyy', { delay: 60 });
    await button(page, 'Record spot-check').click();
    await expect(page.getByText('Recorded in')).toBeVisible();
  });

  await test.step('follow the findings up', async () => {
    await openTab(page, 'Follow-up');
    await look(page, 'follow-up', page.getByText('The criteria miss the requirement: found 2 times.'));
    await openTab(page, 'Sample');
    await expect(page.getByText(/The next is due on \d{4}-/)).toBeVisible();
  });
});

test('answers about a test lapse when it changes', async ({ ranDemo, launch, cli }) => {
  const page = await launch(ranDemo);
  await openView(page, 'Spot-check');
  await options(page, 'Sample').filter({ hasText: 'TC-04' }).click();
  await page.keyboard.type('yxyy');
  await expect(page.getByText('1 of 5 reviewed')).toBeVisible();
  edit(ranDemo, 'test/deposit.test.js', 'error instanceof Error', 'error');
  await cli('run', '-C', ranDemo);
  await expect(page.getByRole('article', { name: 'Review of TC-04' })).toContainText('assert.ok(error)');
  await expect(page.getByText('0 of 5 reviewed')).toBeVisible();
});

test('the theme and the size of a pane are remembered', async ({ demo, launch }) => {
  const page = await launch(demo);
  await button(page, 'Inspector').click();
  const grip = page.getByRole('separator', { name: 'Resize inspector' });
  const wider = String(Number(await grip.getAttribute('aria-valuenow')) + 24);
  await grip.press('ArrowLeft');
  await palette(page, 'theme dark', 'Theme: dark');
  await openView(page, 'Findings');
  await options(page, 'Findings').first().waitFor();
  await page.reload();
  await button(page, 'Inspector').click();
  await expect(grip).toHaveAttribute('aria-valuenow', wider);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 24, 28)');
});

test(
  'the native menus run the commands, and save the view in each format',
  { tag: '@desktop-only' },
  async ({ demo, desktop, scratch }) => {
    edit(demo, SR, 'title: 72', 'title: a<b & "c"] 72');
    const app = await desktop(demo);
    const page = await app.firstWindow();
    await button(page, 'Run tests').waitFor();
    await app.evaluate(({ dialog: system }, folder) => {
      system.showSaveDialog = async (_, { defaultPath }) => ({ filePath: `${folder}/${defaultPath}` });
    }, scratch);
    const menu = (id: string) =>
      app.evaluate(({ Menu }, wanted) => void Menu.getApplicationMenu().getMenuItemById(wanted).click(), id);
    await menu('Go: Trace graph');
    await card(page, 'SR-05').waitFor();

    async function saved(format: string, name: string) {
      await menu(`Graph: Export as ${format}`);
      await expect(() => readFileSync(join(scratch, name))).toPass();
      return readFileSync(join(scratch, name));
    }
    const cards = await page.locator('.graph-card').count();
    for (const [format, name] of [
      ['SVG', 'trace.svg'],
      ['GraphML', 'trace.graphml'],
    ]) {
      const texts = [];
      const parser = new SaxesParser();
      parser.on('text', (text) => texts.push(text));
      parser.write(String(await saved(format, name))).close();
      expect(texts.join('\n')).toContain('a<b & "c"] 72');
    }
    expect(String(await saved('Mermaid', 'trace.mmd')).match(/^ {2}n\d+\["[^"\]]*"\]:::\w+$/gm)).toHaveLength(
      cards,
    );
    expect(PNG.sync.read(await saved('PNG', 'trace.png')).width).toBeGreaterThan(1000);
  },
);

test('a browser downloads the view', { tag: '@browser-only' }, async ({ demo, launch }) => {
  const page = await launch(demo);
  await openView(page, 'Trace graph');
  const download = page.waitForEvent('download');
  await button(page, 'Export…').click();
  await look(page, 'export', dialog(page));
  await button(dialog(page), 'Export').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('>SR-05<');
});
