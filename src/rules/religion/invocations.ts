import * as settings from '#settings';
import type { Guide, GuideRow } from '../../schema/index.ts';
import { d6 } from '../dice/dice.ts';
import { blocks, higherOf, minus, plus, SKILL, tiers, times } from '../powers/arithmetic.ts';
import {
  type Amount,
  area,
  atLeast,
  atMost,
  DAYS,
  duration,
  effect,
  figure,
  flag,
  input,
  ROUNDING,
  TURNS,
} from '../powers/authoring.ts';
import { DWARF_SPARED, damageType, GNOME_HEALED } from '../powers/damage-authoring.ts';
import {
  type Details,
  dice,
  diceAmount,
  die,
  figureDie,
  note,
  on,
  rest,
  strain,
  table,
  under,
  unless,
} from '../powers/follow-authoring.ts';
import type { DieRow, FollowUp } from '../powers/follow-up.ts';
import type { Formula } from '../powers/formula.ts';
import { numbersIn, phraseOf } from '../powers/header.ts';
import type { CountedDescription, Figure, Mode } from '../powers/plan.ts';
import { CONDITIONS } from '../state/conditions.ts';
import { hex } from './hex.ts';

export type Invocation = GuideRow<'invocations'>;

export const cost = (amount: Amount, ...errata: string[]): Figure =>
  figure('cost', 'The ritual point cost is', amount, '#', ...errata);
export const failedCost = (amount: Amount): Figure => figure('failed-cost', 'The cost of a failure is', amount);

const DV = input('dv', 'Damage value', 'damage value #', 1, { default: higherOf(1, SKILL) });
const DV_LIMIT = atMost('dv', SKILL, 'The damage value may not be more than your skill level, #.');

const targetsOf = (invocation: Invocation): Formula => higherOf(1, phraseOf(invocation.area).amount ?? 1);
const targets = (invocation: Invocation): Figure =>
  area(targetsOf(invocation), '# {target|targets}', 'fewest-targets', ROUNDING);

function banishment(invocation: Invocation): CountedDescription {
  const outcome = (value: string, label: string, multiple: number, ...figures: Figure[]): Mode => {
    const matching = phraseOf(invocation.cost, times(multiple, 'number')).amount ?? 0;
    return {
      value,
      label,
      figures: [cost(plus(matching, 1), 'banishment-thresholds', 'banishment-numbers'), ...figures],
    };
  };
  return {
    inputs: [
      input('number', 'Banishment number', 'banishment number #', 1, { default: 10, hint: 'The gamemaster sets it.' }),
    ],
    counts: { 'banishment number': 'number' },
    modes: [
      outcome('flee', 'Drive off', 1, effect('The undead flee for', SKILL, TURNS)),
      outcome('banish', 'Send back', 2, effect('The undead are gone for', times(10, SKILL), TURNS)),
      outcome('destroy', 'Destroy', 3),
    ],
  };
}

function bloodLetting(invocation: Invocation, guide: Guide): CountedDescription {
  const lastId = guide['blood-letting'].at(-1)?.id;
  return {
    figures: [targets(invocation)],
    follows: [
      figureDie(
        'effect',
        'the body damage',
        'The target loses # body {point|points} at once, and bleeds until healed.',
      ),
    ],
    modes: guide['blood-letting'].map(({ id, rp, bdp, bleeding }) => ({
      value: id,
      label: `${rp} ritual points`,
      figures: [
        cost(rp),
        failedCost(phraseOf(invocation.failedCost, rp)),
        effect('The body damage (BDP) at once is', diceAmount(bdp)),
        figure(
          'bleeding',
          'The further body damage is',
          {},
          bleeding.printed,
          ...(id === lastId ? ['blood-letting-last-row'] : []),
        ),
      ],
    })),
  };
}

