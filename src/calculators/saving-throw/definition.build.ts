import type { Definition } from '../definition.ts';
import { savingThrow, USES } from './model.ts';

export const definition: Definition = {
  listing: {
    title: 'Roll 2d6',
    tagline: 'Roll against any number',
    summary: 'Rolls two dice against a number that you know, for an attribute, a defence or a skill.',
    book: 'guide',
    words: ['dice roller', 'saving throw roller', 'roll two dice'],
    rule: USES.attribute.rule,
    order: 95,
  },
  model: (read) => savingThrow(read),
};
