import type { Guide, GuideRow } from '../../../schema/index.ts';
import { blocks, LEVEL, SKILL, steppedColumn, times } from '../../powers/arithmetic.ts';
import { atLeast, atMost, duration, effect, figure, input, ROUNDING } from '../../powers/authoring.ts';
import { damage, UNDIRECTED } from '../../powers/damage-authoring.ts';
import { dice, die, figureDie, note } from '../../powers/follow-authoring.ts';
import type { Formula } from '../../powers/formula.ts';
import { numbersIn } from '../../powers/header.ts';
import type { Described } from '../../powers/plan.ts';
import { DERIVED, type Descriptions, derived } from './shared.ts';

function massiveArms(rows: Guide['massive-arms']): Described {
  const column = (key: Exclude<keyof GuideRow<'massive-arms'>, 'id' | 'level'>): Formula =>
    steppedColumn(rows, 'level', SKILL, (row) => row[key]);
  // A link may set the spell level, which is then divided among the arms.
  const armDv: Formula = ['down', LEVEL, 'arms'];
  return {
    inputs: [
      input('arms', 'Arms', '# {arm|arms}'),
      input('arm-dv', 'Damage per arm', 'damage value #', 1, { default: column('minDv') }),
    ],
    level: derived(times('arms', 'arm-dv'), DERIVED),
    figures: [
      figure('dv', 'The damage value (DV) is', armDv, '#', 'tridlitain-damage-cap'),
      duration({}, 'while concentrating'),
      figure('most-arms', 'The limit on arms is', column('arms'), '#', 'tridlitain-above-ten'),
      figure('most-dv', 'The highest damage value is', column('maxDv')),
      figure('per-target', 'The limit on arms per target is', column('perTarget')),
      figure('bdp', 'The body points per arm are', column('bdp')),
    ],
    follows: [
      note('While the arms last, you cannot move or cast another spell. They end if your concentration breaks.'),
    ],
    limits: [
      atMost('arms', column('arms'), 'This skill level raises at most # {arm|arms}.'),
      atMost(armDv, column('maxDv'), 'At this skill level an arm has a damage value of at most #.'),
      atLeast(armDv, column('minDv'), 'At this skill level an arm has a damage value of at least #.'),
    ],
  };
}

export const black: Descriptions = {
  'deadly-weapon': (spell) => ({
    modes: [
      {
        value: 'bular',
        label: 'Timed (Bular)',
        figures: [
          figure('dv', 'The added damage value (DV) is', LEVEL, '#', 'damage-cap-scope'),
          duration(times(numbersIn(spell.duration.printed)[0] ?? 0, SKILL), '# phases'),
        ],
      },
      {
        value: 'thorum',
        label: 'One hit (Thorum)',
        figures: [
          figure('dv', 'The added damage value (DV) is', blocks(LEVEL, 5), '#', ROUNDING, 'damage-cap-scope'),
          duration({}, 'until it hits'),
        ],
      },
    ],
  }),
  disintegration: {
    figures: [
      effect('It destroys', LEVEL, '# lb'),
      figure('volume', 'The most surface destroyed is', times(9, LEVEL), '# cubic inches'),
    ],
  },
  'poisonous-cloud': {
    figures: [effect('The endurance (EDP) lost is', dice(blocks(LEVEL, 10)), '#', ROUNDING)],
    follows: [
      figureDie(
        'effect',
        'the endurance lost',
        'All in the cloud make a Health save, or lose # endurance {point|points}.',
      ),
      die(
        'drift',
        'the drift',
        'It drifts 30 feet each movement phase, in direction # of a scatter chart that the handbook lacks.',
        dice(1),
      ),
    ],
  },
  'ram-of-destruction': { figures: [damage(LEVEL)], follows: [note('The ram strikes once in each movement phase.')] },
  'stunning-blow': {
    figures: [effect('The number of stuns is', blocks(LEVEL, 15), '#', ROUNDING)],
    follows: [
      note('The target makes # stability {check|checks}, and draws a stun card for each.', {
        figure: 'effect',
        errata: ['combat-cards'],
      }),
    ],
  },
  'thardas-bane': { figures: [damage(blocks(LEVEL, 4), ROUNDING)], follows: [UNDIRECTED] },
  'tridlitains-massive-arms': (_, guide) => massiveArms(guide['massive-arms']),
};
