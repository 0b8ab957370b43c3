import { numberOf } from '../../../src/content/cells/numbers.build.ts';
import { BRACKETED, INTEGER, re, SENTENCES, WORD, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { DICE, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { definitions, line } from '../reading/blocks.ts';
import { resultLabel } from '../reading/cells.ts';
import { BEFORE_ROW_ONE, grid, NO_HEADER } from '../reading/grid.ts';
import { commaList, nameAndCode } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';

const YEARS = re`${INTEGER} years?`;

const physicalTraits = grid('guide/physical-traits', {
  columns: { '2d6 Dice Roll': SPAN, Physical: WORDS },
  until: re`${WORD}:`,
});

const startingAge = grid('guide/starting-age', { columns: { Race: WORDS, 'Starting Age': DICE } });

const aging = grid('guide/aging', {
  columns: {
    Race: WORDS,
    'Aging Intervals': YEARS,
    'Skill Points': INTEGER,
    Wealth: re`${INTEGER} cp`,
    'Maximum Years Added': YEARS,
  },
});

const quirks = grid('guide/quirks', { columns: { 'd66 Dice Roll': SPAN, Quirk: WORDS } });

const phobiaCount = grid('guide/phobia-count', {
  columns: { '2d6 Dice roll': SPAN, 'Number of Phobias': /\w{1,9} [Pp]hobias?/ },
  special: (_, count) => ({ count: numberOf(count.replace(/ .*/, '')) }),
});

const phobias = grid('guide/phobias', {
  columns: { 'd66 Rice Roll': SPAN, PHOBIA: re`${WORD} ${BRACKETED}` },
  special: (_, phobia) => {
    const { name, code } = nameAndCode(phobia);
    return { result: name, fears: code?.replace(/^fear o[fr] /, '') ?? '' };
  },
});

const specialPast = grid('guide/special-past', {
  columns: { 'Dice Roll': SPAN, 'SPECIAL PAST': SENTENCES },
  special: resultLabel,
});

const nobility = grid('guide/nobility', { from: BEFORE_ROW_ONE, columns: { '1d6': SPAN, Title: WORDS } });

const racialResistance = grid('guide/racial-resistance', {
  columns: { Race: WORDS, 'Racial Magic Resistance': INTEGER },
});

const affinity = grid('guide/affinity', { columns: { 'Dice Roll': SPAN, Colour: WORDS } });

const religionStart = grid('guide/religion-start', {
  columns: { '2d6 Dice Roll': SPAN, Size: WORD, 'Divine Intervention': INTEGER },
});

const startingStanding = grid('guide/starting-standing', {
  columns: { 'Education AS': SPAN, 'Starting Social Standing': INTEGER },
});

const socialStanding = grid('guide/social-standing', {
  caption: 'SOCIAL STANDING',
  from: NO_HEADER,
  columns: { Standing: INTEGER, Class: { optional: re`${WORDS} ${BRACKETED}:` }, Members: /[a-z]\D{1,300}?/ },
  special: (_, label, members) => {
    const { name, code } = nameAndCode(label);
    return { class: name || null, code, members: commaList(members) };
  },
});

const baseBdp = grid('guide/base-bdp', {
  columns: { Race: WORDS, 'Base Body Damage Points': INTEGER },
  until: 'Willpower Damage',
});

const argrassTables = [
  grid('guide/argrass-attributes', {
    from: /(?<=: )(?=Strength )/,
    columns: { Attribute: WORDS, Score: INTEGER },
    until: "Argrass'",
  }),
  grid('guide/argrass-skills', {
    columns: { Skill: WORDS, 'Skill Points': INTEGER, 'Skill Level': INTEGER },
    until: 'Livelihood skill',
  }),
  grid('guide/argrass-balance', {
    from: /Body Balance Ridging Ability(?: Armour| Shield){6}/,
    columns: {
      Check: WORDS,
      'Body Balance: Armour': INTEGER,
      'Body Balance: Armour, Shield': INTEGER,
      'Ridging Ability: Armour': INTEGER,
      'Ridging Ability: Armour, Shield': INTEGER,
    },
    until: "Argrass'",
  }),
  grid('guide/argrass-damage-inputs', {
    from: /(?=Strength:)/,
    columns: { Attribute: WORDS, Score: INTEGER },
    until: "Argrass'",
  }),
];

export const characterGeneration: ChapterOutline = {
  title: 'Character Generation',
  sections: [
    'Race and Gender',
    { title: 'Physical Appearance', parsers: [physicalTraits] },
    { title: 'Age', parsers: [startingAge, aging] },
    'Racial Abilities',
    { title: 'Quirk', parsers: [quirks] },
    { title: 'Phobia', parsers: [phobiaCount, phobias] },
    'Outlooks',
    { title: 'History', parsers: [specialPast, nobility] },
    { title: 'The Attributes', parsers: [definitions('guide/attributes', 'the list of attributes')] },
    'The Attribute Scores',
    { title: 'Magic Resistance', parsers: [line('MR ='), racialResistance] },
    { title: 'Magic Affinity', parsers: [affinity] },
    { title: 'Religion', parsers: [religionStart] },
    { title: 'Social Standing', parsers: [startingStanding, socialStanding] },
    'Skill Section',
    { title: 'Assigning Skills', parsers: [line('Livelihood Skill Points:', 'Once ')] },
    { title: 'Combat Data Sheet', parsers: [baseBdp] },
    { title: 'Equipment Sheet', parsers: [line(/(?<=: )\(/, 'This ')] },
    { title: 'Here We Go...', ours: null },
    { title: 'Example of Character Generation', parsers: argrassTables },
  ],
};
