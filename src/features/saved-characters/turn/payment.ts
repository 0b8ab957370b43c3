import { nameOf } from '../../../calculators/character/model.ts';
import { counted, formatNumber } from '../../../lib/text.ts';
import { UserError } from '../../../lib/user-error.ts';
import {
  withRestOwed,
  withSourceLost,
  withSourceShut,
  withTimedCondition,
} from '../../../rules/character/aftermath.ts';
import { withPlay } from '../../../rules/character/changes.ts';
import type { Character, Play } from '../../../rules/character/character.ts';
import { PIETY } from '../../../rules/character/magic-and-piety.ts';
import { poolsOf, withPoolChange } from '../../../rules/character/play.ts';
import { type Sheet, sheetOf } from '../../../rules/character/sheet.ts';
import { pointsIn, withPoints } from '../../../rules/character/skill-points.ts';
import { type Pool, POOL_UNITS as UNITS } from '../../../rules/powers/follow-up.ts';
import { listed, type Step } from '../../../rules/working.ts';
import type { Charge, Receipt } from '../../../ui/kit/turn/player.ts';

/** A character that can be changed through its history, on its sheet or from another page. */
export interface Payer {
  edit(change: (character: Character, sheet: Sheet) => Character): void;
  /** The character as it is now, if it still exists. */
  current(): Character | undefined;
}

/** The part of a character's record that a charge changes, and the way to copy it from another state of that record. */
interface Counter {
  get(character: Character): unknown;
  copy(character: Character, from: Character): Character;
}

const inPlay = (key: keyof Play): Counter => ({
  get: ({ play }) => play[key],
  copy: (character, from) => withPlay(character, { [key]: from.play[key] }),
});

function counterOf(id: Charge['id'], skill: string): Counter {
  if (id === 'points' || id === 'piety') {
    const get = (character: Character): number => pointsIn(character, 'practised', skill);
    return { get, copy: (character, from) => withPoints(character, 'practised', skill, get(from) || undefined) };
  }
  if (id === 'ritual') return inPlay('ritualPoints');
  if (id === 'prayer') return inPlay('hoursPrayed');
  if (id === 'money') return inPlay('money');
  if (id === 'rest') return inPlay('restOwed');
  if (id === 'condition') return inPlay('conditions');
  if (id === 'shutdown' || id === 'source') return inPlay('source');
  return {
    get: ({ play }) => play.lost[id],
    copy: (character, from) => withPlay(character, { lost: { ...character.play.lost, [id]: from.play.lost[id] } }),
  };
}

function warningsAt(id: Pool, left: number): Step[] {
  if (id === 'money' && left < 0) return [{ rule: '/guide/rules/price/', text: 'That is more money than was held.' }];
  if ((id === 'edp' || id === 'wdp') && left <= 0) {
    return [{ rule: '/guide/rules/combat/#unconsciousness-and-death', text: `No ${UNITS[id]}s are left.` }];
  }
  return [];
}

interface Charged {
  character: Character;
  text: string;
  warnings: Step[];
}

function charged(sheet: Sheet, { id, by, unit = 'day', cause = '' }: Charge, skill: string): Charged {
  const { character } = sheet;
  const recorded = (changed: Character, text: string): Charged => ({ character: changed, text, warnings: [] });
  if (id === 'rest') return recorded(withRestOwed(character, cause, -by, unit), `owes ${counted(-by, unit)} of rest`);
  if (id === 'condition')
    return recorded(withTimedCondition(character, cause, -by, unit), `is marked “${cause}” for ${counted(-by, unit)}`);
  if (id === 'prayer') {
    const hoursPrayed = (character.play.hoursPrayed ?? 0) + by;
    return recorded(withPlay(character, { hoursPrayed }), `has prayed for ${counted(hoursPrayed, 'hour')} today`);
  }
  if (id === 'source') return recorded(withSourceLost(character), 'lost the source of power');
  if (id === 'shutdown')
    return recorded(withSourceShut(character, -by, unit), `cannot use the source for ${counted(-by, unit)}`);
  if (id === 'points' || id === 'piety') {
    const { learnable, level, points } = sheet.skills.line(skill);
    // A skill that needs a teacher earns nothing at level 0, whatever level the panel was given.
    const change = level === 0 && learnable.trainedOnly && by > 0 ? 0 : Math.max(0 - points, by);
    const practised = pointsIn(character, 'practised', skill) + change;
    const changed = change ? withPoints(character, 'practised', skill, practised || undefined) : character;
    const reached = sheetOf(sheet.book, changed).skills.line(skill).level;
    const text = `${change < 0 ? 'lost' : 'gained'} ${counted(Math.abs(change), UNITS.points)} in ${learnable.name}`;
    return { character: changed, text: reached === level ? text : `${text} (now level ${reached})`, warnings: [] };
  }
  const heldIn = (state: Sheet): number | undefined => poolsOf(state).find((pool) => pool.id === id)?.now;
  const now = heldIn(sheet);
  if (now === undefined) return { character, text: `has no ${UNITS[id]}s on the sheet to pay with`, warnings: [] };
  const changed = withPoolChange(sheet, id, by);
  const left = heldIn(sheetOf(sheet.book, changed)) ?? now;
  const paid = Math.round(Math.abs(left - now));
  const text = `${by > 0 ? 'gained' : 'paid'} ${counted(paid, UNITS[id])} (${formatNumber(left)} ${by > 0 ? 'held' : 'left'})`;
  return { character: changed, text, warnings: warningsAt(id, left) };
}

/** Makes all of a roll's charges as one step of the character's history. `rolledSkill` is the skill that was used. */
export function pay({ edit, current }: Payer, charges: Charge[], rolledSkill = ''): Receipt {
  const skillOf = ({ id }: Charge): string => (id === 'piety' ? PIETY : rolledSkill);
  const made = charges.filter(({ id }) => id !== 'points' || rolledSkill);
  const counters = made.map((charge) => counterOf(charge.id, skillOf(charge)));
  const valuesIn = (character?: Character): string =>
    JSON.stringify(character && counters.map(({ get }) => get(character)));
  const matches = (first?: Character, second?: Character): boolean => valuesIn(first) === valuesIn(second);

  const parts: Charged[] = [];
  let before: Character | undefined;
  let after: Character | undefined;
  edit((character, { book }) => {
    let changed = character;
    for (const charge of made) {
      const part = charged(sheetOf(book, changed), charge, skillOf(charge));
      parts.push(part);
      changed = part.character;
    }
    [before, after] = [character, changed];
    return changed;
  });

  return {
    text: `${before ? nameOf(before) : ''} ${listed(parts.map(({ text }) => text))}.`,
    warnings: parts.flatMap(({ warnings }) => warnings),
    isUndone: () => !matches(before, after) && matches(current(), before),
    undo(): void {
      if (matches(current(), before)) return;
      if (!matches(current(), after))
        throw new UserError('These points have changed again since. Undo it on the sheet.');
      edit((character) => counters.reduce((undone, { copy }) => copy(undone, before ?? undone), character));
    },
  };
}
