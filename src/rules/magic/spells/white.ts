import type { Guide } from '../../../schema/index.ts';
import { formatDice } from '../../dice/dice.ts';
import { PROTECTION_DICE } from '../../party/target-traits.ts';
import { blocks, higherOf, LEVEL, minus, plus, SKILL, steppedColumn, tiers, times } from '../../powers/arithmetic.ts';
import { atLeast, atMost, DAYS, effect, figure, flag, input, PEOPLE, ROUNDING } from '../../powers/authoring.ts';
import { GNOME_HEALED } from '../../powers/damage-authoring.ts';
import { dice, note, rest } from '../../powers/follow-authoring.ts';
import type { Described, Mode } from '../../powers/plan.ts';
import { type Descriptions, derived, fixed, MR, printedLevel, type Spell, TARGET_MR } from './shared.ts';

function liturgy(rows: Guide['liturgy']): Described {
  const healing = (value: string, label: string, key: 'perBdp' | 'perEdp'): Mode => {
    const rate = steppedColumn(rows, 'targets', 'targets', (row) => row[key]);
    return {
      value,
      label,
      level: derived(times('healed', rate), 'liturgy-costs'),
      figures: [effect('The spell levels for each point are', rate)],
    };
  };
  return {
    inputs: [
      input('targets', 'Targets', '# {target|targets}'),
      input('healed', 'Total healed', '# {point|points} healed', 1, { default: 10 }),
    ],
    modes: [healing('bdp', 'Body damage', 'perBdp'), healing('edp', 'Endurance', 'perEdp')],
    follows: [GNOME_HEALED],
    figures: [figure('most-targets', 'The limit on targets is', SKILL)],
    limits: [
      atMost('targets', SKILL, 'This skill level heals at most # {target|targets}.'),
      atLeast('incant', 1, 'Liturgy must be incanted.'),
    ],
  };
}

function resurrection(spell: Spell): Described {
  const perDay = tiers('embalmed', printedLevel(spell, 1), [[1, 5]]);
  const longestDead = times(2, SKILL);
  return {
    inputs: [
      TARGET_MR,
      input('days', 'Days dead', DAYS, 0),
      flag('embalmed', 'Embalmed', '# for an embalmed body'),
      flag('crystal', 'Killed by Crystal Death', '# for Crystal Death'),
    ],
    level: derived(
      plus(printedLevel(spell), MR, times('days', perDay), tiers('crystal', 0, [[1, 50]])),
      'resurrection-level',
    ),
    figures: [
      effect('The longest time dead is', longestDead, DAYS),
      figure('rest', 'The patient rests', times(10, higherOf(1, 'days')), DAYS),
      figure('caster-rest', 'The caster rests', {}, '1 week', 'resurrection-rest'),
    ],
    follows: [
      rest('You must rest in bed for', 'day', { amount: 7, figure: 'caster-rest', errata: ['resurrection-rest'] }),
      note('The patient must rest in bed for # days.', { figure: 'rest' }),
    ],
    limits: [atMost('days', longestDead, 'This skill level raises nobody dead for more than # days.')],
  };
}

export const white: Descriptions = {
  'acherons-guardian': { figures: [effect('The limit on companions is', SKILL)] },
  cure: { figures: [effect('The endurance (EDP) restored is', dice(1))], follows: [GNOME_HEALED] },
  'elemental-protection': {
    follows: [
      note(`Each magical fire or ice attack on the recipient loses ${formatDice(PROTECTION_DICE)} damage value.`),
    ],
  },
  heal: {
    modes: [
      {
        value: 'bdp',
        label: 'Body damage',
        figures: [effect('The body damage healed is', LEVEL, '# BDP')],
        follows: [GNOME_HEALED],
      },
      {
        value: 'edp',
        label: 'Endurance',
        figures: [effect('The endurance healed is', blocks(LEVEL, 3), '# EDP', ROUNDING)],
        follows: [GNOME_HEALED],
      },
      {
        value: 'burn',
        label: 'Burn or cold',
        figures: [effect('It heals', blocks(LEVEL, 10), '# {degree|degrees}', ROUNDING)],
      },
      { value: 'bone', label: 'Broken bone', level: fixed(30) },
      { value: 'bleeding', label: 'Blood Letting', level: fixed(50, 'blood-letting-heal') },
      { value: 'reattach', label: 'Reattach a limb', level: fixed(100, 'heal-limbs') },
      { value: 'regrow', label: 'Regrow a limb', level: fixed(200, 'heal-limbs') },
    ],
  },
  liturgy: (_, guide) => liturgy(guide.liturgy),
  'mystical-armour': {
    modes: [
      { value: 'visible', label: 'Always visible', figures: [effect('The endurance absorbed is', LEVEL, '# EDP')] },
      {
        value: 'hidden',
        label: 'Seen when hit',
        figures: [effect('The endurance absorbed is', blocks(LEVEL, 2), '# EDP', ROUNDING)],
      },
    ],
  },
  resurrection,
  sanctuary: (spell) => ({
    inputs: [input('people', 'People inside', PEOPLE)],
    level: derived(plus(printedLevel(spell), times(5, minus('people', 1)))),
    figures: [effect('It holds at most', SKILL, PEOPLE)],
    limits: [atMost('people', SKILL, `This skill level shelters at most ${PEOPLE}.`)],
  }),
  stasis: { follows: [note('The target may resist with a Willpower save.')] },
  'vulths-demise': { figures: [effect('The magic resistance repelled is', LEVEL, 'MR # or less')] },
};
