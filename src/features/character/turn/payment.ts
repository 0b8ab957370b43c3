import { nameOf } from '../../../calculators/character/model.ts';
import { counted, formatNumber } from '../../../lib/text.ts';
import { pointsIn, withPlay, withPoints } from '../../../rules/character/changes.ts';
import type { Character } from '../../../rules/character/character.ts';
import { PIETY } from '../../../rules/character/magic-and-piety.ts';
import { poolsOf, withPoolChange } from '../../../rules/character/play.ts';
import { type Sheet, sheetOf } from '../../../rules/character/sheet.ts';
import { POOL_UNITS as UNITS } from '../../../rules/powers/follow-up.ts';
import { listed, type Step } from '../../../rules/working.ts';
import type { Charge, Receipt } from '../../../ui/kit/turn/player.ts';
import type { Edit } from '../parts/controls.tsx';

/** A character that can be changed through its history, on its sheet or from another page. */
export interface Payer {
  edit: Edit;
  /** The character as it is now, if it still exists. */
  current(): Character | undefined;
}

/** One number in a character's record that a charge changes. */
interface Counter {
  get(character: Character): number;
  set(character: Character, value: number): Character;
}

function counterOf(id: Charge['id'], skill: string): Counter {
  if (id === 'points' || id === 'piety') {
    return {
      get: (character) => pointsIn(character, 'practised', skill),
      set: (character, value) => withPoints(character, 'practised', skill, value || undefined),
    };
  }
  if (id === 'ritual') {
    return {
      get: ({ play }) => play.ritualPoints,
      set: (character, ritualPoints) => withPlay(character, { ritualPoints }),
    };
  }
  return {
    get: ({ play }) => play.lost[id],
    set: (character, value) => withPlay(character, { lost: { ...character.play.lost, [id]: value } }),
  };
}

function warningsAt(id: Charge['id'], left: number): Step[] {
  if (id === 'power' && left < 0) {
    return [
      {
        rule: '/guide/rules/magic/#negative-power',
        text: 'The source is below zero, so it stops working and may explode.',
      },
    ];
  }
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

function charged(sheet: Sheet, { id, by }: Charge, skill: string): Charged {
  const { character } = sheet;
  if (id === 'points' || id === 'piety') {
    const { learnable, level, points } = sheet.skills.line(skill);
    // A skill that needs a teacher earns nothing at level 0, whatever level the panel was given.
    const change = level === 0 && learnable.trainedOnly && by > 0 ? 0 : Math.max(0 - points, by);
    const { get, set } = counterOf(id, skill);
    const changed = change ? set(character, get(character) + change) : character;
    const reached = sheetOf(sheet.book, changed).skills.line(skill).level;
    const text = `${change < 0 ? 'lost' : 'gained'} ${counted(Math.abs(change), UNITS.points)} in ${learnable.name}`;
    return { character: changed, text: reached === level ? text : `${text} (now level ${reached})`, warnings: [] };
  }
  const now = poolsOf(sheet).find((pool) => pool.id === id)?.now;
  if (now === undefined) return { character, text: `has no ${UNITS[id]}s on the sheet to pay with`, warnings: [] };
  const { get } = counterOf(id, skill);
  const changed = withPoolChange(sheet, id, by);
  const paid = Math.abs(get(changed) - get(character));
  const left = now + Math.sign(by) * paid;
  const text = `${by > 0 ? 'gained' : 'paid'} ${counted(paid, UNITS[id])} (${formatNumber(left)} ${by > 0 ? 'held' : 'left'})`;
  return { character: changed, text, warnings: warningsAt(id, left) };
}

/** Makes all of a roll's charges as one step of the character's history. `rolledSkill` is the skill that was used. */
export function pay({ edit, current }: Payer, charges: Charge[], rolledSkill = ''): Receipt {
  const skillOf = ({ id }: Charge): string => (id === 'piety' ? PIETY : rolledSkill);
  const made = charges.filter(({ id }) => id !== 'points' || rolledSkill);
  const counters = made.map((charge) => counterOf(charge.id, skillOf(charge)));
  const valuesIn = (character: Character): number[] => counters.map(({ get }) => get(character));
  const has = (character: Character | undefined, values: number[]): boolean =>
    character !== undefined && valuesIn(character).join() === values.join();

  const parts: Charged[] = [];
  let [before, after, name]: [number[], number[], string] = [[], [], ''];
  edit((character, { book }) => {
    let changed = character;
    for (const charge of made) {
      const part = charged(sheetOf(book, changed), charge, skillOf(charge));
      parts.push(part);
      changed = part.character;
    }
    [before, after, name] = [valuesIn(character), valuesIn(changed), nameOf(character)];
    return changed;
  });

  return {
    text: `${name} ${listed(parts.map(({ text }) => text))}.`,
    warnings: parts.flatMap(({ warnings }) => warnings),
    isUndone: () => before.join() !== after.join() && has(current(), before),
    undo(): void {
      if (has(current(), before)) return;
      if (!has(current(), after)) throw new Error('These points have changed again since. Undo it on the sheet.');
      edit((character) => counters.reduce((undone, { set }, at) => set(undone, before[at] ?? 0), character));
    },
  };
}
