import * as settings from '#settings';
import { byId } from '../../lib/by-id.ts';
import { counted } from '../../lib/text.ts';
import { HALF_ELF } from '../deities.ts';
import { d6 } from '../dice/dice.ts';
import type { Worked } from '../working.ts';
import { requireRoll, requireTableRoll, type SheetContext } from './context.ts';
import { generationRule, type Race } from './rulebook.ts';

/** What a race gives, beyond the figures in its tables. */
export interface Ancestry extends Race {
  /** The attribute points to which the player adds a roll of 2d6. */
  attributePoints: number;
  edp: number;
  wdpPerWillpower: number;
  feet: number;
  abilities: string[];
  /** Its own language, which needs no skill. */
  tongue: string | null;
}

const USUAL = { attributePoints: 94, edp: 0, wdpPerWillpower: 3, feet: 0, abilities: [], tongue: null };
export const NIGHT_SIGHT = '+2 OBS at night, but not indoors or by artificial light';

const TRAITS: Record<string, Partial<Ancestry>> = {
  dwarf: {
    feet: -5,
    tongue: 'dwarvish',
    abilities: ['Sees 100 feet in the dark indoors, 200 outdoors', 'Takes 2d6 less DV from fire'],
  },
  elf: { edp: 4, tongue: 'elvish', abilities: [NIGHT_SIGHT] },
  gnome: {
    feet: -10,
    tongue: 'gnomish',
    abilities: ['In woods, heals × 2 naturally and × 1.5 by magic or herbs', 'Is tracked at −3 in the forest'],
  },
  halfling: { wdpPerWillpower: settings.halflingWillpower, feet: -10, tongue: 'halfling' },
  human: { attributePoints: 96 },
  reptiliad: {
    feet: 10,
    tongue: 'reptiliad',
    abilities: [
      'Skin protects as leather',
      'Infravision, which any light spoils',
      'STR and END follow the temperature',
    ],
  },
};

/** Applies one entry of the table of half-elf traits. */
function withTrait(ancestry: Ancestry, trait: string): Ancestry {
  const amount = Number(/\d+/.exec(trait));
  const skill = (id: string): Ancestry => ({ ...ancestry, skills: [...ancestry.skills, id] });
  const group = /^1 (\w+) skill$/.exec(trait)?.[1];
  if (group) return { ...ancestry, choices: [...ancestry.choices, group] };
  if (trait.includes('attribute points')) return { ...ancestry, attributePoints: amount };
  if (trait.includes('endurance')) return { ...ancestry, edp: amount };
  if (trait.includes('vision')) return { ...ancestry, abilities: [NIGHT_SIGHT] };
  if (trait.includes('speak')) return skill('language-speak:elvish');
  if (trait.includes('write')) return skill('language-read-write:elvish');
  return skill(trait);
}

export function ancestryOf(context: SheetContext): Ancestry {
  const { book, character } = context;
  const ancestry = { ...USUAL, ...byId(book.races, character.race), ...TRAITS[character.race] };
  if (character.race !== HALF_ELF) return ancestry;
  const { row } = requireTableRoll(
    context,
    { key: 'half-elf', stage: 'race', label: 'Half-elf traits', dice: d6(2), rule: '/guide/races/half-elf/' },
    book.tables['half-elf-traits'],
    ({ traits }) => traits.join('; '),
  );
  return (row?.traits ?? []).reduce(withTrait, ancestry);
}

export interface Age {
  years: number | undefined;
  /** The skill points and copper pieces that the added years give. */
  points: number;
  cp: number;
}

const rule = generationRule('age');

export function ageOf(context: SheetContext): Worked<Age> {
  const { tables } = context.book;
  const { race, yearsAdded } = context.character;
  const dice = byId(tables['starting-age'], race).age;
  const die = requireRoll(context, { key: `age:${race}`, stage: 'race', label: 'Starting age', dice, rule });
  if (die.total) die.result = `${die.total} years`;

  const aging = byId(tables.aging, race);
  if (yearsAdded > aging.maxYears) {
    const text = `You have added ${yearsAdded} years, but your race can add no more than ${aging.maxYears}.`;
    context.violations.push({ id: 'aging', stage: 'race', rule, text });
  }
  const times = Math.floor(yearsAdded / aging.years);
  const value = { years: die.total && die.total + yearsAdded, points: times * aging.points, cp: times * aging.wealth };
  const text = `Adding ${counted(yearsAdded, 'year')} to your age brings ${counted(value.points, 'skill point')} and ${value.cp} cp.`;
  return { value, steps: yearsAdded > 0 ? [{ rule, text, errata: ['aging-attributes'] }] : [] };
}
