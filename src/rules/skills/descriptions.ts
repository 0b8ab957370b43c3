import { houseRulingIds } from '#settings';
import type { Guide } from '../../schema/index.ts';
import { D6_FACES, d6 } from '../dice/dice.ts';
import { blocks, excess, higherOf, lowerOf, plus, SKILL, steppedColumn, times } from '../powers/arithmetic.ts';
import { flag, input } from '../powers/authoring.ts';
import {
  charge,
  type Details,
  dice,
  diceAmount,
  die,
  note,
  on,
  points,
  rest,
  strain,
  table,
  under,
} from '../powers/follow-authoring.ts';
import type { DieRow, FollowUp } from '../powers/follow-up.ts';
import { phraseOf } from '../powers/header.ts';
import type { Described, Mode } from '../powers/plan.ts';
import { PRAYER, RITUAL_POINTS_RULE } from '../religion/piety.ts';
import { CONDITIONS } from '../state/conditions.ts';
import { WEAPON_FOLLOWS } from '../weapons/follows.ts';

const DV_PER_SQUARE = 3;

const mode = (value: string, label: string, ...follows: FollowUp[]): Mode => ({ value, label, follows });
const onSuccess = (text: string): Described => ({ follows: [note(text)] });
const onFailure = (text: string): Described => ({ follows: on('failure', note(text)) });

const BATTLE_RAGE: Described = {
  inputs: [flag('unrested', 'Still owes rest from a rage')],
  follows: [
    under(
      CONDITIONS.rage,
      'rage',
      'turn',
      'For # {turn|turns} you cannot be stunned, and have 3 more Strength and Endurance and 6 more endurance points.',
      { amount: SKILL },
    ),
    die('damage', 'the extra damage', 'Your blows have # more damage value throughout.', dice(1)),
    rest('When the rage ends, you must sit and rest for', 'turn', dice(3)),
    ...on('failure', rest('You must sit and rest for', 'turn', dice(3))),
    ...on('any', strain('for raging before you have rested', { ...dice(4), when: 'unrested' })),
  ],
};

function sweepsAndThrows({ throws }: Guide): Described {
  const modifier = steppedColumn(throws, 'strength', 'STR', (row) => row.squares.plus);
  const rows = D6_FACES.map((face): DieRow => {
    const squares = higherOf(1, plus(face, modifier));
    const direction = face % 2 ? 'a random direction' : 'the direction that you choose';
    return {
      from: face,
      text: `Otherwise it flies # {square|squares} in ${direction}.`,
      amount: squares,
      also: [note('It lands for an impact damage value of #.', { amount: times(DV_PER_SQUARE, squares) })],
    };
  });
  return {
    modes: [
      mode(
        'throw',
        'Throw',
        note('The target may resist with a Strength save, which uses up its next combat action phase.'),
        table('throw', 'the throw', dice(1), rows),
      ),
      mode('sweep', 'Sweep', note('The target falls prone, and takes no damage from the low hit.')),
    ],
  };
}

function animalLore(guide: Guide): Described {
  const training = guide['animal-training'].map(({ id, animal, extra }) => {
    const again = die('days', 'the extra days', 'Train it for # more days, and then roll again.', phraseOf(extra));
    return mode(id, `Train: ${animal}`, note('The animal is trained.'), ...on('failure', again));
  });
  return { modes: [mode('treat', 'Treat an animal'), ...training] };
}

const earned = (reason: string, amount: Details): FollowUp =>
  points('ritual', { ...amount, isGain: true, rule: RITUAL_POINTS_RULE }, reason);

const PRAYED_HOUR: FollowUp = {
  ...charge('prayer', 'prayer', 'the hours of prayer', `It takes # of the day’s ${PRAYER.hours} hours of prayer.`, {
    on: 'any',
    amount: 1,
    when: SKILL,
    rule: RITUAL_POINTS_RULE,
  }),
  isGain: true,
};

const ATTENDANCE_RULING = 'ceremony-attendance';

function piety(): Described {
  const errata = [ATTENDANCE_RULING];
  const attend = (count: number, added: number): FollowUp =>
    die('attendance', 'the attendance', '# {person comes|people come} to the service.', {
      dice: { count, sides: 6, times: higherOf(1, SKILL), divide: 1 },
      amount: times(added, SKILL),
      rule: RITUAL_POINTS_RULE,
      errata: added ? errata : [],
    });
  // A house answers this ruling in words, which cannot be worked out, so the card then points to them.
  const success = houseRulingIds?.includes(ATTENDANCE_RULING)
    ? note('Work out the attendance by your table’s ruling.', { errata })
    : attend(2, 2);
  return {
    modes: [
      mode('devotion', 'Devotion'),
      mode('service', 'Gather for a service', success, ...on('failure', attend(1, 0))),
    ],
  };
}

