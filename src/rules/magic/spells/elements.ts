import type { Guide } from '../../../schema/index.ts';
import { blocks, fraction, LEVEL, plus, SKILL, times } from '../../powers/arithmetic.ts';
import { area, duration, effect, PEOPLE, ROUNDING, TURNS } from '../../powers/authoring.ts';
import { DIRECTED, DWARF_SPARED, damage, damageType, UNDIRECTED } from '../../powers/damage-authoring.ts';
import { dice, die } from '../../powers/follow-authoring.ts';
import type { FollowUp } from '../../powers/follow-up.ts';
import type { Formula } from '../../powers/formula.ts';
import { numbersIn } from '../../powers/header.ts';
import type { Figure, Mode } from '../../powers/plan.ts';
import { type Descriptions, fixed, type Spell } from './shared.ts';

const INSTANT = duration({}, 'instantaneous');
const IGNITES = die(
  'burning',
  'the turns of burning',
  'Flammable clothes ignite half the time: damage value 2 a movement phase, for # {turn|turns}.',
  dice(1),
);

/** The five forms of Fire, which Ice and Lightning borrow. `burns` and `beside` add to each form that has a DV. */
function elementModes(
  id: string,
  guide: Guide,
  burns: FollowUp[],
  beside: (dv: Formula) => Figure[] = () => [],
): Mode[] {
  const header = guide.spells.find((spell) => spell.id === 'fire')?.duration.printed ?? '';
  const [ringTurns = 0, wallTurns = ringTurns] = numbersIn(header);
  const dealing = (dv: Formula, ...errata: string[]): Figure[] => [damage(dv, ...errata), ...beside(dv)];
  return [
    {
      value: 'zaltium',
      label: 'Bolt (Zaltium)',
      directed: true,
      follows: [damageType(id), ...DIRECTED, ...burns],
      figures: [...dealing(LEVEL), INSTANT, area(1, '# {target|targets}')],
    },
    {
      value: 'lokin',
      label: 'Ball (Lokin)',
      follows: [UNDIRECTED, ...burns],
      figures: [...dealing(blocks(LEVEL, 2), ROUNDING), INSTANT, area(times(5, SKILL), '# foot radius')],
    },
    {
      value: 'kishon',
      label: 'Wall (Kishon)',
      follows: [UNDIRECTED, ...burns],
      figures: [
        ...dealing(LEVEL),
        duration(times(wallTurns, SKILL), TURNS),
        area(SKILL, '# {panel|panels} of 5 × 5 × 1 feet', 'box-areas'),
      ],
    },
    {
      value: 'partuin',
      label: 'Ring (Partuin)',
      follows: [UNDIRECTED, ...burns],
      figures: [
        ...dealing(fraction(LEVEL, 3), ROUNDING),
        duration(times(ringTurns, SKILL), TURNS),
        area(plus(1, SKILL), PEOPLE),
      ],
    },
    {
      value: 'langed',
      label: 'Kindle (Langed)',
      figures: [
        effect('The spell level is set by', {}, 'the gamemaster'),
        duration({}, 'not stated'),
        area({}, 'not stated'),
      ],
    },
  ];
}

/** The wall's set level is the number in the `Type:` line, which has none as it is printed. */
function iceWall(wall: Mode, spell: Spell): Mode {
  const [level] = numbersIn(spell.type.printed);
  return {
    ...wall,
    ...(level !== undefined && { level: fixed(level, 'ice-wall-level') }),
    figures: [
      ...(wall.figures ?? []),
      damage(LEVEL, 'ice-as-fire'),
      effect('The structure points are', times(20, SKILL), '#', 'structure-points'),
    ],
  };
}

export const elements: Descriptions = {
  fire: (_, guide) => ({
    modes: elementModes('fire', guide, [IGNITES, DWARF_SPARED]),
  }),
  ice: (spell, guide) => ({
    modes: elementModes('ice', guide, []).map((mode) => (mode.value === 'kishon' ? iceWall(mode, spell) : mode)),
  }),
  lightning: (_, guide) => ({
    modes: elementModes('lightning', guide, [IGNITES], (dv) => [
      effect('The damage value against metal is', { ...dice(1), amount: dv }, '#', 'damage-cap-scope'),
    ]),
  }),
};
