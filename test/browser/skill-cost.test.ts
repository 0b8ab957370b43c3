import { expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';

test('points give a level, and a level gives points, whichever was typed last', async () => {
  const page = await visit('/tools/skill-cost/');
  await page.selectOption('select[name=skill]', 'stealth');
  await page.fill('input[name=points]', '63');
  await outputOf(page, 'level').toBe('6');
  await page.getByRole('button', { name: 'Raise To level' }).click();
  await outputOf(page, 'points').toBe('71');
  expect(await page.inputValue('input[name=points]')).toBe('');
});

test('the chart marks the chosen level and those that raise the saving throw', async () => {
  const page = await visit('/tools/skill-cost/?skill=bow&to=3&COR=8');
  await outputOf(page, 'sst').toBe('6');
  await page.getByText('Cost and odds by level').click();
  await page.locator('.skill-chart').waitFor();
  expect(await page.locator('.skill-chart .raises th').allTextContents()).toEqual(['1', '3', '5', '7', '9', '11']);
  expect(await page.textContent('.skill-chart [aria-current=true] th')).toBe('3');
});

test('on a spell’s page it shares MAG with the casting panel and leaves the panel’s keys alone', async () => {
  const page = await visit('/guide/spells/fire/?skill=8&MAG=9&to=2');
  await outputOf(page, 'target').toBe('9');
  const cost = page.getByRole('form', { name: 'Skill cost: Fire' });
  await cost.locator('input[name=MAG]').fill('6');
  await outputOf(page, 'target').toBe('7');
  expect(await cost.locator('output[name=sst]').textContent()).toBe('4');
  expect(await page.locator('output[name=chance]').allTextContents()).toEqual(['58%']);
  expect(new URL(page.url()).searchParams.get('skill')).toBe('8');
});
