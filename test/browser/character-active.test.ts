import { describe, expect, it } from 'vitest';
import { ACTIVE_KEY } from '../../src/characters/active/key.ts';
import { outputOf, visit } from './support/browser.ts';
import { goTo, press, stored, withIlsa } from './support/character.ts';

async function activeAt(path: string) {
  const page = await withIlsa();
  await page.getByLabel('Fill in the calculators').check();
  await page.goto(path);
  return page;
}

describe('the active character', () => {
  it('fills in Fire visibly, and can be switched off and on there', async () => {
    const page = await activeAt('/guide/spells/fire/');
    await outputOf(page, 'range').toBe('160 feet');
    const panel = page.getByRole('form', { name: 'Cast Fire' });
    expect(await panel.locator('.character-note').textContent()).toContain('Filled in for Ilsa Thorn');
    await panel.getByRole('button', { name: 'Switch off' }).click();
    await outputOf(page, 'range').toBe('150 feet');
    await panel.getByRole('button', { name: 'Switch on' }).click();
    await outputOf(page, 'range').toBe('160 feet');
  });

  it('gives way to a link and to typing, and is changed by neither', async () => {
    const page = await activeAt('/guide/spells/fire/?skill=2');
    const before = await stored(page);
    await page.locator('.character-note').first().waitFor();
    await outputOf(page, 'range').toBe('120 feet');
    await page.locator('input[name=MAG]').first().fill('4');
    expect([await page.evaluate(() => location.search), await stored(page)]).toEqual(['?skill=2&MAG=4', before]);
  });

  it('is named in every handbook calculator that it fills in', async () => {
    const page = await activeAt('/tools/');
    const tools = ['skill-cost', 'armour', 'weapon', 'divine-intervention', 'negative-power'].map(
      (id) => `/tools/${id}/`,
    );
    for (const path of [
      ...tools,
      '/guide/equipment/',
      '/guide/deities/',
      '/guide/invocations/remedy/',
      '/guide/talents/esp/',
    ]) {
      await page.goto(path);
      await expect.poll(() => page.locator('.character-note:visible').first().textContent()).toContain('Ilsa Thorn');
    }
  });

  it('follows a change that is made in another tab', async () => {
    const builder = await withIlsa();
    await builder.getByLabel('Fill in the calculators').check();
    const page = await builder.context().newPage();
    await page.goto('/guide/spells/fire/');
    await outputOf(page, 'range').toBe('160 feet');
    await goTo(builder, 'Improve');
    await builder.getByRole('textbox', { name: 'Points to spend' }).fill('28');
    await press(builder, 'Raise Fire');
    await outputOf(page, 'range').toBe('170 feet');
  });

  it('filters a list to what it knows', async () => {
    const page = await activeAt('/guide/spells/');
    await page.getByLabel('Known to').selectOption('1');
    expect(await page.locator('.list tbody tr:visible th > a').allTextContents()).toEqual(['Fire', 'Lightning']);
  });

  it('is not used after the rules change, and says so, until its sheet is opened', async () => {
    const page = await activeAt('/tools/');
    await page.evaluate((key) => {
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), edition: 'older' }));
    }, ACTIVE_KEY);
    await page.goto('/guide/spells/');
    await page.getByRole('link', { name: /to filter by what Ilsa Thorn knows/ }).waitFor();
    await page.goto('/guide/spells/fire/');
    const note = page.getByRole('form', { name: 'Cast Fire' }).locator('.character-note');
    expect(await note.textContent()).toContain('Not filled in');
    await outputOf(page, 'range').toBe('150 feet');
    await note.getByRole('link').click();
    await page.locator('.pools').waitFor();
    await page.goBack();
    await outputOf(page, 'range').toBe('160 feet');
  });

  it('is not fetched for a reader who has none', async () => {
    const scriptsOf = async (page) => {
      await page.locator('astro-island[ssr]').first().waitFor({ state: 'detached' });
      await page.waitForLoadState('networkidle');
      return page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    };
    const path = '/guide/spells/fire/?level=2';
    expect(await scriptsOf(await activeAt(path))).toMatch(/\/fill\./);
    expect(await scriptsOf(await visit(path))).not.toMatch(/\/(fill|snapshot|values|Builder)\./);
  });
});
