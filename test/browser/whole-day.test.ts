import { describe, expect, test } from 'vitest';
import { awardFragment } from '../../src/features/saved-characters/awards/award-link.ts';
import { ENGINES } from './support/engines.ts';
import { playerIn } from './support/player.ts';

const AWARD = `/tools/character/${await awardFragment({ id: 'day-1', points: 50, cp: 100, items: [], note: '' })}`;

/** Runs in the page. Fixes its dice and cards, so that every run plays the same day. */
function loadDice(share: number) {
  Math.random = () => share;
}
const TWOS = 0.2;
const DEAR_CARDS = 0.9;

const saved = () => {
  const [key] = Object.keys(localStorage).filter((each) => each.startsWith('guidepost:character:'));
  return key ? JSON.parse(localStorage[key]).character : null;
};
const stepNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith('guidepost:history:'))
    .flatMap((key) => JSON.parse(localStorage[key]).undo.map(({ name }) => name ?? ''));

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const player = playerIn(engine);
  const pool = (id: string) => `[data-pool=${id}] b`;
  const amountIn = async (id: string) =>
    Number(await player.run((selector) => document.querySelector(selector).textContent, pool(id)));

  /** Rolls the open spell, draws the card that it calls for and pays. */
  async function cast(isFirst: boolean) {
    const steps = (await player.run(stepNames)).length;
    await player.run(loadDice, TWOS);
    await player.press('Roll');
    if (isFirst) await player.press('Use unofficial starter cards');
    await player.run(loadDice, DEAR_CARDS);
    await player.pressOn('.rolled button', /^Draw /);
    await player.text('.rolled').toContain('Unofficial, model-written');
    await player.pressOn('.rolled button', /^Pay/);
    await player.soon(stepNames).toHaveLength(steps + 1);
  }

  test('someone with only a link plays a sorcerer’s whole day, with no sum by hand and no card typed', async () => {
    await player.open('/tools/character/?example=corvin');
    await player.press('Keep');
    await player.text(pool('power')).toBe('700');

    await player.press(/^Fire: roll/);
    await player.fill('.turn-panel [name=level]', '15');
    for (let castings = 0; (await amountIn('power')) > 220; castings++) {
      expect(castings).toBeLessThan(10);
      await cast(castings === 0);
    }
    await player.press('Close');

    const low = await amountIn('power');
    await player.press('Rest');
    await player.press('Rest 8 hours');
    await player.text('.rest [role=status]').toContain(`Rested 8 hours.Power ${low} to ${low + 480}.`);
    await player.text(pool('power')).toBe(`${low + 480}`);

    await player.press('Gear');
    const purse = await amountIn('money');
    await player.press('Add gear');
    await player.press('the shop');
    await player.press(/^Add Lantern/);
    await player.output('total').toMatch(/^[1-9]\d*$/);
    const price = Number(await player.run(() => document.querySelector('output[name=total]').textContent));
    await player.press('Basket \\(1\\)');
    await player.press('Buy for Corvin');
    await player.text('.buy').toMatch(/Corvin bought Lantern/);

    await player.open(AWARD);
    await player.press(/^Accept/);
    await player.press('Open the sheet');
    await player.press('Gear');
    await player.text(pool('money')).toBe(`${purse - price + 100}`);
    await player.press('Improve');
    await player.press('Raise Fire');
    await player.soon(saved).toMatchObject({ play: { awarded: 50, improved: { fire: expect.any(Number) } } });
    expect(await player.run(stepNames)).toEqual(
      expect.arrayContaining(['Rested 8 hours', expect.stringMatching(/^Bought Lantern/)]),
    );
  }, 240_000);

  test('the ready-made cleric heals within five taps of opening her', async () => {
    await player.open('/tools/character/?example=hildur');
    await player.text('.roll-rows').toContain('ritual points: 10, varies');
    await player.run(loadDice, TWOS);
    await player.press('Pray');
    await player.press('Pray 5 hours');
    await player.text('.rest [role=status]').toMatch(/^Hildur prayed for 5 hours, and gained 100 ritual points/);
    await player.press(/^Laying of the Hands: roll/);
    await player.press('Roll');
    await player.text('.rolled').toContain('Success');
    await player.pressOn('.rolled button', /^Pay/);
    await player.text(pool('ritual')).toBe('90');
  });
});