function exorcism(invocation: Invocation): CountedDescription {
  const least = phraseOf(invocation.cost).amount ?? 0;
  return {
    inputs: [input('spend', 'Points spent', '# {point|points} spent', 0, { default: 1000, step: 100 })],
    bonus: {
      text: `Exorcism starts ${settings.exorcismPenalty} down and gains 1 for each full 100 ritual points, which in all`,
      amount: minus(blocks('spend', 100), settings.exorcismPenalty),
      errata: ['exorcism-chance'],
    },
    figures: [
      cost('spend'),
      effect('The willpower (WDP) you lose is', dice(4, 3), '#', 'exorcism-toll'),
      figure('host-wdp', 'The host’s willpower lost is', dice(2, 1)),
      figure('rite', 'It takes at least', dice(1, 2), DAYS),
    ],
    follows: [
      strain('for driving the demon out', { figure: 'effect', errata: ['exorcism-toll'] }),
      figureDie('host-wdp', 'the host’s willpower', 'The host loses # willpower points.'),
      ...on('any', figureDie('rite', 'the days of the rite', 'The rite takes at least # days.')),
    ],
    limits: [atLeast('spend', least, 'It costs at least # ritual points.')],
  };
}

function layingOfTheHands(_: Invocation, guide: Guide): CountedDescription {
  const modes = guide['laying-of-the-hands'].map(({ id, healing, rp }): Mode => {
    const per = rp.terms[0]?.per;
    const inputs = per ? [input('healed', 'Points healed', '# {point|points} healed', 1, { default: 5 })] : [];
    const price = cost(phraseOf(rp, 'healed'));
    if (id !== 'restore-limbs')
      return { value: id, label: healing, inputs, figures: [price], follows: per ? [GNOME_HEALED] : [] };
    return {
      value: id,
      label: healing,
      figures: [price, figure('caster-rest', 'You rest', dice(2), DAYS)],
      follows: [rest('You must rest for', 'day', { figure: 'caster-rest' })],
    };
  });
  const heals = (mode: Mode): number => mode.inputs?.length ?? 0;
  return { modes: modes.toSorted((first, second) => heals(second) - heals(first)) };
}

const INSECTS: DieRow[] = [
  {
    from: 1,
    text: 'Bees, wasps and hornets come. All inside fight at half their saving throws, and lose 1 endurance point and 1d6 body points each phase.',
  },
  { from: 2, text: 'Spiders come. Every fourth phase, all inside make an Agility save or slip.' },
  { from: 3, text: 'Crickets come. Inside, it takes a Willpower save to attack.' },
  { from: 5, text: 'Cockroaches come. All inside make a Willpower save, or flee for 3d6 phases.' },
];

const DAYS_IN_WEEK = 7;
const weeksInDays = (count: number): Details => diceAmount({ ...d6(count), times: DAYS_IN_WEEK });
const toll = (from: number, text: string, ...also: FollowUp[]): DieRow => ({ from, text, also });
const lasting = (condition: string, days: Details, text = 'That lasts # days.'): FollowUp =>
  under(condition, 'toll-days', 'day', text, days);

const TOLLS: DieRow[] = [
  toll(1, 'Your deity sends you on a quest, which earns no ritual points.'),
  toll(
    2,
    'Your deity demands converts.',
    die('converts', 'the converts', 'You must bring in # {person|people}.', dice(1)),
    lasting(CONDITIONS.converts, weeksInDays(1), 'You have # days.'),
  ),
  toll(3, 'You can use no spell or invocation.', lasting(CONDITIONS.powerless, weeksInDays(2))),
  toll(
    4,
    'A random attribute loses 1 point for good, and all your attributes are halved.',
    lasting(CONDITIONS.halvedAttributes, dice(1, 3), 'The halving lasts # days.'),
  ),
  toll(5, 'Your skill saving throws are halved.', lasting(CONDITIONS.halvedSaves, dice(2, 3))),
  toll(6, 'Your Piety rises by 1 level, and one other skill falls by 4. Change both on your sheet.'),
];

