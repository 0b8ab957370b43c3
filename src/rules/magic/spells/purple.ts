import type { GuideRow } from '../../../schema/index.ts';
import { blocks, blocksUp, byLevel, LEVEL, minus, plus, tiers, times } from '../../powers/arithmetic.ts';
import { area, duration, effect, input, ROUNDING, range, TURNS } from '../../powers/authoring.ts';
import { dice, diceAmount, note, rowsOf, strain, table } from '../../powers/follow-authoring.ts';
import type { DieRow } from '../../powers/follow-up.ts';
import { phraseOf } from '../../powers/header.ts';
import { againstSpell, chosen, type Descriptions, derived, printedLevel } from './shared.ts';

/** A level buys one minute of time travel at first, and more after this many. */
const FIRST_MINUTES = 60;
const LATER_MINUTES = 10;

function jump({ id, wdp }: GuideRow<'time-travel'>): Omit<DieRow, 'from'> {
  if (wdp) return { text: 'You arrive, shaken.', also: [strain('for the jump', diceAmount(wdp))] };
  return id === '1'
    ? { text: 'You lose your grip, and shift by only one second.', ends: 'effect' }
    : { text: 'You arrive unharmed.' };
}

export const purple: Descriptions = {
  alteration: (spell) => ({
    inputs: [input('pounds', 'Pounds', '# {pound|pounds}', 0, { default: 1 })],
    level: derived(plus(printedLevel(spell), 'pounds')),
  }),
  conversion: {
    ...againstSpell('Level to convert'),
    figures: [effect('It converts spells', LEVEL, 'up to level #')],
    modes: [
      { value: 'spell', label: 'On a spell', figures: [duration({}, 'not stated'), area({}, 'not stated')] },
      { value: 'self', label: 'On yourself', figures: [duration(dice(1), TURNS), range({}, 'self'), area({}, 'self')] },
    ],
  },
  discover: (spell) => ({
    figures: [{ ...area(phraseOf(spell.range), '# mile radius'), follows: 'range', barred: 'it grows with the range' }],
  }),
  lethargy: { figures: [effect('It drains', times(5, LEVEL), '# power points'), duration({}, 'not stated')] },
  'protective-wall': { figures: [effect('It stops spells', LEVEL, 'up to level #')] },
  'raise-resistance': { figures: [effect('The magic resistance (MR) bonus is', blocks(LEVEL, 5), '+#', ROUNDING)] },
  'self-protection': { figures: [effect('The number of colours stopped is', blocks(LEVEL, 15), '#', ROUNDING)] },
  speculum: (_, { speculum }) => ({
    level: chosen(speculum[0]?.level ?? 1),
    figures: [effect('It deflects on', byLevel(speculum, 'chance'), '# or less', 'speculum-rows')],
    follows: [
      note('A spell cast at you strikes its caster instead, on # or less on 2d6.', {
        figure: 'effect',
        when: blocks(LEVEL, speculum[0]?.level ?? 1),
      }),
    ],
  }),
  'time-travel': (_, guide) => ({
    follows: [table('jump', 'the jump', dice(1), rowsOf(guide['time-travel'], jump))],
    inputs: [input('minutes', 'Minutes to travel', '# {minute|minutes}', 1, { default: 10 })],
    level: derived(
      tiers('minutes', 'minutes', [
        [FIRST_MINUTES + 1, plus(FIRST_MINUTES, blocksUp(minus('minutes', FIRST_MINUTES), LATER_MINUTES))],
      ]),
      'time-travel-level',
    ),
    figures: [
      effect(
        'You travel up to',
        tiers(LEVEL, LEVEL, [
          [FIRST_MINUTES + 1, plus(FIRST_MINUTES, times(LATER_MINUTES, minus(LEVEL, FIRST_MINUTES)))],
        ]),
        '# {minute|minutes}',
      ),
    ],
  }),
};
