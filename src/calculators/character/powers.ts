import { readQuery } from '../../lib/query/reader.ts';
import type { Sheet } from '../../rules/character/sheet.ts';
import { notedFigures } from '../../rules/powers/plan.ts';
import type { StateEffects } from '../../rules/state/effects.ts';
import { casting } from '../casting/model.ts';
import { valuesFor } from '../fills.ts';
import { ability } from '../powers/ability.ts';
import type { PowerPanels } from './panels.ts';
import { takeSnapshot } from './take-snapshot.ts';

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

/** A note for each spell, invocation and talent held: what its own page shows for this character, in its first mode. */
export function powerNotes(sheet: Sheet, panels: PowerPanels, lines = sheet.skills.lines): Map<string, PowerNote> {
  const { modifiers, saves, plans, terms } = panels;
  const snapshot = takeSnapshot('', sheet);
  const notes = new Map<string, PowerNote>();
  for (const { learnable, level } of lines) {
    const plan = plans[learnable.id];
    const { text, cost } = terms[learnable.id] ?? {};
    if (!plan || !text || level === 0) continue;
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
      full: [text, ...parameters, assumed.length > 0 ? `Worked for ${assumed.join(', ')}.` : ''].join(' ').trim(),
      measures: Object.entries(labels).flatMap(([name, label]) =>
        noted.has(name) ? `${label.toLowerCase()} ${outputs[name]}` : [],
      ),
    });
  }
  return notes;
}
