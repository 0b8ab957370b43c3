import { INTEGER, re, SENTENCES } from '../../../src/content/cells/patterns.build.ts';
import { quantityOf } from '../../../src/content/cells/quantity.build.ts';
import { DICE, ROLL, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { grid } from '../reading/grid.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { repeatedAdvancementSection } from './advancement.ts';
import { powersOf } from './stat-block.ts';
import { summarySection } from './summary.ts';

const POINTS = re`${DICE}|${INTEGER}`;
const CONTROL_COST = re`${ROLL} \+ n|${POINTS}`;

const annihilation = grid('guide/annihilation', { columns: { 'Dice roll': SPAN, Result: SENTENCES } });

const mentalBlend = grid('guide/mental-blend', {
  columns: { 'Healing Type': /[A-Z].{1,60}?/, Cost: re`${POINTS} WDP \+ ${POINTS} EDP` },
  special: (_, cost) => {
    const [wdp = '', edp = ''] = cost.split(/ WDP \+ | EDP/);
    return { wdp: quantityOf(wdp), edp: quantityOf(edp) };
  },
});

const willPuppet = grid('guide/will-puppet', {
  columns: { 'Willpower Attribute Score': re`${SPAN}(?: \(n\))?`, WDP: CONTROL_COST, EDP: CONTROL_COST },
});

const talents = powersOf('guide/talents', ['Willpower Damage Point Cost', 'Endurance Damage Point Cost'], {
  'hemispheric-annihilation': [annihilation],
  'mental-blend': [mentalBlend],
  'will-puppet': [willPuppet],
});

export const psionics: ChapterOutline = {
  title: 'Psionics',
  sections: [
    'Psionic Skills',
    'Using Talents',
    { title: 'Talents', entries: talents },
    summarySection({
      title: 'Psionics Summary Table',
      table: 'guide/talents',
      discipline: /Psionic Talent/,
      columnHeading: 'Skill Advancement',
    }),
    repeatedAdvancementSection,
  ],
};
