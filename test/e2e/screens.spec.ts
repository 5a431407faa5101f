/** Every tab of every view, on a small screen and a large one. The pictures are left among the test's results. */
import { expect, openView, test } from './steps';
import { look } from './support/axe';

/** What runs out of the window, or out of a toolbar. */
const overflowing = (page) =>
  page
    .locator('html, nav, main, .toolbar')
    .evaluateAll((parts) =>
      parts
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ tagName, textContent }) => `${tagName}: ${textContent.slice(0, 80)}`),
    );

for (const [width, height] of [
  [1280, 720],
  [1920, 1080],
])
  test(
    `every view fits ${width}×${height} and passes axe, in both themes`,
    { tag: '@browser-only' },
    async ({ ranDemo, launch }) => {
      test.slow();
      const page = await launch(ranDemo);
      await page.setViewportSize({ width, height });
      const main = page.getByRole('main');
      const links = page.getByRole('navigation').getByRole('button');
      await links.first().waitFor();
      const wordsOf = (label: string) => /^[\p{L} -]+/u.exec(label)[0].trim();
      const views = (await links.allInnerTexts()).map(wordsOf);
      expect(views.length).toBeGreaterThanOrEqual(14);

      async function inspect(name: string) {
        await expect(main.locator('.loading')).toHaveCount(0);
        await look(page, name, main);
        expect.soft(await overflowing(page), name).toEqual([]);
      }

      for (const view of views) {
        await openView(page, view);
        await inspect(view);
        for (const tab of (await main.getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
          await tab.click();
          await inspect(`${view}, ${wordsOf(await tab.innerText())}`);
        }
      }
    },
  );
