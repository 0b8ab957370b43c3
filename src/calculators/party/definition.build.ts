import { houseCreatures } from '../../content/creatures.build.ts';
import type { PartyTables } from '../../rules/party/opponents.ts';
import { rulebook } from '../character/data.build.ts';
import type { Definition } from '../definition.ts';
import { party } from './model.ts';

export const definition: Definition<PartyTables> = {
  listing: {
    title: 'Party Tracker',
    tagline: 'Run a fight and an evening',
    summary: 'Keep the party and its opponents on one page: who acts, each blow, secret rolls, rest and awards.',
    book: 'guide',
    words: [
      'combat tracker',
      'initiative tracker',
      'encounter builder',
      'gamemaster tools',
      'generate opponents',
      'monster stat block',
      'secret roll for everyone',
      'award the party',
    ],
    rule: '/guide/rules/combat/#turns-and-phases',
    order: 15,
  },
  path: '/tools/party/',
  data: () => ({ ...rulebook, creatures: houseCreatures }),
  model: party,
};
