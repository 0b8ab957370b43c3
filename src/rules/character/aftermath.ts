// What a roll can leave behind on a character: a rest that is owed, a condition, or a source of power that is shut down or lost.
import type { TimeUnit } from '../powers/follow-up.ts';
import { convertTime } from '../time-span.ts';
import { withPlay, withSource } from './changes.ts';
import { type Character, type OwedRest, SOURCES } from './character.ts';
import type { Sheet } from './sheet.ts';

/** Adds to any rest that the same cause has left owing. Months are kept as days. */
export function withRestOwed(character: Character, cause: string, amount: number, unit: TimeUnit): Character {
  const kept: OwedRest['unit'] = unit === 'month' ? 'days' : `${unit}s`;
  const owed = character.play.restOwed ?? [];
  const earlier = owed.find((rest) => rest.cause === cause && rest.unit === kept);
  const added = { cause, amount: (earlier?.amount ?? 0) + convertTime(amount, unit, kept), unit: kept };
  return withPlay(character, { restOwed: [...owed.filter((rest) => rest !== earlier), added] });
}

/** A condition that already lasts longer stays so. */
export function withTimedCondition(character: Character, name: string, amount: number, unit: TimeUnit): Character {
  const { conditions } = character.play;
  const earlier = conditions.find((each) => each.name === name);
  const turns = Math.max(earlier?.turns ?? 0, convertTime(amount, unit, 'turns'));
  return withPlay(character, { conditions: [...conditions.filter((each) => each !== earlier), { name, turns }] });
}

/** A source that is already shut down for longer stays so. */
export function withSourceShut(character: Character, amount: number, unit: TimeUnit): Character {
  const { source } = character.play;
  const shutHours = Math.max(source?.shutHours ?? 0, convertTime(amount, unit, 'hours'));
  return withPlay(character, { source: { ...source, shutHours } });
}

export const withSourceLost = (character: Character): Character =>
  withPlay(character, { source: { ...character.play.source, isDestroyed: true } });

export function withoutRestOwed(character: Character, { cause, unit }: OwedRest): Character {
  const left = character.play.restOwed?.filter((rest) => rest.cause !== cause || rest.unit !== unit);
  return withPlay(character, { restOwed: left?.length ? left : undefined });
}

export const withSourceOpen = (character: Character): Character =>
  withPlay(character, { source: { ...character.play.source, shutHours: undefined } });

/** The sources whose power depends on how near their owner is, each with what being far from it means. */
export const FAR_SOURCES: Partial<Record<Source, string>> = {
  rod: 'More than a mile for each point of Magic Affinity.',
  familiar: 'More than a mile.',
};

export const withSourceFar = (character: Character, isFar: boolean): Character =>
  withPlay(character, { source: { ...character.play.source, isFar } });

type Source = (typeof SOURCES)[number];

/** What may replace a lost source. A secret or a place cannot be repeated, and a rod must be bought and planted. */
export const newSourcesFor = ({ source }: Character): Source[] =>
  SOURCES.filter((kind) => kind !== 'rod' && (kind !== source || kind === 'familiar' || kind === 'object'));

/** Replaces a lost source with a full one. An object that follows an object holds less. */
export function withNewSource(character: Character, source: Source): Character {
  const { objectsLost = 0, isDestroyed } = character.play.source ?? {};
  if (!isDestroyed) return character;
  const renewed = withSource({ ...character, source: null }, source);
  const isWeaker = source === 'object' && character.source === 'object';
  return isWeaker ? withPlay(renewed, { source: { objectsLost: objectsLost + 1 } }) : renewed;
}

/** Whether the character has a source to draw on. Without one, spells are paid for in endurance. */
export function hasWorkingSource({ character: { play, source }, magic }: Sheet): boolean {
  const { shutHours, isDestroyed, isFar } = play.source ?? {};
  if (isFar && source === 'familiar') return false;
  return magic.power !== null && magic.power.value >= play.lost.power && !shutHours && !isDestroyed;
}
