import { guide } from '../../content/books.build.ts';
import { byId } from '../../lib/by-id.ts';
import { slotsOf } from '../../rules/armour/tables.ts';
import { blankCharacter, type Character, type Scores } from '../../rules/character/character.ts';
import { rulebook } from './data.build.ts';

const blank = blankCharacter(rulebook);
const scores = guide['argrass-attributes'].map(({ id, score }) => [byId(guide.attributes, id).code, score]);

// The book gives only the weight of his leather and quilt. This is one way to make it up.
const layers = slotsOf(rulebook.armourTables.locations).flatMap(({ id }) =>
  (['head', 'neck'].includes(id) ? ['leather'] : ['leather', 'quilt']).map((material) => ({ slot: id, material })),
);

/** The handbook's example. The rolls that it does not give are left unrolled. */
export const argrass: Character = {
  ...blank,
  name: 'Argrass',
  race: 'halfling',
  notes: {
    notes:
      'The handbook’s example. It gives no age, traits, size of religion or money, so those dice are unrolled. It gives only the weight of his armour, so the pieces are our choice. His colour roll of 37 is read as 36, and his psionic attack is a custom talent with no known attribute.',
  },
  attributes: Object.fromEntries(scores) as Scores,
  deity: 'loma',
  rolls: {
    attributes: 6,
    movement: 3,
    colour: 36,
    'race:farming': 21,
    'race:stealth': 63,
    'background:1': 24,
    'background:2': 12,
    occupation: 51,
    'free:climb-rope': 14,
    'free:draw-weapon': 22,
    'free:moving-in-armour': 23,
    'loma:general-medicine': 32,
    'loma:disease': 45,
    psionic: 8,
    livelihood: 23,
  },
  picks: { 'background:1': 'cooking', 'background:2': 'riding', occupation: 'fletcher' },
  bought: {
    'general-medicine': 1,
    riding: 10,
    'power-channelling': 27,
    'detect-life': 9,
    'hafted-weapon': 41,
    tracking: 33,
    'weather-watching': 33,
    'custom:1': 62,
    'herb-lore': 21,
    'pole-arm': 26,
  },
  custom: [{ id: 'custom:1', name: 'Psionic Attack', kind: 'talents', column: 'H', mastery: 'VI', attributes: [] }],
  allowed: ['age:halfling', 'physical', 'quirk', 'phobias', 'religion', 'wealth'].map((die) => `unrolled:${die}`),
  outfit: { ...blank.outfit, layers, shield: 'round-wood' },
};
