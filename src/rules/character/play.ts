import { PRAYER } from '../religion/piety.ts';
import { clamp } from '../rounding.ts';
import { withPlay } from './changes.ts';
import type { Character, Play } from './character.ts';
import { PIETY } from './magic-and-piety.ts';
import type { Sheet } from './sheet.ts';

/** A total that rises and falls in play, such as damage points, power or money. */
export interface Pool {
  id: keyof Play['lost'] | 'ritual' | 'money';
  /** The current amount. It is undefined for money until the starting money is rolled. */
  now: number | undefined;
  most: number | undefined;
}

/** Whether the character has a deity, Piety or an invocation, and so has a use for ritual points. */
export function isReligious({ faith, skills }: Sheet): boolean {
  return (
    Boolean(faith.deity) || skills.lines.some(({ learnable: { id, kind } }) => id === PIETY || kind === 'invocations')
  );
}

/** Whether anything shows that the character has been in play: a wound, an award, loot or money gained or lost. */
export function hasBeenPlayed({ play, receipts }: Character): boolean {
  const amounts = [...Object.values(play.lost), play.money, play.awarded, play.ritualPoints];
  const lists = [play.loot, play.conditions, play.acceptedAwards, Object.keys(play.practised)];
  return [...amounts, ...lists.map(({ length }) => length)].some(Boolean) || receipts.some(({ stowed }) => stowed);
}

export const hoursToPray = ({ play }: Character): number => Math.max(0, PRAYER.hours - (play.hoursPrayed ?? 0));

export function poolsOf({ character: { play }, vitals, magic, devotion, armour, funds }: Sheet): Pool[] {
  const spendable = (id: keyof Play['lost'], most: number | undefined): Pool[] =>
    most === undefined ? [] : [{ id, now: most - play.lost[id], most }];
  return [
    ...(['edp', 'bdp', 'wdp'] as const).flatMap((id) => spendable(id, vitals[id].value)),
    ...spendable('shield', armour.value.shield?.hits),
    ...spendable('power', magic.power?.value),
    { id: 'ritual', now: play.ritualPoints, most: devotion.ritualPoints.value },
    { id: 'money', now: funds.left, most: undefined },
  ];
}

/** Gains an amount, or loses a negative one. Nothing passes its maximum, and only ritual points and a shield's hits stop at 0. */
export function withPoolChange({ character, devotion, armour }: Sheet, id: Pool['id'], by: number): Character {
  const { lost, money, ritualPoints } = character.play;
  const change = (): Partial<Play> => {
    if (id === 'money') return { money: money + by };
    if (id === 'ritual') return { ritualPoints: clamp(ritualPoints + by, 0, devotion.ritualPoints.value) };
    const most = (id === 'shield' && armour.value.shield?.hits) || Number.POSITIVE_INFINITY;
    return { lost: { ...lost, [id]: clamp(lost[id] - by, 0, most) } };
  };
  return withPlay(character, change());
}
