import { describe, expect, it } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { goTo, press, stored, withIlsa } from './support/character.ts';
import { unfolded } from './support/controls.ts';
import { shownNames, tick } from './support/lists.ts';

async function activeAt(path: string) {
  const page = await withIlsa();
  await page.getByLabel('Fill in the calculators').check();
  await page.goto(path);
  return page;
}

describe('the active character', () => {
  it('is the first one saved, one tap from any page, until the player switches it off', async () => {
    const page = await withIlsa();
    const link = page.getByRole('link', { name: 'Your sheet' });
    await link.waitFor();
    await page.goto('/about/');
    await link.click();
    await page.getByRole('heading', { name: /^Ilsa Thorn/ }).waitFor();
    await page.getByLabel('Fill in the calculators').uncheck();
    await page.reload();
    await page.locator('.page').first().waitFor({ state: 'attached' });
    expect([await link.count(), await page.getByLabel('Fill in the calculators').isChecked()]).toEqual([0, false]);
    await page.goto('/tools/character/?character=active');
    await page.getByRole('heading', { name: 'Your characters' }).waitFor();
  });

  it('fills in Fire visibly, and can be switched off and on there', async () => {
    const page = await activeAt('/guide/spells/fire/');
    await outputOf(page, 'range').toBe('160 feet');
    expect(await page.locator('link[rel=modulepreload][href*="/fill."]').count()).toBe(1);
    const panel = page.getByRole('form', { name: 'Cast Fire' });
    expect(await panel.locator('.character-note').textContent()).toMatch(/^Filled in for Ilsa Thorn: skill 6, MAG \d+/);
    expect(await panel.locator('[name=skill]').isVisible()).toBe(false);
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
    await (await unfolded(page, 'MAG')).fill('4');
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
    await builder.getByRole('textbox', { name: 'Points awarded' }).fill('28');
    await press(builder, 'Add');
    await press(builder, 'Raise Fire');
    await outputOf(page, 'range').toBe('170 feet');
  });

  it('filters a list to what it knows', async () => {
    const page = await activeAt('/guide/spells/');
    await tick(page, 'Known to', '1');
    await expect.poll(() => shownNames(page)).toEqual(['Fire', 'Lightning']);
  });

  it('fills in a tab that was opened before it was made active', async () => {
    const builder = await withIlsa();
    await builder.getByLabel('Fill in the calculators').uncheck();
    const page = await builder.context().newPage();
    await page.goto('/guide/spells/fire/');
    await builder.getByLabel('Fill in the calculators').check();
    await outputOf(page, 'range').toBe('160 feet');
  });

  it('is worked out again after an update, and never fills in the old numbers', async () => {
    const page = await activeAt('/tools/');
    const current = (await stored(page))['guidepost:active:1'];
    // A cache as the first release wrote it, with numbers that are wrong now.
    const { circle: _, ...rest } = JSON.parse(current);
    const old = { ...rest, fingerprint: 'older', known: [], skills: { fire: { level: 40, points: 9, short: 1 } } };
    const outdate = () =>
      page.evaluate(([key, text]) => localStorage.setItem(key, text), ['guidepost:active:1', JSON.stringify(old)]);

    await outdate();
    await page.context().route('**/rulebook.*', (route) => route.fulfill({ body: '{"cut short' }));
    await page.goto('/guide/spells/fire/');
    const note = page.getByRole('form', { name: 'Cast Fire' }).locator('.character-note');
    await note.getByText('could not be brought up to date').waitFor();
    await outputOf(page, 'range').toBe('150 feet');
    await page.context().unroute('**/rulebook.*');
    await note.getByRole('button', { name: 'Reload' }).click();
    await outputOf(page, 'range').toBe('160 feet');
    expect((await stored(page))['guidepost:active:1']).toBe(current);

    await outdate();
    await page.goto('/guide/spells/?known=1');
    await expect.poll(() => shownNames(page)).toEqual(['Fire', 'Lightning']);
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
    expect(await scriptsOf(await visit(path))).not.toMatch(/\/(fills?|snapshot|Builder)\./);
  });
});
