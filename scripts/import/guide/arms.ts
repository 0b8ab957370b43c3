import { INTEGER, re, SIGNED, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { definitions } from '../reading/blocks.ts';
import { grid } from '../reading/grid.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { armourSection, bodyBalanceSection } from './armour-tables.ts';
import { weaponSection } from './weapons.ts';

const weaponQuality = grid('guide/weapon-quality', {
  columns: { Smithing: WORDS, 'Parry Modifier': SIGNED, 'Break Modifier': SIGNED },
  until: 'A weapon',
});

const shields = grid('guide/shields', {
  columns: { Type: WORDS, Chance: INTEGER, Encumbrance: INTEGER, Hits: INTEGER },
});

const HELMET = /(?:\d\/\d|[A-Z][a-z]{1,20}) Helm(?: ?\([a-z]{1,20}\))?/;

const helmets = grid('guide/helmets', {
  from: re`(?=${HELMET})`,
  columns: { Helmet: HELMET, Chance: INTEGER },
  until: 'The resistance',
});

export const armsAndArmour: ChapterOutline = {
  title: 'Arms and Armour',
  sections: [
    'Weapon Tables',
    'Weapon Notes',
    'Determining the Damage Value',
    { title: 'Weapon Quality', parsers: [weaponQuality] },
    { title: 'Armour', parsers: [definitions('guide/armour-terms', 'the list of armour terms')] },
    'Armour Types',
    'Resistance to Damage Value',
    'Encumbrance',
    'Combat Data Sheet',
    { title: 'Shields', parsers: [shields] },
    { title: 'Helmets', parsers: [helmets] },
    'Damaging Armour',
    armourSection,
    bodyBalanceSection,
    weaponSection,
  ],
};
