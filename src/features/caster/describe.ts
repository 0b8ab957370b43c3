import { capitalised } from '../../lib/text.ts';
import type { Caster } from '../../rules/supplement/caster.ts';

export const FIGURES = {
  mana: 'Mana left',
  maximum: 'Maximum mana',
  control: 'Mana Control',
  intelligence: 'INT',
  points: 'Points for spells',
} as const;

const titleOf = (id: string): string => id.split('-').map(capitalised).join(' ');
const keysOf = (...records: object[]): string[] => [...new Set(records.flatMap(Object.keys))];

/** What differs between two states of a caster, in phrases such as "Mana left 9 to 4". */
export function casterChanges(before: Caster, after: Caster): string[] {
  const moved = (label: string, from: unknown, to: unknown): string[] =>
    from === to ? [] : [`${label} ${from} to ${to}`];
  function spellChange(id: string): string[] {
    const [from, to] = [before.spells[id], after.spells[id]];
    if (from === undefined) return [`Learns ${titleOf(id)}`];
    return to === undefined ? [`Drops ${titleOf(id)}`] : moved(`Raises of ${titleOf(id)}`, from, to);
  }
  return [
    ...moved('Name', `“${before.name}”`, `“${after.name}”`),
    ...(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).flatMap((key) =>
      moved(FIGURES[key], before[key], after[key]),
    ),
    ...keysOf(before.spheres, after.spheres).flatMap((key) =>
      moved(`${titleOf(key)} Magic`, before.spheres[key] ?? 0, after.spheres[key] ?? 0),
    ),
    ...keysOf(before.spells, after.spells).flatMap(spellChange),
  ];
}

/** "Elemental 4, Lore 3, Mana Control 2". */
export function summaryOf({ spheres, control }: Caster): string {
  const levels = Object.entries(spheres).filter(([, level]) => level > 0);
  const highestFirst = levels.sort(([, a], [, b]) => b - a).map(([sphere, level]) => `${capitalised(sphere)} ${level}`);
  return [...highestFirst, `${FIGURES.control} ${control}`].join(', ');
}
