import { describe, expect, test } from 'vitest';
import { keepYsolde } from '../../scripts/bench/browser.ts';
import { violationsOn } from './support/axe.ts';
import { outputOf, visit } from './support/browser.ts';
import { withIlsa } from './support/character.ts';
import { playerIn } from './support/player.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shows = (page, text) => page.getByText(text).first().waitFor();

test('a kept caster fills in a spell, casts it, overspends, rests and undoes each', async () => {
  const page = await visit('/');
  await keepYsolde(page);
  await page.getByRole('link', { name: /Fireball/ }).click();
  await shows(page, 'Ysolde: skill 4, Mana Control 3, mana 7 of 7');
  await page.fill('input[name=x]', '4');
  await outputOf(page, 'effect').toContain('radius of 4 metres');
  await press(page, 'Cast');
  await shows(page, 'leaves 2 of 7. Make the casting roll with modifier −2 (overflow −2).');
  await outputOf(page, 'overspend').toBe('3');

  await page.fill('input[name=overspending]', '1 4');
  await shows(page, 'Enter 3 faces');
  expect(await page.getByRole('button', { name: 'Cast', exact: true }).isDisabled()).toBe(true);
  await page.fill('input[name=overspending]', '1 4 6');
  await press(page, 'Cast');
  await shows(page, 'Maximum mana falls by 1. The spell is wasted.');
  expect(await violationsOn(page)).toEqual([]);
  await press(page, 'Undo');
  await shows(page, 'mana 2 of 7');

  await page.getByRole('link', { name: 'Ysolde' }).click();
  await press(page, 'Rest a day: +3');
  await outputOf(page, 'mana').toBe('5');
  expect(await violationsOn(page)).toEqual([]);
  await page.reload();
  await press(page, 'Undo');
  await outputOf(page, 'mana').toBe('2');
});

test('the planner changes a caster, whose spells the list and the cards then pick', async () => {
  const page = await visit('/');
  await keepYsolde(page);
  await page.getByText('Change spells, mana or name').click();
  await page.getByRole('link', { name: 'Change spheres and spells' }).click();
  await page.getByLabel('Learn Ignite', { exact: true }).click();
  await press(page, 'Save to Ysolde');
  await page.waitForURL('**/casters/?caster=*');
  await page.goto('/supplement/spells/?known=1');
  await outputOf(page, 'count').toBe('2');
  await page.goto('/supplement/spell-cards/');
  await page.getByRole('link', { name: 'Pick Ysolde’s' }).click();
  await outputOf(page, 'count').toBe('2');
});

test('a caster’s link opens in another browser, and a shared answer keeps its own numbers there', async () => {
  const page = await visit('/');
  await keepYsolde(page);
  await page.getByText('Share, print or switch off').click();
  await press(page, 'Share');
  const link = await page.inputValue('input[name=link]');
  const friend = await visit(link);
  await press(friend, 'Keep this caster');
  await outputOf(friend, 'mana').toBe('7');
  await friend.goto(link);
  await shows(friend, 'You have this caster already.');

  await friend.goto('/supplement/spells/fireball/?x=4&shared=1');
  await shows(friend, 'These are not Ysolde’s numbers.');
  await outputOf(friend, 'modifier').toBe('0');
  await press(friend, 'Use theirs');
  await outputOf(friend, 'modifier').toBe('−2');
});

test('a character and a caster are active together, each in its own book', async () => {
  const page = await withIlsa();
  await keepYsolde(page);
  await page.goto('/guide/spells/fire/');
  await page.locator('.character-note', { hasText: 'Ilsa' }).first().waitFor();
  await page.goto('/supplement/spells/fireball/');
  await expect
    .poll(() => page.locator('.character-note').allTextContents())
    .toEqual([expect.stringContaining('Ysolde')]);
});

test('the field for X stays where it is while the effect, overflow and overspending grow', async () => {
  const page = await visit('/');
  await keepYsolde(page);
  await page.goto('/supplement/spells/fireball/');
  await shows(page, 'Ysolde: skill 4');
  const top = () => page.locator('input[name=x]').evaluate((input) => input.getBoundingClientRect().top + scrollY);
  const before = await top();
  await page.fill('input[name=x]', '9');
  await outputOf(page, 'overspend').toBe('3');
  expect(await top()).toBeCloseTo(before, 0);
});

describe('in WebKit', () => {
  const player = playerIn('WebKit');

  test('a caster is kept, casts, rests, undoes and is shared', async () => {
    await player.open('/tools/spell-learning/?elemental=5&INT=3&plan=fireball:2');
    await player.press('Keep as a caster');
    for (const [name, value] of Object.entries({ name: 'Ysolde', control: '3', maximum: '7' }))
      await player.fill(`input[name=${name}]`, value);
    await player.press('Keep this caster');
    await player.press(/^Fireball Elemental/);
    await player.text('.character-note').toContain('mana 7 of 7');
    await player.fill('input[name=x]', '4');
    await player.press('Cast');
    await player.text('.character-note').toContain('mana 2 of 7');
    await player.back();
    await player.press(/^Rest a day/);
    await player.output('mana').toBe('5');
    await player.press('Undo');
    await player.output('mana').toBe('2');
    await player.press('Share, print or switch off');
    await player.press('Share');
    await player.soon(() => document.querySelector('[name=link]')?.value).toContain('#');
    await player.open(await player.run(() => document.querySelector('[name=link]').value));
    await player.text('.casters').toContain('You have this caster already.');
  });
});