const DRAW_WEAPON: Described = {
  inputs: [flag('bow', 'A bow or crossbow')],
  bonus: { text: 'Drawing a bow', amount: times(-2, 'bow') },
};

const READ_LIPS: Described = {
  inputs: [
    input('spoken', 'Level in the language', 'language level #', 0, { default: null }),
    input('feet', 'Distance (feet)', '# feet', 0, { step: 10 }),
  ],
  follows: [
    note('You follow it as well as you would speak the language at level #.', {
      amount: excess('spoken', blocks('feet', 10)),
      when: 'spoken',
      errata: ['read-lips-language'],
    }),
  ],
};

/** What follows from each skill's roll, by id. A skill that is not here only succeeds or fails. */
export const skillDescriptions = (guide: Guide): Record<string, Described> => ({
  acrobatics: {
    follows: [note('A fall of up to # feet does you no harm.', { amount: lowerOf(times(3, SKILL), 50), when: SKILL })],
  },
  alchemy: {
    modes: [
      mode('know', 'Know or identify'),
      mode('brew', 'Brew a potion', ...on('any', die('days', 'the brewing', 'The brewing takes # days.', dice(2, 1)))),
    ],
  },
  ambush: onSuccess('The blow does double endurance and body damage.'),
  'animal-lore': animalLore(guide),
  'battle-cry': {
    follows: [
      note('You and every ally in earshot add 1 to damage value.'),
      ...on('any', strain('for the shout', dice(1))),
    ],
  },
  'battle-rage': BATTLE_RAGE,
  bola: { follows: WEAPON_FOLLOWS.bola },
  ceremony: {
    modes: guide.ceremonies.map(({ id, ceremony, points }) =>
      mode(id, ceremony, earned('for the service', diceAmount(points))),
    ),
  },
  crossbow: { follows: on('any', note('Reloading takes 1 skill action phase, or 2 for a heavy crossbow.')) },
  'curse-lore': {
    modes: [
      mode('cure', 'Find a cure'),
      mode(
        'place',
        'Place a curse',
        note('The gamemaster sets a limit on the curse, and the toll that it takes on you.'),
      ),
    ],
  },
  deflection: {
    follows: [note('The missile does no harm. You can deflect # in a turn.', { amount: SKILL, when: SKILL })],
  },
  'detect-resistance': {
    follows: [
      ...on('failure', note('The gamemaster gives you a false magic resistance.')),
      ...on('any', note('You cannot try again on this target.')),
    ],
  },
  'draw-weapon': DRAW_WEAPON,
  'finding-direction': onFailure('The gamemaster gives you false bearings.'),
  fishing: { follows: on('any', note('You may roll again in 15 minutes.')) },
  foraging: { follows: on('any', note('You may roll again after another hour of foraging.')) },
  forgery: onFailure('Whoever looks at the document spots the flaw with an Observation save.'),
  gambling: onSuccess('A game that you had lost is won instead.'),
  hypnosis: {
    follows: [
      note('The subject may resist with a Willpower save.'),
      die(
        'minutes',
        'the time taken',
        'Drawing out what they know takes # minutes.',
        diceAmount({ ...d6(6), times: 2 }),
      ),
    ],
  },
  'pick-pockets': onFailure('The victim notices the attempt with an Observation save.'),
  piety: piety(),
  'power-channelling': {
    follows: [
      note('If you are preparing a spell, it gains +1, up to +3.'),
      ...on('failure', note('If you are preparing a spell, all its preparation is lost.')),
    ],
  },
  prayer: { follows: [earned('for an hour of prayer', { amount: PRAYER.points, when: SKILL }), PRAYED_HOUR] },
  'read-lips': READ_LIPS,
  smithing: {
    follows: [
      ...on('best', note('If you are forging a weapon, it is superior.')),
      ...on('failure', note('If you are forging a weapon, it is inferior.')),
    ],
  },
  'stun-lore': {
    follows: [
      table('stuns', 'the stuns', dice(1), [
        { from: 1, text: 'The target is stunned once.' },
        { from: 5, text: 'The target is stunned twice.' },
      ]),
    ],
  },
  succour: onSuccess('The caster whom you touch adds 1 to the spell’s saving throw.'),
  'sweeps-and-throws': sweepsAndThrows(guide),
  'trap-lore': {
    modes: [
      mode('disarm', 'Disarm a trap', ...on('failure', note('The trap is sprung.'))),
      mode('set', 'Set a trap', ...on('failure', note('The trap is a dud, or goes off as you set it.'))),
    ],
  },
  'weather-watching': {
    follows: [
      ...on('failure', note('The gamemaster gives you a false forecast.')),
      ...on('any', note('You cannot try again for 2 hours.')),
    ],
  },
});
