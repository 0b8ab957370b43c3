import type { HouseColumns } from '../../schema/house.ts';
import { damage, ROUNDING } from '../magic/spells/shared.ts';
import { phraseOf } from './header.ts';
import type { CountedDescription } from './plan.ts';

/** The damage cap is applied before the dice are rolled, and the book has no rule for that. */
const CAP_RULING = {
  id: 'damage-cap-rolled',
  reason: 'and we rule that the damage cap counts its average, rounded down',
};

/** What a group's header adds to its power's panel. It takes the place of any formula that the book has. */
export function houseDescription({ effectDv, directed }: HouseColumns, hasCap = false): CountedDescription {
  if (!effectDv) return { ...(directed && { directed }) };
  const isRounded = effectDv.terms.some(({ every }) => every !== 1);
  const { amount = 0, dice } = phraseOf(effectDv);
  const ruling = dice && hasCap ? CAP_RULING : undefined;
  const errata = [...(isRounded ? [ROUNDING] : []), ...(ruling ? [ruling.id] : [])];
  const dv = { ...damage(amount, ...errata), ...(dice && { dice }), ...(ruling && { reason: ruling.reason }) };
  return { figures: [dv], ...(directed && { directed }) };
}
