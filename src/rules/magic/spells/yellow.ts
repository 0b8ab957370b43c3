import {
  blocks,
  excess,
  fraction,
  higherOf,
  LEVEL,
  lowerOf,
  minus,
  plus,
  SKILL,
  tiers,
  times,
} from '../../powers/arithmetic.ts';
import {
  area,
  atMost,
  DAYS,
  duration,
  effect,
  FEET,
  figure,
  flag,
  input,
  ROUNDING,
  TURNS,
} from '../../powers/authoring.ts';
import { note, under } from '../../powers/follow-authoring.ts';
import { CELL_DRAIN, CONDITIONS } from '../../state/conditions.ts';
import { chosen, type Descriptions, derived, MR, printedLevel, TARGET_MR } from './shared.ts';

const CREATURES = '# {creature|creatures}';

export const yellow: Descriptions = {
  'borons-bidding': {
    inputs: [TARGET_MR],
    level: chosen(MR),
    modes: [
      { value: 'feet', label: 'Control the feet' },
      { value: 'body', label: 'Control the body', level: chosen(plus(MR, 20)) },
    ],
  },
  displacement: {
    figures: [
      effect('The number of jumps is', lowerOf(blocks(LEVEL, 10), times(2, SKILL)), '#', ROUNDING),
      figure('jump', 'Each jump is up to', times(10, SKILL), FEET),
    ],
  },
  fly: { follows: [note('While flying, you cannot cast, shoot or throw.')] },
  'ghost-walker': { follows: [note('While it lasts, you cannot cast.')] },
  levitation: {
    figures: [effect('It lifts', times(50, SKILL), '# lb')],
    follows: [note('The target rises 10 feet at once, and shoots and casts at −2 while aloft.')],
  },
  quest: {
    follows: [
      note('As printed, you can only rest until the quest is done, or you cancel it.'),
      note('A target who gives it up loses 1 Agility a day.'),
    ],
  },
  'springy-legs': (spell) => ({
    inputs: [input('turns', 'Turns', TURNS)],
    level: derived(plus(printedLevel(spell), 'turns')),
    figures: [
      duration(excess(LEVEL, printedLevel(spell)), TURNS, 'springy-legs-duration'),
      effect('The leap is', plus(10, times(4, SKILL)), FEET),
    ],
  }),
  summon: {
    inputs: [
      input('bdp', 'Body points each', '# body {point|points}', 1, { default: 50 }),
      input('creatures', 'Creatures', CREATURES),
      flag('control', 'Under your control', '# for control'),
      flag('cell', 'Into a magic cell'),
    ],
    level: derived(
      times(times(higherOf(1, fraction('bdp', 10)), 'creatures'), tiers('control', 1, [[1, 3]])),
      'summon-level',
    ),
    figures: [
      effect('It summons', 'creatures', CREATURES),
      { ...duration(SKILL, DAYS), when: 'cell' },
      { ...area('creatures', CREATURES), barred: 'each creature raises the spell level instead' },
    ],
    follows: [
      note('It is not under your control.', { when: minus(1, plus('control', 'cell')) }),
      note('The cell burns your magic powder, whose extra power is yours.', { when: 'cell' }),
      under(
        CONDITIONS.cell,
        'cell',
        'day',
        `While you hold it, for up to # {day|days}, you lose ${CELL_DRAIN} power points an hour and regain none.`,
        { figure: 'duration', when: 'cell' },
      ),
    ],
  },
  teleportation: (spell) => ({
    inputs: [input('passengers', 'Passengers', '# {passenger|passengers}', 0)],
    level: derived(plus(printedLevel(spell), times(2, 'passengers'))),
    figures: [effect('The limit on passengers is', SKILL)],
    limits: [atMost('passengers', SKILL, 'This skill level carries at most # {passenger|passengers}.')],
  }),
};
