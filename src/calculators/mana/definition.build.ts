import { supplement } from '../../content/books.build.ts';
import { byId } from '../../lib/by-id.ts';
import { overspendingDie } from '../../rules/supplement/mana.ts';
import { badgedName, type HouseRow } from '../../schema/house.ts';
import type { Sphere } from '../../schema/supplement.ts';
import type { Definition } from '../definition.ts';
import { type ManaSpell, type ManaTables, mana, readSpell } from './model.ts';

export const manaSpells: ManaSpell[] = supplement.spells.map((spell) => ({
  id: spell.id,
  name: badgedName(spell),
  sphere: spell.sphere,
  level: spell.level,
  mana: spell.mana,
  ...((spell as HouseRow).house && { isHouse: true }),
}));

function modifierFor(words: string): number {
  const modifier = supplement['casting-modifiers'].find(({ condition }) => condition.includes(words))?.modifier;
  if (typeof modifier !== 'number') throw new Error(`The supplement's casting modifiers have no row for "${words}".`);
  return modifier;
}

/** With a sphere, only that sphere's places. */
export function manaTables(only?: Sphere): ManaTables {
  return {
    modifiers: {
      overflow: modifierFor('overflow'),
      prepared: modifierFor('preparation'),
      noHands: modifierFor('no free hand'),
      bothHands: modifierFor('both hands'),
    },
    places: supplement['place-modifiers']
      .filter(({ sphere }) => sphere === (only ?? sphere))
      .map(({ sphere, modifier, place }) => ({ sphere, modifier, place })),
    die: overspendingDie(supplement.overspending),
  };
}

/** One spell, or all of them for the reader to choose from. */
type ManaData = { tables: ManaTables } & ({ spell: ManaSpell } | { spells: ManaSpell[] });

export const definition: Definition<ManaData> = {
  listing: {
    title: 'Mana Cost',
    tagline: 'Mana and its risks',
    summary:
      'The mana that a supplement spell takes, its effect at any X, its casting modifier for overflow and place, and the risk of overspending.',
    book: 'supplement',
    words: ['mana calculator', 'X cost', 'overflow penalty', 'out of mana', 'overburn odds', 'place modifier'],
    rule: '/supplement/rules/mana/#mana',
    order: 120,
  },
  data({ entry }): ManaData {
    if (!entry) return { spells: manaSpells, tables: manaTables() };
    const spell = byId(manaSpells, entry);
    return { spell, tables: manaTables(spell.sphere) };
  },
  model: (read, data) => mana(read, 'spell' in data ? data.spell : readSpell(read, data.spells), data.tables),
};
