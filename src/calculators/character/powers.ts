import { readQuery } from '../../lib/query/reader.ts';
import { type Check, checksOf } from '../../rules/character/checks.ts';
import type { Sheet } from '../../rules/character/sheet.ts';
import type { ModifierTable } from '../../rules/magic/casting.ts';
import type { SourceSaves } from '../../rules/magic/spell-costs.ts';
import { notedFigures, type Plan } from '../../rules/powers/plan.ts';
import type { StateEffects } from '../../rules/state/effects.ts';
import { casting } from '../casting/model.ts';
import { valuesFor } from '../fills.ts';
import { ability } from '../powers/ability.ts';
import { takeSnapshot } from './take-snapshot.ts';

export interface PowerData {
  modifiers: ModifierTable;
  saves: SourceSaves;
  /** By the id of a spell, invocation or talent. `terms` are its type or its costs, as the book gives them. */
  entries: Record<string, { plan: Plan; terms: string; cost?: string }>;
}

export interface PowerNote {
  /** The number to roll at or under, which a power's own modifier can move from its saving throw. */
  target: number;
  /** What the character's state does to it, now that its cost is known. */
  effects: StateEffects | undefined;
  /** An invocation's cost, and the range and duration. */
  brief: string;
  /** The terms, every measure, and what they were worked out for. */
  full: string;
  /** Each of its `notedFigures` in words, such as "range 160 feet". */
  measures: string[];
}

/** Every row of a sheet. A power's row has what its own panel gives. */
export function rowsOf(sheet: Sheet, notes: Map<string, PowerNote>): Check[] {
  return checksOf(sheet).map((check) => {
    const note = notes.get(check.skill?.learnable.id ?? '');
    return { ...check, target: note?.target ?? check.target, effects: note?.effects ?? check.effects };
  });
}

/** A note for each spell, invocation and talent held: what its own page shows for this character, in its first mode. */
export function powerNotes(sheet: Sheet, { modifiers, saves, entries }: PowerData): Map<string, PowerNote> {
  const snapshot = takeSnapshot('', sheet);
  const notes = new Map<string, PowerNote>();
  for (const { learnable, level } of sheet.skills.lines) {
    const entry = entries[learnable.id];
    if (!entry || level === 0) continue;
    const { plan, terms, cost } = entry;
    const kind = learnable.kind === 'invocations' ? 'invocation' : 'talent';
    const isSpell = learnable.kind === 'spells';
    const read = readQuery(
      {},
      valuesFor(snapshot, { calculator: isSpell ? 'casting' : 'powers', entry: learnable.id }, {}),
    );
    const { outputs, labels, state } = isSpell
      ? casting(read, { plan, modifiers, saves, ranks: sheet.book.ranks })
      : ability(read, { kind, plan, attributes: learnable.attributes });
    const parameters = ['range', 'duration', 'area'].flatMap((name) =>
      labels[name] ? `${labels[name]}: ${outputs[name]}.` : [],
    );
    const assumed = [plan.modes?.[0]?.label, isSpell && `spell level ${outputs['spell-level']}`].filter(Boolean);
    const price = cost && (cost === 'special' ? `ritual points: ${outputs.cost}, varies` : `ritual points: ${cost}`);
    const brief = [price, labels.range && `range ${outputs.range}`, labels.duration && outputs.duration].filter(
      Boolean,
    );
    const noted = notedFigures(plan);
    notes.set(learnable.id, {
      target: Number(outputs.target),
      effects: state,
      brief: brief.join(' · '),
      full: [terms, ...parameters, assumed.length > 0 ? `Worked for ${assumed.join(', ')}.` : ''].join(' ').trim(),
      measures: Object.entries(labels).flatMap(([name, label]) =>
        noted.has(name) ? `${label.toLowerCase()} ${outputs[name]}` : [],
      ),
    });
  }
  return notes;
}
