import { parseWhole } from '../../../lib/query/link.ts';
import { formatQuery, queryOf } from '../../../lib/query/reader.ts';
import { capitalised, counted, formatNumber } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { rangeOf } from '../../../rules/dice/dice.ts';
import { canShow, unmodified } from '../../../rules/dice/faces.ts';
import {
  type Attempt,
  amountDue,
  breaksAt,
  type Consequence,
  consequencesOf,
  failureForCost,
} from '../../../rules/powers/consequences.ts';
import { sum } from '../../../rules/rounding.ts';
import type { Step } from '../../../rules/working.ts';
import { copiedText } from '../CopyButton.tsx';
import type { CardDraw, PanelReader, RollableOutcome } from '../model.ts';
import { type Dice, formatRoll } from './dice-text.ts';
import type { Charge } from './player.ts';

const MOST_POINTS = 99_999;

/** What each kind of consequence is counted in. */
export const UNITS: Record<Charge['id'], string> = {
  power: 'power point',
  ritual: 'ritual point',
  wdp: 'willpower point',
  edp: 'endurance point',
  shield: 'shield hit',
  points: 'skill point',
  piety: 'Piety skill point',
};

/** A consequence with what is known of its amount. */
export interface Due extends Consequence {
  /** What its dice showed, or the amount that the player gave. */
  given: number | undefined;
  amount: number | undefined;
  /** What it comes to, such as "Costs 12 ritual points", once that is known. */
  verdict: string | undefined;
  /** What is wrong with the text that was entered for it. */
  fault: string | undefined;
}

/** A roll with all that follows from it. */
export interface Result {
  total: number;
  target: number;
  isSuccess: boolean;
  dues: Due[];
  /** The draw of cards that it calls for. */
  draw: CardDraw | undefined;
  /** What follows by the book, in sentences. */
  steps: Step[];
  /** The limits that the roll was made in spite of. */
  warnings: Step[];
  /** The roll for a chat, with its warnings. */
  message: string;
  /** The path and query that show this roll to anyone. */
  link: string;
}

function dueOf(consequence: Consequence, text = ''): Omit<Due, 'verdict'> {
  const { dice } = consequence;
  const { min, max } = dice ? rangeOf(unmodified(dice)) : { min: 0, max: MOST_POINTS };
  const isAsked = dice?.count !== 0 && text.trim() !== '';
  const number = parseWhole(text);
  const isValid = isAsked && (dice ? canShow(dice, number) : number >= min && number <= max);
  const given = isValid ? number : undefined;
  const fault = isAsked && !isValid ? `Enter a whole number from ${min} to ${max}.` : undefined;
  return { ...consequence, given, fault, amount: amountDue(consequence, given) };
}

function verdictOf(attempt: Attempt, { id, dice, amount, isGain }: Omit<Due, 'verdict'>): string | undefined {
  // A cost of nothing is worth saying only where dice or a card decided it.
  if (amount === undefined || (amount === 0 && dice?.count === 0)) return undefined;
  if (id === 'break') return `The weapon ${breaksAt(attempt, amount) ? 'breaks' : 'holds'}`;
  return `${isGain ? 'Earns' : 'Costs'} ${counted(amount, UNITS[id])}`;
}

/** "Fire" in the mode "Wall (Kishon)" is "Fire wall". A longer mode goes in brackets. */
function nameOf({ attempt: { name, mode, kind } }: RollableOutcome): string {
  const plain = mode?.replace(/ \(.*\)$/, '');
  if (!plain) return name;
  return kind === 'spell' && !plain.includes(' ') ? `${name} ${plain.toLowerCase()}` : `${name} (${plain})`;
}

/** The figures that matter once it has worked. Its costs are given as they were rolled, and its duration comes first. */
function effectsOf({ outputs, labels = {} }: RollableOutcome): string[] {
  return Object.entries(labels)
    .filter(([name]) => !/^((failed-)?(cost|wdp)|edp|fee|duration)$/.test(name))
    .map(([name, label]) => `${label}: ${outputs[name]}.`);
}

function lasting({ outputs: { duration }, notes }: RollableOutcome): string | undefined {
  if (!duration || duration === 'instantaneous') return undefined;
  return /^(\d|until|while)/.test(duration) ? `lasts ${notes?.duration ?? duration}` : `duration ${duration}`;
}

/** The changes that a result makes to a character. One whose amount is still unknown has no `by`. */
export function chargesOf({ dues }: Result): { id: Charge['id']; by: number | undefined }[] {
  return dues.flatMap(({ id, amount, isGain }) =>
    id === 'break' || amount === 0 ? [] : { id, by: amount && (isGain ? amount : -amount) },
  );
}

/** Works out a roll for a panel's present inputs. `who` is the character's name, if there is one. */
export function resultOf(read: PanelReader, outcome: RollableOutcome, dice: Dice, who?: string): Result {
  const { attempt, outputs } = outcome;
  const { target } = attempt;
  const total = sum(dice.faces);
  const consequences = consequencesOf(attempt, total);
  const draw = outcome.cards?.draws.find(({ due }) => consequences.includes(due));
  const asked = consequences.map((each) => dueOf(each, dice.given[each.id]));
  const shortfall = total <= target && failureForCost(attempt, asked.find(({ id }) => id === 'ritual')?.amount);
  const isSuccess = total <= target && !shortfall;
  const dues = asked
    .map((due) => (shortfall && due.id === 'ritual' ? { ...due, amount: attempt.held ?? 0 } : due))
    .map((due) => ({ ...due, verdict: verdictOf(attempt, due) }));
  // The shortfall says what its warning foretold.
  const warnings = outcome.warnings.filter(({ rule }) => !shortfall || rule !== shortfall.rule);
  const steps = [
    ...(shortfall ? [shortfall] : []),
    ...(isSuccess ? (attempt.onSuccess ?? []) : []),
    ...dues.filter(({ text }) => text),
  ];

  const facts = [
    nameOf(outcome),
    outputs['spell-level'] && `level ${outputs['spell-level']}`,
    `rolled ${total} against ${formatNumber(target)}`,
    isSuccess && lasting(outcome),
  ];
  const summary = [
    `${who ? `${who}: ` : ''}${facts.filter(Boolean).join(', ')}.`,
    isSuccess ? 'Success.' : 'Failure.',
    ...(isSuccess ? [...effectsOf(outcome), ...(attempt.onSuccess ?? []).map(({ text }) => text)] : []),
    ...(shortfall ? [shortfall.text] : []),
    // The table has no use for a request to draw a magic card.
    ...dues.flatMap((due) => {
      if (due.id === 'break') return due.verdict ? `${due.text} ${due.verdict}, on ${due.amount}.` : due.text;
      if (due.amount !== undefined) return due.verdict ? `${due.verdict}.` : [];
      return due.id === 'power' ? [] : due.text || `${capitalised(UNITS[due.id])}s are still to be rolled.`;
    }),
  ].join(' ');

  const given = Object.fromEntries(dues.flatMap((due) => (due.given === undefined ? [] : [[due.id, `${due.given}`]])));
  const query = formatQuery({ ...queryOf(read), dice: formatRoll({ faces: dice.faces, given }) });
  return {
    total,
    target,
    isSuccess,
    dues,
    draw,
    steps,
    warnings,
    message: [copiedText({ ...outcome, summary, warnings }, read, read.linkFaults?.()), draw?.note ?? []]
      .flat()
      .join(' '),
    link: read.linkTo?.(query) ?? url(attempt.path) + query,
  };
}
