import {
  BUNDLE,
  CORPUS,
  CRITERIA,
  fare,
  FLOW_GOAL,
  LYCEUM,
  plan,
  TASK,
  testFile,
  testOf,
  YOKE_UPSTREAM,
} from '../support/methods';
import {
  button,
  card,
  dialog,
  edit,
  expect,
  git,
  openTab,
  openView,
  options,
  read,
  repository,
  runPanel,
  test,
  write,
} from './steps';
import { look } from './support/axe';

function commit(folder: string, files = {}) {
  git(write(folder, files), 'add', '--all');
  git(folder, 'commit', '--message', 'Change');
}

test('corpus: runs one check, signs off another, and shows both going stale', async ({ scratch, launch }) => {
  const page = await launch(repository(scratch, CORPUS));
  await openView(page, 'Criteria');
  const rows = options(page, 'Criteria');
  await rows.filter({ hasText: 'AC-002' }).click();
  await button(page, 'Run its checks').click();
  await expect(dialog(page)).toContainText('node --check fare.mjs');
  await look(page, 'consent', dialog(page));
  await button(page, 'Allow and run').click();
  await expect(rows.nth(1)).toContainText(/Passed.*Fresh/);
  await expect(rows.nth(0)).toContainText('has not been run');
  await button(page, 'Close the run panel').click();

  await rows.filter({ hasText: 'AC-003' }).click();
  await button(page, 'Sign off…').click();
  await look(page, 'sign-off', dialog(page));
  await button(dialog(page), 'Sign off').click();
  await look(page, 'table', page.getByText('2 of 3 criteria met'));
  await button(page, 'As Markdown').click();
  await expect(dialog(page).getByRole('textbox')).toHaveValue(/pass \(witnessed/);
  await button(dialog(page), 'Close').click();

  commit(scratch, { 'fare.mjs': fare(31) });
  await expect(rows.nth(2)).toContainText('The code has changed since Architect signed it off.');
  await openView(page, 'Trace graph');
  await look(page, 'graph', card(page, 'AC-003/manual'));
  await openView(page, 'Overview');
  await look(page, 'overview', page.getByText('2 checks have stale results'));
  await openView(page, 'Gates');
  await expect(options(page, 'Gates')).toHaveText([/^Verify/, /^Release/]);
  await look(page, 'gates', page.getByRole('region', { name: 'Verify gate' }));
});

test('Lyceum: reproduces a bug, and needs approval for a change to its test', async ({ scratch, launch }) => {
  git(repository(scratch, LYCEUM), 'switch', '--create', 'work');
  commit(scratch, {
    ...plan('bug', 'repro', 'acs: [AC1]\n'),
    'test/repro.test.mjs': testFile(testOf('grace', 31, 0)),
  });
  const page = await launch(scratch);
  await openView(page, 'Criteria');
  await openTab(page, 'Units of work');
  await page.getByLabel('Name of the failing test').fill('grace');
  await look(page, 'unit', page.getByRole('region', { name: 'Verify gate' }));
  await button(page, 'Run the repro').click();
  await button(page, 'Allow and run').click();
  await look(page, 'repro', runPanel(page).getByText('The repro gate of a1b2c3-fares is cleared.'));

  commit(scratch, { 'fare.mjs': fare(32), 'test/repro.test.mjs': testFile(testOf('grace', 32, 0)) });
  await button(page, 'Approve test changes…').click();
  await button(dialog(page), 'Approve').click();
  await button(page, 'Run the suite').click();
  await expect(page.getByRole('region', { name: 'Verify gate' })).toContainText('Every precondition is met.');
});

test('flow: plans a criterion, fills in its evidence and reviews its screenshot', async ({
  scratch,
  launch,
}) => {
  const page = await launch(repository(scratch, FLOW_GOAL));
  await openView(page, 'Criteria');
  await openTab(page, 'Evidence bundles');
  const verdict = page.getByRole('group', { name: 'Verdict' });
  await expect(page.getByRole('combobox', { name: 'Type' })).toHaveValue('ui');
  await page.getByLabel('Expected evidence').fill('prints "fare 0"');
  await look(page, 'plan', page.getByText('Blocks: no type, no expected evidence'));
  await button(page, 'Save the plan').click();
  await expect(page.getByText('Blocks:')).toBeHidden();
  commit(scratch);
  await button(page, 'Run its command').click();
  await button(page, 'Allow and run').click();
  await expect(page.getByRole('form', { name: 'Evidence' })).toContainText('fare 0');
  await button(page, 'Close the run panel').click();

  await page.getByLabel('What was NOT tested').fill('N/A');
  await page.getByLabel('Known limitations').fill('One ride');
  await page.getByLabel('Negative/adversarial').fill('31 minutes are charged');
  await button(page, 'Write the bundle').click();
  await look(page, 'evidence', page.getByRole('alert').getByText('"N/A" is refused'));
  await page.getByLabel('What was NOT tested').fill('Midnight');
  await button(page, 'Write the bundle').click();
  await expect(verdict).toContainText('has no screenshot');
  expect(read(scratch, BUNDLE)).toContain('- **Known limitations of this evidence**: One ride');

  const buffer = await page.screenshot();
  await button(page, 'Attach a screenshot…').click();
  await page.getByLabel('PNG or JPEG').setInputFiles({ name: 'till.png', mimeType: 'image/png', buffer });
  await page.getByLabel('Viewport').fill('1280x720');
  await page.getByLabel('What it shows').fill('A zero');
  await look(page, 'attach', dialog(page));
  await button(dialog(page), 'Attach').click();
  await expect(verdict).toContainText('Needs human review');
  await button(page, 'Judge’s pack').click();
  await look(page, 'pack', dialog(page).getByRole('img'));
  await button(dialog(page), 'Close').click();
  await button(page, 'Review…').click();
  await page.getByLabel('Reason').fill('It shows 0.');
  await button(dialog(page), 'Record').click();
  await expect(verdict.getByText('Pass', { exact: true })).toBeVisible();
});

test('yoke: writes a document in five rounds, ratifies it, and runs a sensor after Done', async ({
  scratch,
  launch,
}) => {
  test.slow();
  const page = await launch(repository(scratch, YOKE_UPSTREAM));
  await openView(page, 'Criteria');
  await openTab(page, 'Write criteria');
  await look(page, 'summary', page.getByText('Riders overpay.'));
  await button(page, 'Confirm, and take the quick round').click();
  await look(page, 'quick', page.getByRole('heading', { name: 'Quick round' }));
  await button(page, 'Take the five rounds').click();
  async function nextRound(round: number) {
    await button(page, 'Next').click();
    await expect(page.getByRole('heading', { name: `Round ${round} of 5` })).toBeVisible();
  }
  await nextRound(2);
  await nextRound(3);
  await page.getByLabel('US-001 Short rides').fill('Paying works correctly');
  await button(page, 'Next').click();
  await look(page, 'push-back', page.getByText('cannot be observed. What is done'));
  await page.getByLabel('US-001 Short rides').fill('A ride of 30 minutes costs 0');
  await nextRound(4);
  await nextRound(5);
  await button(page, 'Write the draft').click();

  await look(page, 'ratify', page.getByRole('group', { name: 'Binding statement' }));
  expect(read(scratch, CRITERIA)).toMatch(/> Status: draft[^]*## Push-back\n\n- "Paying works correctly"/);
  await button(page, 'Approve and continue…').click();
  await button(dialog(page), 'Approve and continue').click();
  await options(page, 'Criteria').click();
  commit(scratch);
  await button(page, 'Choose sensors…').click();
  await page.getByRole('checkbox', { name: 'unit' }).check();
  await look(page, 'sensors', dialog(page));
  await button(dialog(page), 'Choose').click();
  await expect(options(page, 'Criteria')).toContainText('only after US-001/done passes');
  await button(page, 'Sign off…').click();
  await button(dialog(page), 'Sign off').click();
  await button(page, 'Run all checks').click();
  await button(page, 'Allow and run').click();
  await expect(page.getByText('1 of 1 criterion met')).toBeVisible();

  edit(scratch, CRITERIA, '30 minutes', '20 minutes');
  await openTab(page, 'Ratification');
  await expect(page.getByText(`${TASK} has changed since Architect ratified it.`)).toBeVisible();
});
