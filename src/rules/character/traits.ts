import { counted } from '../../lib/text.ts';
import type { Span } from '../../schema/table.ts';
import { type DiceFormula, d6 } from '../dice/dice.ts';
import { D66 } from '../dice/faces.ts';
import { present } from '../working.ts';
import type { Scores } from './character.ts';
import { type RollSpec, requireRoll, requireTableRoll, resultOf, type SheetContext } from './context.ts';
import { generationRule } from './rulebook.ts';

/** The results of the random tables. */
export interface Traits {
  physical: string | undefined;
  /** What the physical trait does to the attributes. */
  changes: Partial<Scores>;
  quirk: string | undefined;
  phobias: string[];
  past: string | undefined;
}

const CHANGES: Record<string, Partial<Scores>> = { Limp: { AGL: -1 }, 'Left Handed': { DEX: 1 } };

function spec(key: string, label: string, dice: DiceFormula, section: string): RollSpec {
  return { key, stage: 'traits', label, dice, rule: generationRule(section) };
}

function phobiasOf(context: SheetContext): string[] {
  const { tables } = context.book;
  const howMany = spec('phobias', 'Phobias', d6(2), 'phobia');
  const { row } = requireTableRoll(context, howMany, tables['phobia-count'], ({ count }) =>
    count ? counted(count, 'phobia') : 'None',
  );
  const phobias = Array.from({ length: row?.count ?? 0 }, (_, index) => {
    const which = spec(`phobia:${index + 1}`, `Phobia ${index + 1}`, D66, 'phobia');
    return requireTableRoll(context, which, tables.phobias, ({ result, fears }) => `${result} (${fears})`).die.result;
  });
  return [...new Set(present(...phobias))];
}

function resultOn(context: SheetContext, rows: { roll: Span; result: string }[], roll: RollSpec): string | undefined {
  return requireTableRoll(context, roll, rows, resultOf).die.result;
}

function pastOf(context: SheetContext): string | undefined {
  const { tables } = context.book;
  const special = { ...spec('past', 'Special past (optional)', d6(2), 'history'), optional: true };
  const past = resultOn(context, tables['special-past'], special);
  if (past?.startsWith('Prince')) {
    const { total } = requireRoll(context, spec('succession', 'Place in the succession', d6(2), 'history'));
    return total ? `${past}, number ${total} in line` : past;
  }
  if (!past?.endsWith('Nobility')) return past;
  const title = resultOn(context, tables.nobility, spec('nobility', 'Parent’s title', d6(1), 'history'));
  return title ? `${past} (${title})` : past;
}

export function traitsOf(context: SheetContext): Traits {
  const { tables } = context.book;
  const body = spec('physical', 'Physical trait', d6(2), 'physical-appearance');
  const physical = resultOn(context, tables['physical-traits'], body);
  const quirk = resultOn(context, tables.quirks, spec('quirk', 'Quirk', D66, 'quirk'));
  const changes = CHANGES[physical ?? ''] ?? {};
  return { physical, changes, quirk, phobias: phobiasOf(context), past: pastOf(context) };
}
