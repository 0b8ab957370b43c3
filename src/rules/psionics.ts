import type { HouseColumns } from '../schema/house.ts';
import type { Guide, GuideRow } from '../schema/index.ts';
import type { Quantity } from '../schema/table.ts';
import { D66 } from './dice/faces.ts';
import { endOf, startOf } from './lookup.ts';
import { blocks, blocksUp, minus, SKILL } from './powers/arithmetic.ts';
import {
  type Amount,
  atMost,
  duration,
  effect,
  figure,
  flag,
  HOURS,
  input,
  ROUNDING,
  range,
  TURNS,
  WORDS,
} from './powers/authoring.ts';
import { GNOME_HEALED, houseDescription } from './powers/damage-authoring.ts';
import { dice, diceAmount, die, figureDie, note, table, under } from './powers/follow-authoring.ts';
import type { DieRow } from './powers/follow-up.ts';
import { assemblePlan, type ErrataOn, phraseOf, reachFigures } from './powers/header.ts';
import type { CountedDescription, Figure, Plan } from './powers/plan.ts';
import { CONDITIONS } from './state/conditions.ts';

export type Talent = GuideRow<'talents'>;

export const wdp = (amount: Amount, ...errata: string[]): Figure =>
  figure('wdp', 'The willpower (WDP) cost is', amount, '#', ...errata);
export const edp = (amount: Amount, ...errata: string[]): Figure =>
  figure('edp', 'The endurance (EDP) cost is', amount, '#', ...errata);

/** Multiplies a row's cost by the number of uses. */
function repeated(quantity: Quantity, as: (amount: Amount) => Figure): Figure {
  // Divided dice are rounded one by one, so they cannot be pooled.
  if ((phraseOf(quantity).dice?.divide ?? 1) > 1)
    return { ...as(phraseOf(quantity)), text: '# each time', repeats: 'repeats' };
  const terms = quantity.terms.map((term) => ({ ...term, per: 'time' }));
  return as(phraseOf({ ...quantity, terms }, 'repeats'));
}

function willPuppet(_: Talent, { 'will-puppet': rows }: Guide): CountedDescription {
  const end = Math.max(...rows.map(({ willpower }) => endOf(willpower)));
  return {
    inputs: [input('target-wil', 'Target’s Willpower', 'the target’s Willpower #', 1, { default: 7 })],
    figures: rows.flatMap((row, position) => {
      const { step } = row.willpower;
      const reached = position === 0 ? {} : { when: minus('target-wil', step ? end : startOf(row.willpower) - 1) };
      const priced = (quantity: Quantity): Amount => ({ ...phraseOf(quantity, minus('target-wil', end)), ...reached });
      const errata = step ? ['will-puppet-cost'] : [];
      return [wdp(priced(row.wdp), ...errata), edp(priced(row.edp), ...errata)];
    }),
  };
}

const HARM_TO_MIND: DieRow[] = [
  ...[
    'its mind is wholly destroyed',
    'it is paranoid',
    'it is schizophrenic',
    'it is psychopathic',
    'it has delusions',
    'it has a nervous breakdown',
  ].map((harm, at) => ({ from: 11 + at, text: `If it survives, ${harm}.` })),
  {
    from: 21,
    text: 'If it survives, it loses part of its memory.',
    also: [die('weeks', 'the weeks forgotten', 'It forgets the last # weeks.', dice(4))],
  },
  { from: 31, text: 'It takes no further harm.' },
];

const unstatedRange = (): CountedDescription => ({ figures: [range({}, 'not stated')] });

