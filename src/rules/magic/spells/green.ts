import type { GuideRow } from '../../../schema/index.ts';
import { d6 } from '../../dice/dice.ts';
import { blocks, excess, fraction, LEVEL, plus, SKILL, times } from '../../powers/arithmetic.ts';
import { area, duration, effect, figure, HOURS, input, ROUNDING } from '../../powers/authoring.ts';
import { DIRECTED, damage, damageType } from '../../powers/damage-authoring.ts';
import { dice, diceAmount, die, figureDie, note, rowsOf, table } from '../../powers/follow-authoring.ts';
import type { DieRow } from '../../powers/follow-up.ts';
import type { Form } from '../../powers/plan.ts';
import { byWords, type Descriptions, derived, fixed, printedLevel, type Spell } from './shared.ts';

/** A roll on the spell's own table, at +1 for each `levels` above the spell's base. */
function raisedRoll(spell: Spell, lead: string, count: number, levels: number, ...errata: string[]): Form {
  const base = printedLevel(spell);
  return {
    inputs: [input('bonus', 'Table roll bonus', 'a bonus of #', 0)],
    level: derived(plus(base, times(levels, 'bonus'))),
    figures: [effect(lead, { ...dice(count), amount: blocks(excess(LEVEL, base), levels) }, '#', ROUNDING, ...errata)],
  };
}

const DEER = table('deer', 'the kind of deer', dice(1), [
  { from: 1, text: 'It is a stag.' },
  { from: 5, text: 'It is a doe.' },
]);

function animalCalled({ result }: GuideRow<'wild-animals'>): Omit<DieRow, 'from'> {
  if (result === 'Nothing') return { text: 'No animal answers.', ends: 'effect' };
  if (result.startsWith('Deer')) return { text: 'A deer answers.', also: [DEER] };
  return { text: `A ${result.toLowerCase()} answers.` };
}

export const green: Descriptions = {
  'call-of-the-wild': (spell, guide) => ({
    ...raisedRoll(spell, 'The roll for the animal is', 3, 10, 'call-of-the-wild-overlap'),
    follows: [
      table('animal', 'the animal', { figure: 'effect' }, rowsOf(guide['wild-animals'], animalCalled)),
      die('arrives', 'its arrival', 'It arrives in # phases.', diceAmount({ ...d6(1), times: 20 })),
    ],
  }),
  'lord-of-the-flora': {
    figures: [effect('The barrier’s body points are', times(4, SKILL), '# BDP')],
    follows: [
      die(
        'vines',
        'the vines',
        'If it entangles, a target makes an Agility save against each of # {vine|vines}, of 10 body points each.',
        dice(1),
      ),
    ],
  },
  'path-lore': {
    modes: [
      { value: 'faunada', label: 'Who passed (Faunada)', figures: [effect('It looks back', times(2, SKILL), HOURS)] },
      { value: 'floranda', label: 'Where to (Floranda)' },
    ],
  },
  'plant-tell': byWords('Words asked'),
  'sentinel-of-the-downs': (spell) => ({
    inputs: [input('others', 'Others warned', '# more {person|people}', 0)],
    level: derived(plus(printedLevel(spell), times(printedLevel(spell, 1), 'others'))),
    follows: [
      note(
        'When it is set off, a sleeper wakes on an Intuition save. Anyone but you needs that save to be warned at all.',
      ),
    ],
  }),
  'tetharians-rock': (spell) => ({
    modes: [
      {
        value: 'stone',
        label: 'Thrown stone',
        directed: true,
        follows: [damageType(spell.id), ...DIRECTED],
        figures: [damage(fraction(LEVEL, 3), ROUNDING), area(1, '# {stone|stones}')],
      },
      {
        value: 'wall',
        label: 'Wall',
        level: fixed(printedLevel(spell)),
        figures: [
          effect('The wall’s body points are', times(60, SKILL), '# BDP', 'lasting-instant-spells'),
          area(SKILL, '# {panel|panels} of 10 × 10 × 1 feet', 'box-areas'),
        ],
      },
    ],
  }),
  'weather-call': (spell, guide) => {
    const form = raisedRoll(spell, 'The roll for severity is', 1, 20);
    const unmeasured = [duration({}, 'open, about 6d6 hours'), area({}, 'not stated')];
    return {
      ...form,
      figures: [...(form.figures ?? []), figure('arrives', 'It arrives in', dice(6), '# turns'), ...unmeasured],
      follows: [
        table(
          'severity',
          'the severity',
          { figure: 'effect' },
          rowsOf(guide['weather-severity'], ({ result }) => ({ text: `Its severity is ${result.toLowerCase()}.` })),
        ),
        figureDie('arrives', 'its arrival', 'It arrives in # turns.'),
        note('For each hour that rain or snow falls, draw another magic card and take its cost from your source.'),
      ],
    };
  },
  whirlwind: {
    follows: [note('All fighting and casting in it stops. Every 10 phases, all inside make an Agility save or fall.')],
  },
};
