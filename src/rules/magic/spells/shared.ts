import type { Guide, GuideRow } from '../../../schema/index.ts';
import { d6, formatDice } from '../../dice/dice.ts';
import { DESCRIBED_POWERS } from '../../party/power-effects.ts';
import { DWARF_FIRE_DICE } from '../../party/target-traits.ts';
import { diceAmount, figure, input, WORDS } from '../../powers/authoring.ts';
import { die, note } from '../../powers/follow-authoring.ts';
import type { FollowUp } from '../../powers/follow-up.ts';
import type { Formula } from '../../powers/formula.ts';
import type { Described, Figure, Form, Input, LevelRule } from '../../powers/plan.ts';

export type Spell = GuideRow<'spells'>;

/** What each spell's description adds to its header, by id. A function takes its numbers from the tables. */
export type Descriptions = Record<string, Described | ((spell: Spell, guide: Guide) => Described)>;

export const ROUNDING = 'spell-effect-rounding';
export const DERIVED = 'derived-spell-levels';

export const MR = 'mr';
const TYPICAL_MR = 20;
export const TARGET_MR: Input = input(MR, 'Magic resistance', 'magic resistance #', 0, {
  default: TYPICAL_MR,
  hint: 'The target’s MR.',
});
export const OPTIONAL_MR: Input = { ...TARGET_MR, default: null };

const levelRule =
  (kind: LevelRule['kind']) =>
  (least: Formula, ...errata: string[]): LevelRule => ({ kind, least, errata });
export const fixed = levelRule('fixed');
export const chosen = levelRule('chosen');
export const derived = levelRule('derived');

/** Returns one of the numbers in the spell's `Type:` line, by default the first. */
export const printedLevel = ({ type }: Spell, position = 0): number => type.levels[position] ?? 1;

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
    ...diceAmount(d6(1)),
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

/** A spell that costs a level for each word. */
export const byWords = (label: string): Form => ({
  inputs: [input('words', label, WORDS, 1, { default: 5 })],
  level: derived('words', DERIVED),
});

/** A spell that must match the level of another. */
export const againstSpell = (label: string): Form => ({
  inputs: [input('against', label, 'the other spell’s level #', 1, { default: null })],
  level: chosen('against'),
});
