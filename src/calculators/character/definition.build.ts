import type { Definition } from '../definition.ts';
import { rulebook } from './data.build.ts';
import { examplesFor } from './examples.build.ts';
import { character } from './linked.ts';
import type { CharacterData } from './model.ts';

export const definition: Definition<CharacterData> = {
  listing: {
    title: 'Character Builder',
    tagline: 'Make, play and print',
    summary:
      'Make a character with no sums, play from its sheet and print it, or roll a random one for the gamemaster.',
    book: 'guide',
    words: [
      'character sheet',
      'character creator',
      'character generator',
      'random NPC',
      'print a record sheet',
      'track hit points',
      'my saved characters',
      'import or export a character',
    ],
    rule: '/guide/rules/character-generation/#assigning-skills',
    order: 10,
  },
  path: '/tools/character/',
  data: () => ({ book: rulebook, examples: examplesFor(rulebook) }),
  model: character,
};
