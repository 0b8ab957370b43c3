import { parseWhole } from '../../../lib/query/link.ts';
import { formatQuery } from '../../../lib/query/reader.ts';
import { shortQueryOf } from '../../../lib/query/shared.ts';
import { formatNumber } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import type { DiceFormula } from '../../../rules/dice/dice.ts';
import { type Consequences, consequencesOf } from '../../../rules/powers/consequences.ts';
import { type Followed, PRICE_FIGURES, type Shown } from '../../../rules/powers/what-follows.ts';
import { sum } from '../../../rules/rounding.ts';
import { rolledIn } from '../../../rules/typed.ts';
import type { Step } from '../../../rules/working.ts';
import { copiedText } from '../CopyButton.tsx';
import type { CardDraw, PanelReader, RollableOutcome } from '../model.ts';
import { type Dice, formatRoll } from './dice-text.ts';
import type { Charge } from './player.ts';

export const MOST_POINTS = 99_999;

/** A roll with all that follows from it. */
export interface Result {
  total: number;
  target: number;
  isSuccess: boolean;
  follows: Followed[];
  /** What was rolled, and the figures that the roll has replaced. It is undefined if the roll had no effect. */
  effect: (RollableOutcome['attempt'] & Pick<Consequences, 'settled'>) | undefined;
  /** The draw of cards that it calls for. */
  draw: CardDraw | undefined;
  /** The limits that the roll was made in spite of. */
  warnings: Step[];
  /** The roll for a chat, with its warnings. */
  message: string;
  /** The path and query that show this roll to anyone. */
  link: string;
}

/** What the player entered for some dice, or for an amount if there are none. It is undefined unless it is possible. */
function numberIn(text: string, dice: DiceFormula | null): number | undefined {
  if (dice) return rolledIn(text, dice);
  const amount = parseWhole(text);
  return amount >= 0 && amount <= MOST_POINTS ? amount : undefined;
}

export const shownIn =
  ({ given }: Dice): Shown =>
  (key, dice) =>
    numberIn(given[key] ?? '', dice);

/** "Fire" in the mode "Wall (Kishon)" is "Fire wall". A longer mode goes in brackets. */
function nameOf({ attempt: { name, mode, kind } }: RollableOutcome): string {
  const plain = mode?.replace(/ \(.*\)$/, '');
  if (!plain) return name;
  return kind === 'spell' && !plain.includes(' ') ? `${name} ${plain.toLowerCase()}` : `${name} (${plain})`;
}

/** The figures that matter once it has worked, but for its duration and any that the roll has settled. */
function effectsOf({ outputs, labels = {} }: RollableOutcome, { settled }: Consequences): string[] {
  return Object.entries(labels)
    .filter(([name]) => ![...PRICE_FIGURES, ...settled, 'duration'].includes(name))
    .map(([name, label]) => `${label}: ${outputs[name]}.`);
}

function lasting({ outputs: { duration }, notes }: RollableOutcome, { settled }: Consequences): string | undefined {
  if (!duration || duration === 'instantaneous' || settled.includes('duration')) return undefined;
  return /^(\d|until|while)/.test(duration) ? `lasts ${notes?.duration ?? duration}` : `duration ${duration}`;
}

/** The changes that a result makes to a character, as far as they are known. `cause` is the name of what was rolled. */
export function chargesOf({ follows }: Result, cause: string): Charge[] {
  return follows.flatMap(({ cost }) =>
    cost?.amount
      ? {
          id: cost.account,
          by: cost.isGain ? cost.amount : -cost.amount,
          unit: cost.unit,
          cause: cost.condition ?? cause,
        }
      : [],
  );
}

/** Works out a roll for a panel's present inputs. `who` is the character's name, if there is one. */
export function resultOf(read: PanelReader, outcome: RollableOutcome, dice: Dice, who?: string): Result {
  const { attempt, outputs } = outcome;
  const { target } = attempt;
  const total = sum(dice.faces);
  const consequences = consequencesOf(attempt, total, shownIn(dice));
  const { isSuccess, hasEffect, items } = consequences;
  const card = attempt.funding?.byCards?.[total <= target ? 'success' : 'failure'];
  const draw = outcome.cards?.draws.find(({ due }) => due === card && items.some(({ text }) => text === due.text));
  // A warning that the ritual points may fall short has no use once their cost is known.
  const ritual = items.find(({ cost }) => cost?.account === 'ritual' && cost.amount !== undefined);
  const warnings = [...(outcome.state?.forbids ?? []), ...outcome.warnings].filter(({ rule }) => rule !== ritual?.rule);

  const facts = [
    nameOf(outcome),
    outputs['spell-level'] && `level ${outputs['spell-level']}`,
    `rolled ${total} against ${formatNumber(target)}`,
    hasEffect && lasting(outcome, consequences),
  ];
  const summary = [
    `${who ? `${who}: ` : ''}${facts.filter(Boolean).join(', ')}.`,
    isSuccess ? 'Success.' : 'Failure.',
    ...(hasEffect ? effectsOf(outcome, consequences) : []),
    ...items.flatMap(({ text }) => text || []),
  ].join(' ');

  const given = Object.fromEntries(
    items.flatMap(({ ask }) => (ask?.shown === undefined ? [] : [[ask.key, `${ask.shown}`]])),
  );
  const query = formatQuery({ ...shortQueryOf(read), dice: formatRoll({ faces: dice.faces, given }) });
  return {
    total,
    target,
    isSuccess,
    follows: items,
    effect: hasEffect ? { ...attempt, settled: consequences.settled } : undefined,
    draw,
    warnings,
    message: copiedText({ ...outcome, summary, warnings }, read, read.linkFaults?.()),
    link: read.linkTo?.(query) ?? url(attempt.path) + query,
  };
}
