/** Every tab of every view, on a small screen and a large one. The pictures are left among the test's results. */
import { CORPUS, FLOW, LYCEUM, plan, YOKE } from '../support/methods';
import { expect, openView, repository, test } from './steps';
import { look } from './support/axe';

const wordsOf = (label: string) => /^[\p{L} -]+/u.exec(label)[0].trim();

/** What runs out of the window, or out of a toolbar. */
const overflowing = (page) =>
  page
    .locator('html, nav, main, .toolbar')
    .evaluateAll((parts) =>
      parts
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName, textContent }) => `${tagName}: ${textContent.slice(0, 80)}`),
    );

async function lookThrough(page, view: string) {
  const main = page.getByRole('main');
  async function inspect(name: string) {
    await expect(main.locator('.loading')).toHaveCount(0);
    await look(page, name, main);
    expect.soft(await overflowing(page), name).toEqual([]);
  }

  await openView(page, view);
  await inspect(view);
  for (const tab of (await main.getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
    await tab.click();
    await inspect(`${view}, ${wordsOf(await tab.innerText())}`);
  }
}

for (const [width, height] of [
  [1280, 720],
  [1920, 1080],
])
  test.describe(`at ${width}×${height}, in both themes`, { tag: '@browser-only' }, () => {
    test('every view of the demo fits and passes axe', async ({ ranDemo, launch }) => {
      test.slow();
      const page = await launch(ranDemo);
      await page.setViewportSize({ width, height });
      const links = page.getByRole('navigation').getByRole('button');
      await expect(links).toHaveCount(15);
      for (const label of await links.allInnerTexts()) await lookThrough(page, wordsOf(label));
    });

    test('so does Criteria, with all four methods', async ({ scratch, launch }) => {
      const files = { ...CORPUS, ...FLOW, ...YOKE, ...LYCEUM, ...plan('feat', 'build', 'acs: [AC1]\n') };
      const page = await launch(repository(scratch, files));
      await page.setViewportSize({ width, height });
      await lookThrough(page, 'Criteria');
    });
  });
