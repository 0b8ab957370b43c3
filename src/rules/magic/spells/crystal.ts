import { blocks, excess, LEVEL, minus, plus, SKILL, times } from '../../powers/arithmetic.ts';
import { area, duration, effect, figure, flag, HOURS, input, ROUNDING, range, TURNS } from '../../powers/authoring.ts';
import { damage, UNDIRECTED } from '../../powers/damage-authoring.ts';
import { dice, die, note, on, points, unless } from '../../powers/follow-authoring.ts';
import { againstSpell, chosen, type Descriptions, derived, fixed, MR, OPTIONAL_MR, printedLevel } from './shared.ts';

const LEVELS_PER_USE = 20;
const INK_PRICE = 300;

export const crystal: Descriptions = {
  'detect-magic': (spell) => ({
    modes: [
      { value: 'magic', label: 'Any magic', level: fixed(printedLevel(spell)) },
      {
        value: 'false-magic',
        label: 'False Magic',
        level: fixed(printedLevel(spell, 1)),
        figures: [range({}, 'touch'), area({}, 'one item only')],
      },
    ],
  }),
  'dispel-magic': { ...againstSpell('Level to dispel'), figures: [effect('It ends spells', LEVEL, 'up to level #')] },
  permanent: { figures: [effect('The second spell must come within', times(30, SKILL), '# minutes')] },
  'read-magic-scroll': {
    follows: [
      note(
        'Using the scroll takes Magic Affinity 7, or 5 for your primary colour. Any other colour fails 1 time in 6, which ruins it.',
      ),
    ],
  },
  symbol: (spell) => ({
    inputs: [input('uses', 'Uses a day', '# {use|uses} a day')],
    level: derived(plus(printedLevel(spell), times(LEVELS_PER_USE, minus('uses', 1)))),
    figures: [
      effect(
        'The number of uses a day is',
        plus(1, blocks(excess(LEVEL, printedLevel(spell)), LEVELS_PER_USE)),
        '#',
        ROUNDING,
      ),
      figure('within', 'The second spell must come within', SKILL, HOURS),
    ],
  }),
  ward: {
    modes: [
      {
        value: 'jeezro',
        label: 'Harm (Jeezro)',
        figures: [damage(LEVEL, 'ward-damage-cap'), duration({}, 'until touched')],
        follows: [UNDIRECTED],
      },
      {
        value: 'pamger',
        label: 'Fence (Pamger)',
        inputs: [OPTIONAL_MR],
        level: chosen(MR),
        figures: [effect('The magic resistance stopped is', LEVEL, 'MR # or less'), duration(times(10, SKILL), TURNS)],
      },
    ],
  },
  'write-magic-scroll': {
    inputs: [
      input('stored', 'Level stored', 'stored level #', 1, {
        default: 10,
        hint: 'You need skill level 10 in it.',
      }),
      flag('ink', 'Ink already bought'),
    ],
    follows: on(
      'any',
      die('days', 'the days of writing', 'The writing takes # {day|days}.', { ...dice(1), errata: ['failed-scroll'] }),
      points('money', { amount: INK_PRICE, ...unless('ink') }, 'for the ink'),
    ),
    level: derived(plus(100, 'stored'), 'write-magic-scroll-level'),
  },
};
