import { INTEGER, oneOf, RULE, re, SIGNED } from '../../../src/content/cells/patterns.build.ts';
import { damageType } from '../../../src/schema/guide/arms.ts';
import { grid, NO_HEADER } from '../reading/grid.ts';
import type { SectionOutline } from '../reading/outline.ts';

const NAME = /[A-Z](?:, \d|[A-Za-z,'&. -]){1,40}?/;
const SKILL = /[A-Z][A-Za-z]{0,2}/;
const VALUE = re`${SIGNED}|n/a`;
const DAMAGE_TYPE = oneOf(damageType.options);
const HANDS = /(?:1\/)?2H/;

/** The headings were printed downwards, so flattening has shuffled their letters. They end at a rule. */
function shuffledHeader(start: string): RegExp {
  return re`${start} [^${RULE}]{1,300}${RULE}`;
}
const MELEE_HEADER = shuffledHeader('| Damage Value');

const melee = grid('guide/melee', {
  from: MELEE_HEADER,
  columns: {
    Name: NAME,
    Skill: re`${SKILL}|n/a`,
    'Damage Value Modifiers: Hack': VALUE,
    Slash: VALUE,
    Swing: VALUE,
    Thrust: VALUE,
    'Damage Type': DAMAGE_TYPE,
    'Parry Modifier': VALUE,
    'Break Save': VALUE,
    Notes: { optional: HANDS },
  },
});

const missile = grid('guide/missile', {
  from: shuffledHeader('M - Range in Feet'),
  columns: {
    Name: NAME,
    Skill: SKILL,
    'DV Modifier': SIGNED,
    'Damage Type': DAMAGE_TYPE,
    'Range in Feet: Point Blank': INTEGER,
    Short: INTEGER,
    Medium: INTEGER,
    Long: INTEGER,
    Maximum: INTEGER,
  },
  special: (_name, _skill, dv) => ({ fixedDv: /^[1-9]/.test(dv) }),
});

const skillKey = grid('guide/weapon-skills', {
  caption: 'Skill:',
  from: NO_HEADER,
  columns: { Code: SKILL, Meaning: /- ?[a-z][a-z -]{1,40}?/ },
  special: (_, skill) => ({ skill: skill.replace(/^- ?/, '') }),
});

const handsKey = grid('guide/weapon-hands', {
  caption: 'Notes:',
  from: NO_HEADER,
  columns: { Code: HANDS, Meaning: /[a-z][a-z -]{1,40}?/ },
  until: RULE,
});

export const weaponSection: SectionOutline = {
  title: 'Weapon Table',
  heading: re`(?=${MELEE_HEADER})`,
  ours: null,
  parsers: [melee, missile, skillKey, handsKey],
};
