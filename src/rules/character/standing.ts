import { byId } from '../../lib/by-id.ts';
import type { GuideRow } from '../../schema/index.ts';
import { rowFor } from '../lookup.ts';
import { guildRank } from '../magic/rank.ts';
import { churchRank } from '../religion/piety.ts';
import { clamp } from '../rounding.ts';
import { ATTRIBUTE_SCORES } from '../skills/saving-throw.ts';
import { present, step, type Worked, worked } from '../working.ts';
import type { Character } from './character.ts';
import type { SheetContext } from './context.ts';
import { CLERIC } from './magic-and-piety.ts';
import { generationRule } from './rulebook.ts';

/** In `allowed`, this marks a character who has joined or left the Circle of Magic since character generation. */
const CHANGED_IN_PLAY = 'in-play:circle';

export interface Membership {
  /** Whether the character is a member now. An outsider's rank is limited. */
  now: boolean;
  /** Whether the character began as a member, which sets the social standing and so the starting money. */
  atStart: boolean;
}

export function membershipOf({ circle, allowed }: Character): Membership {
  return { now: circle, atStart: circle !== allowed.includes(CHANGED_IN_PLAY) };
}

export function withMembership(character: Character, { now, atStart }: Membership): Character {
  const others = character.allowed.filter((id) => id !== CHANGED_IN_PLAY);
  return { ...character, circle: now, allowed: now === atStart ? others : [...others, CHANGED_IN_PLAY] };
}

/** Joins or leaves the Circle. Starting money that is already rolled stays as it is. */
export function withCircle(character: Character, now: boolean): Character {
  return withMembership(character, { now, atStart: character.rolls.wealth ? membershipOf(character).atStart : now });
}

export type SocialStanding = GuideRow<'social-standing'>;

const rule = generationRule('social-standing');

/** Normalises a title, because the tables differ in case and spacing and the hierarchy adds others after a slash. */
const keyOf = (title: string): string => title.toLowerCase().replace(/\/.*| /g, '');

export function standingOf(
  { book, character }: SheetContext,
  { education, channelling, piety }: Record<'education' | 'channelling' | 'piety', number>,
): Worked<SocialStanding> {
  const standings = book.tables['social-standing'];
  const inCircle = membershipOf(character).atStart;
  const titles = present(
    inCircle && guildRank(book.ranks, channelling).value?.rank,
    character.livelihood === CLERIC && churchRank(book.tables.hierarchy, piety).value,
  );
  const heldIn = ({ members }: SocialStanding): string | undefined =>
    titles.find((title) => members.some((member) => keyOf(member) === keyOf(title)));

  const byRank = standings.findLast(heldIn);
  if (byRank) {
    const text = `Your starting rank of ${heldIn(byRank)} gives a social standing of ${byRank.standing}.`;
    return worked(byRank, step(rule, text, titles.length > 1 && 'standing-without-rank'));
  }
  const score = clamp(education, ATTRIBUTE_SCORES.min, ATTRIBUTE_SCORES.max);
  const row = rowFor(book.tables['starting-standing'], 'education', score);
  const value = byId(standings, String(row?.standing));
  const range = row?.education.ranges[0];
  const isPastTable = range?.max === null && education > (range.min ?? 0);
  const lacksRank = inCircle || character.livelihood === CLERIC;
  const text = `Education ${education} gives a social standing of ${value.standing}.`;
  return worked(value, step(rule, text, isPastTable && 'starting-standing', lacksRank && 'standing-without-rank'));
}