/** What each talent's description adds to its header. One that is not here is worked from its header alone. */
export const TALENTS: Record<string, (talent: Talent, guide: Guide) => CountedDescription> = {
  clairaudience: unstatedRange,
  clairvoyance: unstatedRange,
  esp: () => ({
    inputs: [input('turns', 'Turns', TURNS)],
    counts: { turn: 'turns' },
    figures: [duration('turns', TURNS)],
    follows: [
      table('noticed', 'whether it is noticed', dice(2), [
        { from: 2, text: 'The target knows that its thoughts were read.' },
        { from: 3, text: 'The target notices nothing.' },
      ]),
    ],
  }),
  'hemispheric-annihilation': () => ({
    figures: [
      effect('The target’s willpower lost is', { ...dice(2), amount: SKILL }, '#', 'hemispheric-annihilation-damage'),
      figure('target-edp', 'The target’s endurance lost is', dice(3)),
      figure('save', 'The Willpower save penalty is', blocks(SKILL, 3), '#', ROUNDING, 'hemispheric-annihilation-save'),
    ],
    follows: [
      note('The target makes a Willpower save at −#, or falls helpless for the duration.', {
        figure: 'save',
        when: blocks(SKILL, 3),
      }),
      note('The target makes a Willpower save, or falls helpless for the duration.', {
        figure: 'save',
        when: minus(3, SKILL),
      }),
      figureDie(
        'effect',
        'the target’s willpower',
        'Either way it loses # willpower points.',
        'hemispheric-annihilation-save',
      ),
      figureDie('target-edp', 'the target’s endurance', 'It loses # endurance points.'),
      table('harm', 'the harm to its mind', diceAmount(D66), HARM_TO_MIND),
    ],
  }),
  materialization: () => ({
    inputs: [input('turns', 'Turns', TURNS), flag('seance', 'In a seance')],
    counts: { turn: 'turns' },
    figures: [{ ...wdp(dice(2, 4)), when: 'seance' }, duration('turns', TURNS)],
  }),
  'mental-blend': (_, guide) => ({
    inputs: [input('repeats', 'Number of uses', '# {use|uses}')],
    modes: guide['mental-blend'].map((row) => ({
      value: row.id,
      label: row.healing,
      figures: [repeated(row.wdp, wdp), repeated(row.edp, edp)],
      follows: row.id === 'mend-broken-bone' ? [] : [GNOME_HEALED],
    })),
  }),
  'mind-shield': (talent) => {
    const extraHours = minus('hours', 1);
    return {
      inputs: [input('hours', 'Hours', HOURS)],
      counts: { hour: 'hours', 'willpower damage point': extraHours },
      figures: [wdp(phraseOf(talent.wdp, extraHours), 'mind-shield-cost'), duration('hours', HOURS)],
      follows: [
        under(CONDITIONS.mindShield, 'shielded', 'hour', 'For # {hour|hours}, you regain no endurance.', {
          amount: 'hours',
        }),
        note('You notice a talent used against you on a 1 on 1d6.'),
      ],
    };
  },
  'psionic-wrack': (talent) => ({
    inputs: [input('extra', 'Extra damage', '# extra {point|points}', 0)],
    figures: [
      edp(phraseOf(talent.edp, 'extra'), 'psionic-wrack-cost'),
      effect('The target’s willpower lost is', dice(1, 2)),
      figure('unsaved', 'The loss if it fails a Willpower save is', 'extra', '# more'),
    ],
    follows: [
      figureDie('effect', 'the target’s willpower', 'The target loses # willpower points.'),
      note('It makes a Willpower save, or loses # more.', { figure: 'unsaved', when: 'extra' }),
    ],
  }),
  telekinesis: (talent) => ({
    inputs: [input('ounces', 'Ounces moved', '# {ounce|ounces}')],
    figures: [
      edp(phraseOf(talent.edp, 'ounces'), 'telekinesis-cost'),
      effect('It moves up to', SKILL, '# {ounce|ounces}'),
    ],
    limits: [atMost('ounces', SKILL, 'This skill level moves at most # {ounce|ounces}.')],
  }),
  telepathy: (talent) => ({
    inputs: [input('words', 'Words', WORDS, 1, { default: 5 })],
    counts: { word: 'words' },
    figures: [wdp(phraseOf(talent.wdp, 'words', blocksUp)), duration('words', WORDS)],
  }),
  'will-puppet': willPuppet,
};

const FAILED_WDP = figure('failed-wdp', 'The willpower cost of a failure is', 1);

/** All that the panel needs to know of one talent: its header, and what its description adds. */
export function talentPlan(talent: Talent & HouseColumns, guide: Guide, errataOn: ErrataOn): Plan {
  const { counts = {}, ...described } = talent.house
    ? houseDescription(talent)
    : (TALENTS[talent.id]?.(talent, guide) ?? {});
  const endurance = phraseOf(talent.edp, counts);
  const reach = reachFigures(talent, { ...counts, EDP: endurance.amount });
  const header = [wdp(phraseOf(talent.wdp, counts)), FAILED_WDP, edp(endurance), ...reach];
  return assemblePlan(talent, 'talents', header, described, errataOn);
}
