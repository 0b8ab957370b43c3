// What was drawn is held in query keys that start with `card-`. A roll stays in place when only those change.

import { hasHouseDecks } from '#settings';
import type { FieldSpec } from '../../lib/query/fields.ts';
import { parseWhole, quoted } from '../../lib/query/link.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { Card } from '../../rules/cards/deck.ts';
import { type DiceFormula, formatDice, rangeOf } from '../../rules/dice/dice.ts';
import { canShow, unmodified } from '../../rules/dice/faces.ts';
import { rolledIn } from '../../rules/typed.ts';
import type { Step } from '../../rules/working.ts';

/** Goes before all that a card says, since the cards are never the author's. */
export const CARDS_LABEL = hasHouseDecks ? 'House rules' : 'Unofficial, model-written';
/** The same, short enough for a button. */
export const SHORT_LABEL = hasHouseDecks ? 'house rules' : 'unofficial';
/** Says whose a deck is, as in "the group’s magic deck". */
export const WHOSE = hasHouseDecks ? 'the group’s' : 'the starter';

export const labelled = (steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, text: `${CARDS_LABEL}: ${step.text}` }));

/** Reads up to `most` cards by their numbers. If any is wrong, none is used, since a wrong card gives a wrong sum. */
export function readCards<Drawn extends Card>(
  read: Reader,
  key: string,
  label: string,
  deck: readonly Drawn[],
  most = 1,
): Drawn[] {
  if (deck.length === 0) return [];
  const parts = read.text(key, { label, maxLength: 600, placeholder: 'Number' }).match(/[^\s,#]+/g) ?? [];
  const cards = parts.flatMap((part) => deck.find(({ number }) => number === parseWhole(part)) ?? []);
  const unknown = parts.find((part) => !cards.some(({ number }) => number === parseWhole(part)));
  if (unknown) read.reject(key, `The deck has no card ${quoted(unknown)}.`);
  else if (new Set(cards).size < cards.length) read.reject(key, 'The deck has only one of each card.');
  else if (cards.length > most) read.reject(key, `Only ${most} may be drawn.`);
  else return cards;
  return [];
}

/** Reads what some dice showed in all. */
export function readRolled(read: Reader, key: string, purpose: string, dice: DiceFormula): number | null {
  const bare = unmodified(dice);
  // A plain number that the dice cannot show is let through here, so that it gets the clearer message below.
  const parse = (text: string): number => rolledIn(text, bare) ?? parseWhole(text);
  const rolled = read.whole(key, { label: `${purpose} (${formatDice(bare)})`, ...rangeOf(bare), default: null, parse });
  if (rolled === null || canShow(bare, rolled)) return rolled;
  read.reject(key, 'These dice cannot show that.');
  return null;
}

/** The same reader, with some of what a model says about its fields overridden, by key. */
export function withSpecs(read: Reader, specs: Record<string, Partial<FieldSpec> & { default?: unknown }>): Reader {
  const merged = <Spec>(key: string, spec: Spec): Spec => ({ ...spec, ...specs[key] });
  return {
    ...read,
    whole: (key, spec) => read.whole(key, merged(key, spec)),
    choice: (key, spec) => read.choice(key, merged(key, spec)),
  };
}
