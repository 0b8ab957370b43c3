import { counted } from '../../lib/text.ts';
import { type Rank, rankHeld } from '../magic/rank.ts';
import { sourceMaximum } from '../magic/source.ts';
import { churchRank, invocationLimit, ritualPointMaximum } from '../religion/piety.ts';
import type { Worked } from '../working.ts';
import type { SheetContext } from './context.ts';
import type { Skills } from './skills.ts';

export const CHANNELLING = 'power-channelling';
export const PIETY = 'piety';
export const CLERIC = 'cleric';

export interface MagicStatus {
  rank: Worked<Rank | undefined>;
  /** The most power points that the character's source holds, or null if there is no source. */
  power: Worked<number> | null;
}

export interface PietyStatus {
  rank: Worked<string | undefined>;
  invocations: Worked<number>;
  ritualPoints: Worked<number>;
}

export function magicOf(context: SheetContext, { lines, line }: Skills): MagicStatus {
  const { character, violations } = context;
  const { level } = line(CHANNELLING);
  if (level === 0 && lines.some(({ learnable, points }) => learnable.kind === 'spells' && points > 0)) {
    const text = 'Spells cannot be cast without a level in Power Channelling.';
    violations.push({ id: 'channelling', stage: 'skills', rule: '/guide/rules/magic/#power-channelling', text });
  }
  const distance = character.play.source?.isFar ? 'far' : 'near';
  const rod = character.source === 'rod';
  if (rod) {
    const text = 'No character starts with a rod: it must be bought and planted in play.';
    violations.push({ id: 'rod', stage: 'faith', rule: '/guide/rules/magic/#source-of-power', text });
  }
  return {
    rank: rankHeld(context.book.ranks, level, character.circle),
    power: character.source && sourceMaximum(level, rod ? distance : undefined, character.play.source?.objectsLost),
  };
}

export function devotionOf({ book, violations }: SheetContext, { lines, line }: Skills): PietyStatus {
  const { level } = line(PIETY);
  const invocations = invocationLimit(book.tables['invocation-limits'], level);
  // A deity's grants are all recorded, whatever the limit. Only choosing to add another can break it.
  const held = lines.filter(
    (each) => each.learnable.kind === 'invocations' && each.points > (each.level ? 0 : each.rolled),
  );
  if (held.length > invocations.value && held.some(({ rolled }) => rolled === 0)) {
    const text = `You hold ${counted(held.length, 'invocation')}, but Piety level ${level} allows ${invocations.value || 'none'}.`;
    const rule = '/guide/rules/religion/#maximum-invocations';
    violations.push({ id: 'invocations', stage: 'skills', rule, text, errata: ['granted-invocations'] });
  }
  return { rank: churchRank(book.tables.hierarchy, level), invocations, ritualPoints: ritualPointMaximum(level) };
}
