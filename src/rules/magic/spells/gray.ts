import { blocks, byLevel, excess, LEVEL, minus, plus, SKILL, times } from '../../powers/arithmetic.ts';
import { atMost, duration, effect, FEET, figure, HOURS, ROUNDING, TURNS } from '../../powers/authoring.ts';
import { figureDie, note } from '../../powers/follow-authoring.ts';
import { type Descriptions, printedLevel } from './shared.ts';

const PERCENT_CHANGE = times(10, SKILL);

export const gray: Descriptions = {
  bewilderment: { follows: [note('Before each action the target makes a Willpower save, or dithers for 10 phases.')] },
  illusion: {
    follows: [
      note('You must concentrate: it ends if you move or are attacked.', {
        when: minus(plus(LEVEL, 1), times(2, SKILL)),
      }),
    ],
    figures: [
      duration({}, 'while concentrating'),
      { ...duration(plus(5, SKILL), TURNS, 'two-term-durations'), when: minus(times(2, SKILL), LEVEL) },
      effect('It needs no concentration', times(2, SKILL), 'below level #'),
    ],
  },
  'illusionary-dream': {
    figures: [duration(SKILL, `${HOURS} of dream`), effect('The real time taken is', {}, '10 minutes')],
  },
  images: (spell, { images }) => ({
    figures: [
      effect('The number of images is', byLevel(images, 'images'), '#', ROUNDING),
      {
        ...figure('hit-on', 'The caster is hit on', byLevel(images, 'chance'), '# or less'),
        when: minus(LEVEL, (images[0]?.level ?? 1) - 1),
      },
    ],
    follows: [
      note('When a blow would hit, roll 2d6: it finds you on # or less. You can cast while engaged, at −2.', {
        figure: 'hit-on',
        when: blocks(LEVEL, images[0]?.level ?? 1),
      }),
    ],
    limits: [atMost(LEVEL, printedLevel(spell), 'The highest level of this spell is #.', 'bracketed-levels')],
  }),
  invisibility: { follows: [note('Attacking or casting shows the recipient for 10 phases.')] },
  metamorphosis: {
    figures: [
      effect('The largest size is', plus(100, PERCENT_CHANGE), '#%'),
      figure('smallest', 'The smallest size is', {}, 'up to the gamemaster', 'metamorphosis-weight'),
      {
        ...figure('smallest', 'The smallest size is', minus(100, PERCENT_CHANGE), '#%'),
        when: excess(100, PERCENT_CHANGE),
      },
    ],
  },
  'quivering-doom': {
    follows: [
      figureDie(
        'duration',
        'the duration',
        'The target can do nothing for # phases, and then makes an Intuition save or dies of fright.',
      ),
    ],
  },
  'shifty-states': {
    figures: [effect('The penalty to hit is', blocks(LEVEL, 15), '#', ROUNDING, 'shifty-states-penalty')],
  },
  ventriloquism: { figures: [effect('The voice carries', times(2, LEVEL), FEET)] },
};
