import type { HouseColumns } from '../../schema/house.ts';
import { damage, ROUNDING } from '../magic/spells/shared.ts';
import { phraseOf } from './header.ts';
import type { CountedDescription } from './plan.ts';

/** The damage cap is applied before the dice are rolled, and the book has no rule for that. */
export const CAP_RULING =
  'and as the book gives no spell a rolled DV, we rule that the damage cap counts its average, rounded down';

/** What a group's header adds to its power's panel. It takes the place of any formula that the book has. */
export function houseDescription({ effectDv, directed }: HouseColumns, reason?: string): CountedDescription {
  if (!effectDv) return { ...(directed && { directed }) };
  const isRounded = effectDv.terms.some(({ every }) => every !== 1);
  const { amount = 0, dice } = phraseOf(effectDv);
  const dv = { ...damage(amount, ...(isRounded ? [ROUNDING] : [])), ...(dice && { dice, ...(reason && { reason }) }) };
  return { figures: [dv], ...(directed && { directed }) };
}
