import type { HouseColumns } from '../../schema/house.ts';
import { formatDice } from '../dice/dice.ts';
import { DESCRIBED_POWERS } from '../party/power-effects.ts';
import { DWARF_FIRE_DICE } from '../party/target-traits.ts';
import { figure, ROUNDING } from './authoring.ts';
import { dice, die, note } from './follow-authoring.ts';
import type { FollowUp } from './follow-up.ts';
import type { Formula } from './formula.ts';
import { phraseOf } from './header.ts';
import type { CountedDescription, Figure } from './plan.ts';

// The damage that powers do, and what follows from damage and healing. It runs only at build time.

export const damage = (amount: Formula, ...errata: string[]): Figure => ({
  ...figure('dv', 'The damage value (DV) is', amount, '#', ...errata),
  capped: true,
});

const DIRECTED_RULE = { rule: '/guide/rules/magic/#directed-spells' };

/** What follows a bolt or a thrown stone, by how it was aimed. */
export const DIRECTED: FollowUp[] = [
  note('Draw hit location and damage cards.', { ...DIRECTED_RULE, when: 'random' }),
  note('Choose high, central or low on a hit location card, and then draw a damage card.', {
    ...DIRECTED_RULE,
    when: 'general',
  }),
  die('severity', 'the severity', 'Choose where it strikes, and draw a damage card with a severity modifier of +#.', {
    ...DIRECTED_RULE,
    ...dice(1),
    when: 'aimed',
  }),
];

/** What follows any other spell that does damage. */
export const UNDIRECTED = note(
  'For each target that it harms, draw a hit location card only for its severity modifier, and then a damage card.',
  { rule: '/guide/rules/magic/#undirected-spells' },
);

/** Names the type of damage that a power's missile does, which decides what armour stops. */
export const damageType = (id: string): FollowUp => note(`It does ${DESCRIBED_POWERS[id]?.kind} damage.`);

/** What follows any attack with fire. */
export const DWARF_SPARED = note(`A dwarf takes ${formatDice(DWARF_FIRE_DICE)} less damage value.`, {
  rule: '/guide/races/dwarf/',
});

/** What follows any power that restores points. */
export const GNOME_HEALED = note('A gnome in a forest regains half as much again.', {
  rule: '/guide/races/gnome/',
  errata: ['gnome-healing'],
});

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
