import type { Definition } from '../definition.ts';
import { spellLevel } from './model.ts';

export const definition: Definition = {
  listing: {
    title: 'Spell Level Multiplier',
    tagline: 'More range, time or area',
    summary: 'The effective level that sets a spell’s power cost when you multiply its range, duration or area.',
    book: 'guide',
    words: [
      'effective level calculator',
      'spell level calculator',
      'double the range',
      'extend a spell',
      'bigger area',
      'longer duration',
      'metamagic',
      'upcast',
    ],
    rule: '/guide/rules/magic/#altering-the-parameters',
    order: 30,
  },
  model: spellLevel,
};
