// A reader for each kind of cell in a deck. It returns the value, or what `refuse` returns.
import { slugOf } from '../../../lib/slug.ts';
import { armourTablesOf } from '../../../rules/armour/from-tables.ts';
import { slotsAt } from '../../../rules/armour/tables.ts';
import type { CardFormula, DamageCard, Landing, PhaseCard, Variable } from '../../../rules/cards/deck.ts';
import { slotName } from '../../../rules/cards/hit-location.ts';
import { parseFormula } from '../../../rules/cards/parse-formula.ts';
import { type DiceFormula, d6 } from '../../../rules/dice/dice.ts';
import { parseDice } from '../../../rules/dice/parse.ts';
import { guide } from '../../books.build.ts';
import { priceOfShield } from '../../references.build.ts';
import { plainSigns } from '../typing.build.ts';

/** `reason` is a clause that follows the quoted cell. */
type Refuse = (reason: string, repair: string) => undefined;
export type CellReader<Value> = (text: string, refuse: Refuse) => Value | undefined;

const { locations } = armourTablesOf(guide, priceOfShield);
const EXAMPLES: Record<Variable, string> = { level: '10 × level + 20', DV: 'DV + 7' };

/** Drops the quotes that a writer put around a value. */
const unquoted = (text: string): string => text.replace(/^["'“‘]|["'”’]$/g, '');
const plain = (text: string): string => plainSigns(unquoted(text));

export function upTo(longest: number): CellReader<string> {
  return (text, refuse) =>
    text.length <= longest ? text : refuse(`has ${text.length} characters`, `Shorten it to ${longest}.`);
}

export const cardNumber: CellReader<number> = (text, refuse) => {
  const number = Number(/^#? ?(\d{1,3})(?:[.,]0+)?$/.exec(plain(text))?.[1]);
  return number > 0 ? number : refuse('is not a whole number from 1 to 999', 'Give each card a number of its own.');
};

export function formulaIn(variable: Variable): CellReader<CardFormula> {
  return (text, refuse) => {
    const read = parseFormula(unquoted(text).replace(/^=/, ''), variable);
    if (typeof read !== 'string') return read;
    return refuse(`cannot be read, because ${read}`, `Write a sum such as "${EXAMPLES[variable]}".`);
  };
}

export const endurance: CellReader<DiceFormula> = (text, refuse) => {
  if (/^\d{1,3}$/.test(plain(text))) return d6(0, Number(plain(text)));
  const { printed, ...dice } = parseDice(plain(text)) ?? { ...d6(0), printed: '' };
  return printed ? dice : refuse('is neither dice nor a whole number', 'Write an amount such as "1d6 + 2" or "3".');
};

export const landing: CellReader<Landing> = (text, refuse) => {
  const [, place = '', modifier = '0'] = /^(.*?)[ ,:(]*((?:[+-] ?)?\d+)?\)?$/.exec(plain(text)) ?? [];
  const [slot, other] = slotsAt(locations, slugOf(place));
  if (!slot) {
    const names = locations.map(({ id }) => slotName(id)).sort();
    return refuse('names no part of the body', `Write one such as "left elbow -3", from: ${names.join(', ')}.`);
  }
  if (other) return refuse('names no side', `Write "${slotName(slot.id)}" or "${slotName(other.id)}".`);
  const value = Number(modifier.replace(' ', '')) + 0;
  return Math.abs(value) <= 99
    ? { slot: slot.id, modifier: value }
    : refuse('has too large a modifier', 'Keep it within 99.');
};

export const effects: CellReader<DamageCard['effects']> = (text, refuse) => {
  const parts = unquoted(text)
    .split(/[;,] ?(?=\d)/)
    .map((part) => /^(\d{1,4}) ?\+?:? ?(\p{L}\D{0,39}?)[;,. ]*$/u.exec(part));
  const read = parts.flatMap((part) => (part ? { from: Number(part[1]), effect: part[2] ?? '' } : []));
  if (read.length < parts.length) {
    const repair = 'Give the body damage at which each starts, and up to 40 letters: "12+ stunned, 22+ death".';
    return refuse('cannot be read', repair);
  }
  if (new Set(read.map(({ from }) => from)).size < read.length)
    return refuse('repeats a number', 'Join those effects.');
  return read.toSorted((first, second) => first.from - second.from);
};

export const actors: CellReader<PhaseCard['skill']> = (text, refuse) => {
  if (/^(all|everyone)$/i.test(plain(text))) return [{ from: 0 }];
  const parts = plain(text).split(/ ?(?:[,;]|\band\b) ?/i);
  const ranges = parts.flatMap((part): PhaseCard['skill'] => {
    const [, from, open, to = from] = /^(\d\d?) ?(?:(\+|or more)|(?:-|to) ?(\d\d?))?$/i.exec(part) ?? [];
    if (from === undefined || Number(to) < Number(from)) return [];
    return [open ? { from: Number(from) } : { from: Number(from), to: Number(to) }];
  });
  if (ranges.length === parts.length) return ranges;
  return refuse('does not say who acts', 'Write numbers such as "10", "7 to 9" or "12+", or write "all".');
};
