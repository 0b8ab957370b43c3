import { expect } from 'vitest';
import { seedChance } from '../../../scripts/bench/browser.ts';
import type { playerIn } from './player.ts';

type Player = ReturnType<typeof playerIn>;

const OPPONENTS = 'form[aria-label=Opponents]';

/** Four elite knights against the four novices of a link. Chance is seeded, so that every engine plays the same fight. */
export async function muster(player: Player, root: string) {
  await player.open(`${root}tools/party/?add=brigand:4&seed=1`);
  await player.press('Keep');
  await player.press('Add');
  await player.choose(`${OPPONENTS} [name=livelihood]`, 'knight');
  await player.choose(`${OPPONENTS} [name=experience]`, 'elite');
  await player.fill(`${OPPONENTS} [name=number]`, '4');
  await player.press('Group and seed');
  await player.fill(`${OPPONENTS} [name=group]`, 'Party');
  await player.fill(`${OPPONENTS} [name=seed]`, '1');
  await player.press('Add 4 opponents');
  await player.press('Fight');
  await player.output('count').toBe('8');
  await player.run(seedChance);
}

/** Runs in the page. */
function scene() {
  const key = Object.keys(localStorage).find((each) => /^[^:]+:party$/.test(each));
  return {
    entries: JSON.parse(localStorage[key]).log.map(({ text }) => text),
    isOver: document.querySelector('.victor') !== null,
    mayAttack: document.querySelector('.actors button') !== null,
  };
}

/** Calls phases, and has everyone strike who may, until one side is down. Returns the log, once it survives a reload. */
export async function fightToTheEnd(
  player: Player,
  root: string,
  callPhase: () => Promise<void>,
  strike: () => Promise<void>,
) {
  let now = await player.run(scene);
  while (!now.isOver) {
    expect(now.entries.length).toBeLessThan(250);
    if (now.mayAttack) {
      await player.pressOn('.actors button');
      await strike();
      await player.pressOn('.blow .roll', 'Apply');
    } else await callPhase();
    await player.soon(scene).toHaveProperty('entries.length', now.entries.length + 1);
    now = await player.run(scene);
  }
  await player.open(`${root}tools/party/`);
  await player.text('.victor').toBe('Only “Party” has anyone standing.');
  await player.text('[aria-label=Opponents] .standing').toBe('0 of 4 standing');
  await player.press('Undo');
  await player.text('[aria-label=Opponents] .standing').toBe('1 of 4 standing');
  return now.entries.join('\n');
}
