import { integerOf } from '../../../src/content/cells/numbers.build.ts';
import { INTEGER, oneOf, re, SIGNED, WORD, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { DICE, NEGATIVE_SPAN, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { colour } from '../../../src/schema/guide/entries.ts';
import { EXAMPLE } from '../markdown/prose.ts';
import { steps } from '../reading/blocks.ts';
import { grid } from '../reading/grid.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { summarySection } from './summary.ts';

const COLOUR = oneOf(colour.options);

const colours = grid('guide/colours', { columns: { COLOUR, INFLUENCE: WORDS, LIVELIHOOD: WORD } });

const ranks = grid('guide/ranks', {
  columns: { 'POWER CHANNELLING SKILL LEVEL': SPAN, RANK: WORDS, 'MAXIMUM SPELL LEVEL': re`${INTEGER}|Unlimited` },
  special: (_level, _rank, most) => ({ maxLevel: most === 'Unlimited' ? null : integerOf(most) }),
});

const negativePower = grid('guide/negative-power', {
  columns: { 'NEGATIVE POWER': NEGATIVE_SPAN, 'SAVING THROW': INTEGER },
});

const powerTransfer = grid('guide/power-transfer', {
  caption: 'POWER TRANSFER SAVING THROW',
  columns: { 'Extra Power': SPAN, 'Saving Throw': INTEGER, 'Willpower Damage': DICE },
  until: EXAMPLE,
});

const powerRecovery = grid('guide/power-recovery', {
  from: /(?=Magic-User is )/,
  columns: { State: WORDS, Points: re`${INTEGER}/hour` },
  until: 'A source',
  special: (state, rate) => ({ state: state.replace('Magic-User is ', ''), perHour: integerOf(rate) }),
});

const castingModifiers = grid('guide/casting-modifiers', {
  columns: { ACTION: WORDS, MODIFIER: re`${SIGNED}\*?` },
  until: 'Note:',
  special: (_, modifier) => ({ cumulative: modifier.endsWith('*') }),
});

const sarbSpells = grid('guide/sarb-spells', { columns: { SKILL: WORDS, SL: INTEGER, SST: INTEGER }, until: "Sarb's" });

export const magic: ChapterOutline = {
  title: 'Magic',
  parsers: [colours],
  sections: [
    { title: 'Magic Resistance (MR)', ours: 'magic#magic-resistance' },
    'The Guild',
    { title: 'Rank', parsers: [ranks] },
    'Power Channelling',
    { title: 'Source of Power', parsers: [steps({ until: 'Once all' })] },
    'Multiple Power Sources',
    'Magic Flux',
    'Power Costs for Spells',
    { title: 'Negative Power', parsers: [negativePower] },
    'Power Boosting',
    { title: 'Transferring Power', parsers: [powerTransfer] },
    { title: 'Regaining Lost Power Points', parsers: [powerRecovery] },
    'Spells Are Skills',
    'The Spell Lists',
    'Altering the Parameters',
    { title: 'Procedure for Casting Spells', parsers: [steps(), castingModifiers, steps({ first: 7 })] },
    'Failed Spells',
    { title: 'Restrictions on Casting Spells', parsers: [steps()] },
    'Spells and Damage',
    { title: 'Example of Spell Use', parsers: [sarbSpells] },
    summarySection({ title: 'Spell Summary Table', table: 'guide/spells', discipline: re`${COLOUR} Spell` }),
  ],
};
