import { expect, test } from 'vitest';
import { outputOf, visit } from './support/browser.ts';
import { unfolded } from './support/controls.ts';

test('Wiz’s spell starts at 2 and stops at 6', async () => {
  const page = await visit('/tools/spell-learning/?sphere=4&level=2&to=7');
  await outputOf(page, 'slp').toBe('12');
  await outputOf(page, 'start').toBe('2');
  await outputOf(page, 'cap').toBe('6');
  expect(await page.textContent('.warnings')).toContain('past 6');
});

test('the planner counts learning points down, and survives a reload', async () => {
  const page = await visit('/tools/spell-learning/?INT=3');
  await page.fill('input[name=lore]', '3');
  for (const name of ['Learn Ward', 'Raise Ward', 'Learn Detect Magic', 'Learn Hide', 'Drop Hide']) {
    await page.getByLabel(name, { exact: true }).click();
  }
  await outputOf(page, 'left').toBe('10');
  await page.reload();
  await outputOf(page, 'spent').toBe('5');
});

test('a spell’s page gives its mana for X and the risk of overspending', async () => {
  const page = await visit('/supplement/spells/death-army/');
  expect(await page.textContent('.answer')).toContain('No casting odds');
  for (const name of ['overflow', 'place', 'overspend', 'goes-ahead', 'maximum-falls'])
    expect(await page.isVisible(`output[name=${name}]`), name).toBe(false);
  await page.fill('input[name=x]', '3');
  await page.fill('input[name=control]', '5');
  await page.fill('input[name=left]', '6');
  await (await unfolded(page, 'place')).selectOption('1');
  await outputOf(page, 'mana').toBe('7');
  await outputOf(page, 'modifier').toBe('−1');
  await outputOf(page, 'goes-ahead').toBe('67%');
  expect(await page.isVisible('output[name=goes-ahead]')).toBe(true);
});

test('another sphere starts in an ordinary place', async () => {
  const page = await visit('/tools/mana/?magic=nature&place=1');
  await outputOf(page, 'place').toBe('+1');
  await page.selectOption('select[name=magic]', 'Dark');
  await outputOf(page, 'place').toBe('0');
});

test('the quick reference prints on one sheet, and its abbreviations lead to the glossary', async () => {
  const page = await visit('/supplement/rules/quick-reference/');
  for (const format of ['A4', 'Letter'])
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g), format).toHaveLength(1);
  expect(await page.locator('a.term', { hasText: 'INT' }).getAttribute('href')).toContain(
    '/supplement/rules/glossary/#',
  );
});
