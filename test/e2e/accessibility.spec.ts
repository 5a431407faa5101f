import { SoundProject } from '../support/sound-project';
import {
  answerAll,
  button,
  expect,
  dialog,
  find,
  options,
  repository,
  inspector,
  openTab,
  openView,
  runPanel,
  test,
  verdict,
} from './steps';
import { checker } from './support/axe';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious on any screen, in ${colorScheme}`, async ({ demo, launch }) => {
    test.slow();
    const page = await launch();
    await page.emulateMedia({ colorScheme });

    const check = checker(page);

    await check('welcome', button(page, 'Create demo'));
    await page.getByLabel('Project folder').fill(demo);
    await button(page, 'Open').click();
    await expect(verdict(page)).toBeVisible();
    await button(page, 'Branch: main').click();
    await check('branches', button(page, 'main'));
    await button(page, 'Run tests').click();
    await check('consent', button(page, 'Allow and run'));
    await button(page, 'Allow and run').click();
    await check('overview and run', runPanel(page).getByText('Run failed'));
    await button(page, 'Close the run panel').click();
    await button(page, /acceptance tests fail/).click();
    await check('list', page.getByRole('option', { name: 'AT-07' }));

    await find(page, 'AT-07');
    await check('graph', inspector(page).getByText('Pass criterion'));
    await button(page, 'Show in Triage').click();
    await openTab(page, 'Links');
    await check('triage and links', page.getByRole('heading', { name: 'Interpretation error', exact: true }));
    await button(page.getByRole('article'), /AT-07/).click();
    await openTab(page, 'Evidence');
    await check('evidence', inspector(page).getByText('Failing output'));
    await button(page, 'Close the inspector').click();

    await openView(page, 'Spot-check');
    await answerAll(page, 'No');
    await check('spot-check and Monaco', page.locator('.marked-line').first());
    await openTab(page, 'History');
    await check('history', page.getByText('No spot-check is on record'));
  });

  test(`nor in Findings, Gates and Coverage, in ${colorScheme}`, async ({ scratch, launch }) => {
    test.slow();
    const project = new SoundProject()
      .set('TR-01', 'status', 'draft')
      .set('TC-03', 'tc-type', 'smoke')
      .remove('TC-07');
    const page = await launch(repository(scratch, project.files()));
    await page.emulateMedia({ colorScheme });
    const check = checker(page);

    await openView(page, 'Findings');
    await options(page, 'Findings').filter({ hasText: 'TC-07' }).first().click();
    await check('findings', page.locator('.marked-line').first());
    await button(page, 'Waive…').click();
    await page.getByLabel('Reason').fill('It is being written.');
    await check('waive', dialog(page));
    await button(dialog(page), 'Waive').click();
    await openTab(page, 'Waivers');
    await check('waivers', page.getByRole('article'));
    await button(page, 'Close the inspector').click();

    await openView(page, 'Gates');
    await check('gates', page.getByRole('region', { name: /^QG-/ }));
    await openTab(page, 'Promotions');
    await options(page, 'Next steps').filter({ hasText: 'TR-01' }).click();
    await page.getByRole('combobox', { name: 'Step' }).selectOption('obsolete');
    await check('promotions', button(page, 'Retire…'));
    await button(page, 'Retire…').click();
    await check('retire', dialog(page));
    await button(dialog(page), 'Retire').click();
    await openTab(page, 'Log');
    await check('gate log', options(page, 'Gate log'));

    await openView(page, 'Coverage');
    await check('coverage', options(page, 'Requirements and statements').first());
  });
}
