import { expect, test } from 'vitest';
import { awardFragment } from '../../src/features/saved-characters/awards/award-link.ts';
import { BUILDER, goTo, openBuilder, press, savedCharacters, stored, withIlsa } from './support/character.ts';

const item = { name: '<b>Ring</b>', quantity: 1 };
const fragment = await awardFragment({ id: 'mill-7', points: 8, cp: 250, items: [item], note: 'For the mill' });

test('an award changes nothing until it is accepted, is taken once by the chosen character, and can be undone', async () => {
  const page = await withIlsa();
  await press(page, 'Duplicate');
  await page.getByRole('heading', { name: /\(copy\)/ }).waitFor();
  const copy = async () => (await savedCharacters(page)).find(({ name }) => name.endsWith('(copy)'));
  const [untouched, before] = [await stored(page), await copy()];
  const other = await page.context().newPage();
  for (const tab of [page, other]) {
    await tab.goto(BUILDER + fragment);
    await tab.getByText(item.name).waitFor();
    await tab.getByLabel('Who takes it').selectOption({ label: before.name });
  }
  expect(await stored(page)).toEqual(untouched);

  const twice = (button) => [button.click(), button.click()];
  await Promise.all([page, other].map((tab) => tab.getByRole('button', { name: /^Accept/ }).evaluate(twice)));
  await page.reload();
  for (const tab of [page, other]) await tab.getByText('(copy) has this award').waitFor();
  const { play } = await copy();
  expect([play.awarded - before.play.awarded, play.money - before.play.money, play.loot.at(-1)]).toEqual([
    8,
    250,
    item,
  ]);
  expect((await savedCharacters(page)).filter((each) => each.play.acceptedAwards.includes('mill-7'))).toHaveLength(1);

  await goTo(page, 'Open the sheet');
  await press(page, 'Undo');
  await page.goBack();
  await page.getByText('Nothing changes until you accept.').waitFor();
  expect(await copy()).toEqual(before);
});

test('a damaged link, or a browser with no character, gets a message', async () => {
  const page = await openBuilder(fragment.slice(0, -9));
  await page.getByText('That award cannot be opened. The link is cut short').waitFor();
  await page.goto(BUILDER + fragment);
  await page.getByText('This browser has no character').waitFor();
  expect(await stored(page)).toEqual({});
});
