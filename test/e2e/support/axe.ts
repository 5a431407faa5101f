import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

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
