import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

export const checker = (page) =>
  async function check(screen: string, ready) {
    await expect(ready).toBeVisible();
    // Legacy mode needs no second page, which Electron cannot open.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        screen,
      )
      .toEqual([]);
  };

/** Checks a screen in both themes, and leaves a picture of each among the test's results. */
export async function look(page, name: string, ready) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await checker(page)(`${name}, ${colorScheme}`, ready);
    await page.screenshot({ path: test.info().outputPath(`${name}-${colorScheme}.png`) });
  }
}
