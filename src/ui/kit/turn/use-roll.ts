import { useLayoutEffect, useState } from 'preact/hooks';
import type { Field, Query } from '../../../lib/query/fields.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import { currentQuery, setQuery, without } from '../../../lib/query/store.ts';
import { roll } from '../../../rules/dice/roll.ts';
import { type Attempt, consequencesOf, SAVING_DICE } from '../../../rules/powers/consequences.ts';
import { canRoll, rollAsked } from '../../../rules/powers/what-follows.ts';
import { sum } from '../../../rules/rounding.ts';
import type { PanelReader } from '../model.ts';
import { type Dice, parseDice } from './dice-text.ts';
import { isRecent, wasPaid } from './log.ts';
import { shownIn } from './result.ts';
import { readUnpaid, writeUnpaid } from './unpaid.ts';

export interface Rolled extends Dice {
  source: 'site' | 'typed' | 'link';
  /** When it was made, which identifies it in the log and to its payment. */
  time: number;
}

/** A roll, with the inputs that it was made for. */
export interface HeldRoll {
  inputs: string;
  given: string;
  rolled: Rolled | undefined;
}

/** Rolls each further die that is due and not yet rolled, since one can call for the next. With none, it returns `dice`. */
export function withFurtherDice<Own extends Dice>(attempt: Attempt, dice: Own): Own {
  const { items } = consequencesOf(attempt, sum(dice.faces), shownIn(dice));
  const next = items.find(({ ask }) => ask && canRoll(ask) && ask.shown === undefined)?.ask;
  if (!next) return dice;
  return withFurtherDice(attempt, { ...dice, given: { ...dice.given, [next.key]: `${rollAsked(next, Math.random)}` } });
}

/** Rolls the saving throw, and then the dice of all that follows from it. */
export const rollFor = (attempt: Attempt): Dice =>
  withFurtherDice(attempt, { faces: roll(SAVING_DICE, Math.random).faces, given: {} });

/** A character's points at hand only decide what follows, so a roll outlasts a change to them. */
const POOL_KEYS = ['held', 'power-left'];

const isCard = (key: string): boolean => key.startsWith('card-');

const cardsInAddress = (): Query => Object.fromEntries(Object.entries(currentQuery()).filter(([key]) => isCard(key)));

/** The inputs that a roll is made for: the reader's own, and the character's. A card is drawn after the roll. */
function inputsOf({ fields }: Reader): Record<'own' | 'given', string> {
  const listOf = (isListed: (field: Field, key: string) => boolean): string =>
    JSON.stringify(
      [...fields].flatMap(([key, field]) => (!isCard(key) && isListed(field, key) ? [key, field.text] : [])),
    );
  return {
    own: listOf(({ fromCharacter, text }) => !fromCharacter && text !== undefined),
    given: listOf(({ fromCharacter }, key) => Boolean(fromCharacter) && !POOL_KEYS.includes(key)),
  };
}

/** The roll from before a reload, unless it is too old for the log or has been paid for since. */
function resumedRoll({ keptAs }: PanelReader): HeldRoll | undefined {
  const { roll: held } = readUnpaid(keptAs);
  return held?.rolled && isRecent(held.rolled.time) && !wasPaid(held.rolled.time) ? held : undefined;
}

/** Has the tab keep a roll for as long as it is given and its panel is open. */
export function useKeptRoll({ keptAs, inputs }: PanelReader, held: HeldRoll | undefined): void {
  const kept = inputs ?? cardsInAddress();
  useLayoutEffect(() => {
    if (!keptAs) return undefined;
    writeUnpaid(keptAs, held ? { roll: held, inputs: kept } : null);
    return () => writeUnpaid(keptAs, null);
  }, [keptAs, held, JSON.stringify(kept)]);
}

/**
 * Holds a roll, starting with the player's unpaid one or the link's, and drops it as soon as the reader changes an input
 * or the character. While the character's own numbers differ it is only hidden, since undoing its payment puts them
 * back. The roll made at `paidTime` stays in view, as that payment is what changed them.
 */
export function useRoll(
  read: PanelReader,
  who = '',
  paidTime?: number,
): [HeldRoll | undefined, (rolled: Rolled | undefined) => void] {
  const { own, given } = inputsOf(read);
  const inputs = who + own;
  const [state, setState] = useState<HeldRoll>(() => {
    const linked = parseDice(read.peek('dice') ?? '');
    return resumedRoll(read) ?? { inputs, given, rolled: linked && { ...linked, source: 'link', time: 0 } };
  });
  function setRolled(rolled: Rolled | undefined): void {
    setState({ inputs, given, rolled });
    // Otherwise a reload would show the link's dice again, beside other inputs.
    if (read.has('dice')) setQuery({ dice: null });
  }
  useLayoutEffect(() => {
    if (state.inputs !== inputs) setRolled(undefined);
  }, [inputs]);
  const isCurrent = state.inputs === inputs && (state.given === given || state.rolled?.time === paidTime);
  // A page may be reopened at an address that has no cards, or those of an earlier casting. A kept roll brings its own.
  useLayoutEffect(() => {
    if (!isCurrent || read.inputs || !resumedRoll(read)) return;
    setQuery({ ...without(Object.keys(cardsInAddress())), ...readUnpaid(read.keptAs).inputs });
  }, []);
  return [isCurrent ? state : undefined, setRolled];
}
