import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { git, scratchRepository } from '../support/scratch';
import { amendment, GENERATOR, generatorScript, hire, pair } from '../unit/authoring/support';
import { button, dialog, expect, openTab, openView, options, read, test } from './steps';
import { look } from './support/axe';

async function openAuthoring(launch, folder: string) {
  const page = await launch(folder);
  await page.setViewportSize({ width: 1280, height: 720 });
  await openView(page, 'Acceptance');
  await openTab(page, 'Authoring');
  return page;
}

test('the generator runs with consent, and its tests are reviewed, applied and bound', async ({
  scratch,
  launch,
}) => {
  const folder = scratchRepository(
    { ...hire(GENERATOR), ...generatorScript(), ...amendment() },
    join(scratch, 'hire'),
  );
  const page = await openAuthoring(launch, folder);
  await look(page, 'behind', page.getByRole('heading', { name: '4 of 4 ATs behind the contract' }));
  await expect(page.getByRole('region', { name: 'On this machine' })).toContainText('no sandbox');

  await button(page, 'Run generator').click();
  await expect(dialog(page)).toContainText('node tools/generate.mjs');
  await button(dialog(page), /^Allow/).click();
  await expect(options(page, 'Changes').first()).toContainText('New: AT-05');
  await look(page, 'review', page.getByText('at/AT-05.md (new file)'));
  expect(git(folder, 'status', '--porcelain', 'at')).toBe('');

  await button(page, 'Apply to 12 files').click();
  await button(page, 'Bind bench…').click();
  await look(page, 'bind', dialog(page));
  await button(dialog(page), 'Bind 8 ATs').click();
  await look(page, 'bound', page.getByText('Bound 8 ATs to SPEC-TEST-01.'));
  await expect(page.getByRole('group', { name: 'Left to do' })).toContainText('Automate 8 ATs');
  expect(read(folder, 'at/AT-05.md')).toContain('environment-ref: SPEC-TEST-01');
  expect(read(folder, 'at/AT-01.md')).toContain('status: obsolete');
});

test(
  'the pack is exported, and what comes back is refused until it is whole',
  { tag: '@browser-only' },
  async ({ scratch, launch }) => {
    const folder = scratchRepository(hire(), join(scratch, 'hire'));
    const page = await openAuthoring(launch, folder);
    const download = page.waitForEvent('download');
    await button(page, 'Export pack').click();
    const pack = unzipSync(readFileSync(await (await download).path()));
    const [version] = /effective@[\w+-]+/.exec(Buffer.from(pack['AT-FORMAT.md']).toString());
    const files = Object.entries(pair(version)).map(([name, text]) => ({
      name,
      mimeType: 'text/markdown',
      buffer: Buffer.from(text),
    }));

    async function take(chosen) {
      await button(page, 'Import files…').click();
      await dialog(page).getByLabel('Files or a zip').setInputFiles(chosen);
      await dialog(page).getByLabel('Vendor').fill('south');
      await dialog(page).getByLabel('Model', { exact: true }).fill('heron-3');
      await dialog(page).getByLabel('Your name').fill('Architect');
      await dialog(page)
        .getByLabel(/I attest/)
        .check();
      await look(page, 'import', dialog(page));
      await button(dialog(page), 'Review').click();
    }
    await take(files.slice(0, 1));
    await look(page, 'refused', page.getByText('has no negative acceptance test'));
    await expect(button(page, 'Apply')).toBeDisabled();

    await take(files);
    await expect(options(page, 'Changes')).toHaveCount(4);
    await button(page, 'Discard…').click();
    await button(dialog(page), 'Discard').click();
    await expect(button(page, 'Export pack')).toBeVisible();
    expect(git(folder, 'status', '--porcelain')).toBe('');
  },
);