/** What each invocation's description adds to its header. One that is not here is worked from its header alone. */
export const INVOCATIONS: Record<string, (invocation: Invocation, guide: Guide) => CountedDescription> = {
  banishment,
  'blood-letting': bloodLetting,
  'converse-with-animals': () => ({
    inputs: [input('turns', 'Turns', TURNS)],
    counts: { turn: 'turns' },
    figures: [duration('turns', TURNS)],
  }),
  exorcism,
  'fire-swarm': (invocation) => ({
    inputs: [{ ...DV, label: 'Damage per glob' }, input('globs', 'Globs', '# {glob|globs}')],
    counts: { 'damage value': times('dv', 'globs') },
    figures: [figure('dv', 'The damage value (DV) is', 'dv'), targets(invocation)],
    follows: [damageType(invocation.id), DWARF_SPARED],
    limits: [DV_LIMIT, atMost('globs', targetsOf(invocation), 'This skill level hits at most # {target|targets}.')],
  }),
  'grave-walker': () => ({ figures: [effect('The target’s willpower (WDP) lost is', dice(2))] }),
  hex,
  'insect-plague': () => ({
    figures: [effect('The swarm gathers in', dice(3), '# phases')],
    follows: [
      table('insects', 'the insects', dice(1), INSECTS),
      figureDie('effect', 'the gathering', 'The swarm gathers in # phases.'),
    ],
  }),
  'laying-of-the-hands': layingOfTheHands,
  'life-giving': (invocation) => ({
    inputs: [
      flag('crystal', 'Killed by Crystal Death', '# for Crystal Death'),
      flag('toll', 'Take a toll in place of rest'),
    ],
    follows: [
      figureDie(
        'effect',
        'the patient’s rest',
        'The patient must rest for # days, and has 1 less maximum willpower for good.',
      ),
      rest('You must rest for', 'month', { figure: 'caster-rest', ...unless('toll') }),
      table(
        'toll',
        'the deity’s toll',
        { ...dice(1), figure: 'caster-rest', when: 'toll', errata: ['life-giving-table'] },
        TOLLS,
      ),
    ],
    figures: [
      cost(times(phraseOf(invocation.cost).amount ?? 0, tiers('crystal', 1, [[1, 2]]))),
      effect('The patient rests', dice(3), DAYS),
      figure('patient-wdp', 'The patient’s maximum willpower falls by', 1),
      figure('caster-rest', 'You rest', dice(1), '# months', 'life-giving-table'),
    ],
  }),
  'lightning-cloud': (invocation) => {
    const { amount = 0, text } = phraseOf(invocation.duration);
    const shortest = numbersIn(invocation.duration.printed).at(-1) ?? 1;
    return {
      inputs: [DV],
      counts: { 'damage value': 'dv' },
      figures: [
        figure('dv', 'The damage value (DV) each phase is', 'dv'),
        duration(higherOf(shortest, amount), text, ROUNDING),
      ],
      follows: [note('Each phase in the cloud, the target takes edge damage at a random location.')],
      limits: [DV_LIMIT],
    };
  },
  'sacred-guardian': () => ({
    figures: [effect('It exempts', SKILL, '# {person|people}')],
    follows: [note('Whoever steps in makes a Willpower save, or flees for 10 phases and will not return.')],
  }),
  threshold: (_, guide) => ({
    modes: guide.threshold.map(({ id, rp, modifier }) => ({
      value: id,
      label: `${rp} ritual points`,
      figures: [cost(rp), effect('The penalty to Willpower saves is', Math.abs(modifier))],
      follows: [
        note(`Crossing takes a Willpower save${modifier ? ' at −#' : ''}, and each try costs 1d6 willpower points.`, {
          figure: 'effect',
        }),
      ],
    })),
  }),
  vexation: () => ({
    figures: [
      effect('The extra damage value (DV) is', dice(1, 2)),
      figure('after', 'The willpower (WDP) lost afterwards is', dice(1, -2), '# (at least 0)', 'vexation-minimum'),
    ],
    follows: [
      figureDie('effect', 'the extra damage', 'The target’s blows have # more damage value.'),
      figureDie(
        'after',
        'the willpower lost',
        'When it ends, the target loses # willpower {point|points}.',
        'vexation-minimum',
      ),
    ],
  }),
  victuals: () => ({ figures: [area({}, 'a day’s food for one person')] }),
};
