// A gamemaster's award: what it holds, how it is put in words, and what accepting it does to a character.
import { counted } from '../../../lib/text.ts';
import { UserError } from '../../../lib/user-error.ts';
import { withAward, withPlay } from '../../../rules/character/changes.ts';
import type { Character, Loot } from '../../../rules/character/character.ts';
import { withFound } from '../../../rules/character/gear.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { type Coin, formatMoney } from '../../../rules/money.ts';
import { LIMITS, limitPassed } from '../storage/limits.ts';

export interface Award {
  /** A character keeps the ids that it has accepted, and takes none twice. */
  id: string;
  points: number;
  cp: number;
  items: Loot[];
  /** What it is for, in the gamemaster's words. It is shown with the award, and is not saved. */
  note: string;
}

export const AWARD_LIMITS = {
  points: 9999,
  coins: 99_999,
  cp: LIMITS.money,
  items: 20,
  quantity: 9999,
  text: LIMITS.line,
  link: 20_000,
};

/** One line for each thing that the award gives. */
export function describeAward({ points, cp, items }: Omit<Award, 'id'>, coins: readonly Coin[]): string[] {
  return [
    ...(points > 0 ? [counted(points, 'skill point')] : []),
    ...(cp > 0 ? [formatMoney(cp, coins)] : []),
    ...items.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name)),
  ];
}

export const hasAccepted = ({ play }: Character, { id }: Award): boolean => play.acceptedAwards.includes(id);

/** Gives a character the award, unless it has it already. Throws a `UserError` if the sheet has no room for all of it. */
export function withAccepted(book: Rulebook, character: Character, award: Award): Character {
  if (hasAccepted(character, award)) return character;
  const { money, acceptedAwards } = character.play;
  const paid = withPlay(character, { money: money + award.cp, acceptedAwards: [...acceptedAwards, award.id] });
  const accepted = award.items.reduce((before, item) => withFound(book, before, item), withAward(paid, award.points));
  const refusal = limitPassed(accepted);
  if (refusal) throw new UserError(refusal);
  return accepted;
}
