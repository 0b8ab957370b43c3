// What a roll can leave behind on a character: a rest that is owed, or a source of power that is shut down or lost.
import type { TimeUnit } from '../powers/follow-up.ts';
import { phasesIn } from '../typed.ts';
import { withPlay } from './changes.ts';
import type { Character, OwedRest } from './character.ts';
import type { Sheet } from './sheet.ts';

const convert = (amount: number, from: string, to: string): number =>
  (phasesIn(`${amount} ${from}`) ?? 0) / (phasesIn(`1 ${to}`) ?? 1);

/** Adds to any rest that the same cause has left owing. Months are kept as days. */
export function withRestOwed(character: Character, cause: string, amount: number, unit: TimeUnit): Character {
  const kept: OwedRest['unit'] = unit === 'month' ? 'days' : `${unit}s`;
  const owed = character.play.restOwed ?? [];
  const earlier = owed.find((rest) => rest.cause === cause && rest.unit === kept);
  const added = { cause, amount: (earlier?.amount ?? 0) + convert(amount, unit, kept), unit: kept };
  return withPlay(character, { restOwed: [...owed.filter((rest) => rest !== earlier), added] });
}

/** A source that is already shut down for longer stays so. */
export function withSourceShut(character: Character, amount: number, unit: TimeUnit): Character {
  const { source } = character.play;
  const shutHours = Math.max(source?.shutHours ?? 0, convert(amount, unit, 'hours'));
  return withPlay(character, { source: { ...source, shutHours } });
}

export const withSourceLost = (character: Character): Character =>
  withPlay(character, { source: { ...character.play.source, isDestroyed: true } });

/** Whether the character has a source to draw on. Without one, spells are paid for in endurance. */
export function hasWorkingSource({ character: { play, source }, magic }: Sheet): boolean {
  const { shutHours, isDestroyed, isFar } = play.source ?? {};
  if (isFar && source === 'familiar') return false;
  return magic.power !== null && magic.power.value >= play.lost.power && !shutHours && !isDestroyed;
}
