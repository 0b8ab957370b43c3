import type { Guide, GuideRow } from '../../../schema/index.ts';
import { input, WORDS } from '../../powers/authoring.ts';
import type { Formula } from '../../powers/formula.ts';
import type { Described, Form, Input, LevelRule } from '../../powers/plan.ts';

export type Spell = GuideRow<'spells'>;

/** What each spell's description adds to its header, by id. A function takes its numbers from the tables. */
export type Descriptions = Record<string, Described | ((spell: Spell, guide: Guide) => Described)>;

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
