import type { Page } from 'playwright-core';

/** Keeps a caster who knows Fireball and has 7 mana, and ends on her page. */
export async function keepYsolde(page: Page) {
  await page.goto('/tools/spell-learning/?elemental=5&INT=3&plan=fireball:2');
  await page.getByText('Keep as a caster').click();
  for (const [name, value] of Object.entries({ name: 'Ysolde', control: '3', maximum: '7' }))
    await page.fill(`input[name=${name}]`, value);
  await page.getByRole('button', { name: 'Keep this caster' }).click();
  await page.getByRole('heading', { name: 'Ysolde' }).waitFor();
}
