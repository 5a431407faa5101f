import {
  button,
  expect,
  find,
  inspector,
  markedLines,
  openTab,
  openView,
  requirement,
  test,
  write,
} from './steps';

test('the inspector shows source and test code in a read-only Monaco, at the right lines', async ({
  demo,
  launch,
}) => {
  const page = await launch(demo);
  const editor = inspector(page).locator('.monaco-editor');
  await find(page, 'AT-07');
  await openTab(page, 'Test code');
  await expect(editor).toContainText("test('AT-07 stores");
  await expect.poll(() => markedLines(page)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);

  await openTab(page, 'Source');
  await editor.click();
  await page.keyboard.type('zzz');
  await expect(editor).toContainText('id: AT-07');
  await expect(editor).not.toContainText('zzz');

  await button(inspector(page), /§3\.1/).click();
  await expect(editor.getByText('§3.1.')).toBeInViewport();
  await expect.poll(() => markedLines(page)).toEqual([40]);
});

test('a clause shows its amendment, and links lead on in plain words', async ({ demo, launch }) => {
  const page = await launch(demo);
  await find(page, '§2.3');
  await expect(inspector(page).getByRole('group', { name: 'Amended by' })).toContainText('fifteen minutes');
  await openTab(page, 'Links');
  await button(inspector(page).getByRole('group', { name: 'Gives rise to' }), /SR-04/).click();
  await button(inspector(page).getByRole('group', { name: 'Checked by' }), /TC-07/).click();
  await expect(inspector(page).getByRole('group', { name: 'In the contract' })).toContainText('§2.3');

  const { width } = await inspector(page).boundingBox();
  await page.getByRole('separator', { name: 'Resize inspector' }).press('ArrowLeft');
  await expect.poll(async () => (await inspector(page).boundingBox()).width).toBeGreaterThan(width);
});

test('a dangling link is marked, and its finding opens the file at its line', async ({ scratch, launch }) => {
  const page = await launch(
    write(scratch, { 'SR-01.md': requirement('SR-01', 'Orphan', 'parent: BR-77\n---\n') }),
  );
  await button(page, /findings? in the files/).click();
  await page.getByRole('option', { name: 'BR-77' }).click();
  await expect.poll(() => markedLines(page)).toEqual([5]);

  await find(page, 'SR-01');
  await openTab(page, 'Links');
  await expect(inspector(page).getByRole('group', { name: 'Belongs to' })).toContainText('BR-77 Dangling');
});

test('every count on the overview opens a list of that length', async ({ ranDemo, launch }) => {
  const page = await launch(ranDemo);
  const counts = button(page, /^(\d+ \w+|.* \d+)$/);
  await expect(button(page, 'Show log')).toBeVisible();
  expect(await counts.count()).toBeGreaterThan(25);
  for (const count of await counts.all()) {
    const [number] = /\d+/.exec(await count.innerText());
    await count.click();
    await expect(page.getByRole('option').first()).toHaveAttribute('aria-setsize', number);
    const back = button(page, 'Back to the overview');
    await ((await back.isVisible()) ? back.click() : openView(page, 'Overview'));
    await expect(button(page, 'Show log')).toBeVisible();
  }
});

test('Triage follows the shared selection, until a cell is chosen', async ({ ranDemo, launch }) => {
  const page = await launch(ranDemo);
  await find(page, '§3.2');
  await openView(page, 'Triage');
  await page.getByRole('tab', { name: 'By clause' }).click();
  const clause = page.getByRole('article', { name: '§3.2' });
  await button(clause.getByRole('group', { name: 'tests (TC)' }), /TC-13/).click();
  await expect(inspector(page).getByRole('heading', { name: 'TC-13' })).toBeVisible();
  await expect(clause.getByRole('heading', { name: 'Implementation defect' })).toBeVisible();

  await button(inspector(page), /§3\.2/).click();
  await button(page, 'Undetermined: 1 clause').click();
  await expect(page.getByRole('article', { name: '§1.1' })).toContainText('What would settle it');
});

test('hostile Markdown stays text', async ({ scratch, launch }) => {
  const body = [
    '<script>window.hacked = true</script>',
    '<img src="/picture.png" onerror="window.hacked = true">',
    '[script link](javascript:window.hacked=true) [plain link](/elsewhere "\\"><img src=/picture.png>")',
    '![a "<b>picture</b>"](/picture.png)',
    '```graph-card" onclick="window.hacked=true\ncode\n```',
    '**still bold**',
  ].join('\n\n');
  const title = '<img src=/picture.png onerror=window.hacked=true>';
  const page = await launch(
    write(scratch, { 'SR-01.md': requirement('SR-01', `"${title}"`, `---\n${body}`) }),
  );
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await find(page, 'SR-01');
  const address = page.url();

  const text = inspector(page).locator('.markdown');
  await expect(text.locator('strong')).toHaveText('still bold');
  await expect(text).toContainText('<script>window.hacked = true</script>');
  await expect(inspector(page).getByRole('heading', { name: 'SR-01' })).toContainText(title);
  await text.getByText('plain link').click();
  await expect(inspector(page).locator('a, img, script, b, [onclick], [onerror]')).toHaveCount(0);
  expect(page.url()).toBe(address);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  expect(requests.filter((url) => /picture|elsewhere/.test(url))).toEqual([]);
});
