import { capitalised } from '../../lib/text.ts';
import type { Guide } from '../../schema/index.ts';
import { DAYS, duration, effect, input } from '../powers/authoring.ts';
import { dice, die, note, on, rowsOf, table } from '../powers/follow-authoring.ts';
import type { DieRow, FollowUp } from '../powers/follow-up.ts';
import type { CountedDescription, Mode } from '../powers/plan.ts';

const DROP = die('drop', 'the attribute loss', 'It drops by #, but not below 2.', { ...dice(1), figure: 'effect' });

const bodyHair = (verb: string): FollowUp =>
  table('hair', 'the body hair', dice(1), [
    { from: 1, text: `All body hair ${verb} too.` },
    { from: 2, text: 'Body hair is spared.' },
  ]);

const TEETH = die('teeth', 'the teeth lost', '# {tooth rots|teeth rot} away.', {
  ...dice(1, -3),
  errata: ['hex-minimum'],
});

const CURSES: DieRow[] = [
  { from: 1, text: 'The victim has a stench that will not wash off.' },
  { from: 2, text: 'The victim has foul breath and black teeth.', also: [TEETH] },
  { from: 3, text: 'The victim is bald until the hex ends.', also: [bodyHair('goes')] },
  { from: 4, text: 'The victim has pockmarks and weeping sores.' },
  { from: 5, text: 'The victim’s hair grows wildly fast.', also: [bodyHair('grows')] },
  { from: 6, text: 'The victim has a rash, and loses 1 willpower point for each turn without scratching.' },
];

const MAGICAL: DieRow[] = [
  { from: 1, text: 'The hex strikes Magic Affinity.', also: [DROP] },
  {
    from: 4,
    text: 'The hex strikes magic resistance.',
    also: [die('resistance', 'the resistance lost', 'It drops by #.', dice(2))],
  },
  { from: 5, text: 'The hex does not take hold.', ends: 'failure', errata: ['hex-no-effect'] },
];

const formOf = (rows: DieRow[]): FollowUp => table('hex', 'the form of the hex', dice(1), rows);
const PERMANENT = on(
  'best',
  note('On a roll of 2, the hex is permanent.', { figure: 'duration', becomes: 'permanent' }),
);

function attributeHex(value: string, rows: Guide['hex-physical']): Mode {
  const struck = rowsOf(rows, ({ affects }) => ({
    text: `The hex strikes ${affects?.replace(' attribute', '').replace(/\w+/g, capitalised)}.`,
  }));
  return {
    value,
    label: capitalised(value),
    figures: [effect('The attribute loss is', dice(1))],
    follows: [formOf(struck), DROP, ...PERMANENT],
  };
}

export const hex = (_: unknown, guide: Guide): CountedDescription => ({
  inputs: [input('days', 'Days', DAYS)],
  counts: { 'day duration': 'days' },
  figures: [duration('days', DAYS)],
  modes: [
    attributeHex('physical', guide['hex-physical']),
    attributeHex('mental', guide['hex-mental']),
    { value: 'magical', label: 'Magical', follows: [formOf(MAGICAL), ...PERMANENT] },
    { value: 'curse', label: 'Curse', follows: [formOf(CURSES), ...PERMANENT] },
  ],
});
