// The values of a header. Each is put into the book's own spelling, and then given to the importer's parser.
import { slugOf } from '../../../lib/slug.ts';
import { rangeOf } from '../../../rules/dice/dice.ts';
import type { GuideRow } from '../../../schema/index.ts';
import type { Mana } from '../../../schema/supplement.ts';
import type { Price, Quantity } from '../../../schema/table.ts';
import { grantOf, MANA, manaOf, typeOf } from '../../cells/entries.build.ts';
import { COINS, coinPriceOf, integerOrNull, listPriceOf } from '../../cells/numbers.build.ts';
import { re } from '../../cells/patterns.build.ts';
import { quantityOf } from '../../cells/quantity.build.ts';
import { nearest, plainValue, suggestion } from '../typing.build.ts';
import { badValue, type Parse } from './header.build.ts';

const HIGHEST_LEVEL = 999;
const HIGHEST_PRICE = 9_999_999;
/** A saved character holds each roll as a number up to this. */
const HIGHEST_ROLL = 66;

const plain = (text: string): string => plainValue(text).toLowerCase();

export const COMMAS = /[,;]/;

export const anyText: Parse<string> = (text) => text;

/** One of some options, in any letter case. */
export function choice<Option extends string>(options: readonly Option[], otherwise?: string): Parse<Option> {
  return (text) => {
    const found = options.find((option) => slugOf(option) === slugOf(text));
    if (!found) throw badValue(text, 'is not known', suggestion(text, options, otherwise));
    return found;
  };
}

export const yesOrNo: Parse<boolean> = (text) => {
  if (!/^(?:yes|true|no|false)$/i.test(text)) throw badValue(text, 'is neither yes nor no', 'Write yes or no');
  return /^[yt]/i.test(text);
};

export function whole(least: number, most: number): Parse<number> {
  return (text) => {
    const number = /^\+?\d+$/.test(plain(text)) ? Number(plain(text)) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw badValue(text, `is not a whole number from ${least} to ${most}`, 'Write one in figures');
  };
}

/** A number in a weapon table. The book's "n/a" is null. */
export const modifier: Parse<number | null> = (text) => {
  const cell = plain(text).replaceAll(' ', '');
  if (!/^(?:[-+]?\d{1,3}|n\/a)$/.test(cell)) throw badValue(text, 'is not a whole number', 'Write it like -2, 0 or +3');
  return integerOrNull(cell);
};

export const feet: Parse<number> = (text) => {
  if (!/^\d{1,5}$/.test(text)) throw badValue(text, 'is not a number of feet', 'Write it like 30');
  return Number(text);
};

export const spellType: Parse<GuideRow<'spells'>['type']> = (text) => {
  const type = typeOf(plain(text).replace(/^any$/, 'any level').replace(/^\d+$/, 'level $&'));
  const isInRange = type.levels.every((level) => type.form !== 'any' && level >= 1 && level <= HIGHEST_LEVEL);
  if (type.form !== 'other' && isInRange) return type;
  const repair = `Write "any level", "level 20", "level 10+" or "magic resistance", with a level up to ${HIGHEST_LEVEL}`;
  throw badValue(text, 'is not a type of spell', repair);
};

/** A unit that a panel can put after any number, such as "feet", "foot radius" or "5' x 5' area". */
const SIMPLE_UNIT = /^(?:\d.*' ?)?(?!.*\b(?:or|and|x|times|minus|less|per|levels?)\b)[a-z]*(?: [a-z]+)?$/;

/** A value that the panel shows in the group's own words, and does not work out. */
export const inWords = (printed: string): Quantity => ({ printed, keyword: 'special', terms: [], unit: null });

/** A range, duration, area or cost. `counted` lists what a panel knows, and so what a term may be counted by. */
export function quantity(...counted: string[]): Parse<Quantity> {
  return (printed) => {
    const spelt = plain(printed)
      .replace(/(?<=\d)(?=ft\b|feet\b)/g, ' ')
      .replace(/\bft\b\.?/g, 'feet')
      .replace(/ ?\+ ?(?=.)/g, ' + ')
      .replace(/(?: x| times| ?\/) ?(?=(?:\d+ )?(?:skill |spell )?level)/g, ' per ')
      .replace(/(?<=^| \+ )(?=(?:skill|spell) level(?:$| \+))/g, '1 per ')
      .replace(/\bedp\b/g, 'EDP');
    const parsed = { ...quantityOf(spelt), printed };
    const unknown = parsed.terms.flatMap(({ per }) => (per === null || counted.includes(per) ? [] : per));
    for (const per of unknown) {
      if (/^(?:spell )?levels?$/.test(per) || nearest(per, counted)) {
        throw badValue(printed, `counts by "${per}"`, `Count by ${counted.map((each) => `"${each}"`).join(' or ')}`);
      }
    }
    if (parsed.terms.some(({ every }) => every === 0)) throw badValue(printed, 'divides by 0', 'Count by 1 or more');
    // The parser drops a minimum and a leading "instantaneous", which only a book's own formulas put back.
    const isCut = parsed.keyword === 'minimum' || /\(minimum|^instantaneous ./.test(spelt);
    return unknown.length > 0 || isCut || !SIMPLE_UNIT.test(parsed.unit ?? '') ? inWords(printed) : parsed;
  };
}

/** A damage value must come to a whole number, because the damage cap and the damage cards depend on it. */
export function damageValue(...counted: string[]): Parse<Quantity> {
  return (text) => {
    const parsed = quantity(...counted)(text);
    const rolls = parsed.terms.filter(({ amount }) => typeof amount !== 'number');
    const isWhole = parsed.terms.every(({ amount }) => typeof amount !== 'number' || Number.isInteger(amount));
    if (parsed.terms.length > 0 && isWhole && rolls.length <= 1 && !parsed.unit) return parsed;
    const repair = `Write it like "8", "2d6" or "1d6 + 1 per 3 ${counted.at(-1)}s", with no fractions and one roll at most`;
    throw badValue(text, 'is not a sum of whole numbers and six-sided dice', repair);
  };
}

export const mana: Parse<Mana> = (text) => {
  const spelt = text
    .replace(/ ?\+ ?/g, '+')
    .replace(/[x×]/g, 'X')
    .replace(/ ?\(/, ' (');
  if (!re`^${MANA}$`.test(spelt)) throw badValue(text, 'is not a cost', 'Write it like 2, X+1, 2 (+1) or 1 or 3');
  return manaOf(spelt);
};

/** A price in copper as the price list has it, or in any of the book's coins. */
export function price(coins: GuideRow<'coins'>[]): Parse<Price> {
  return (text) => {
    const spelt = plain(text)
      .replace(/(?<=\d)(?=[csg]p\b|gs\b)/, ' ')
      .replace(/ ?- ?/, '-');
    const copper = re`^${COINS}$`.test(spelt) ? String(coinPriceOf(spelt, coins).cp) : spelt.replace(' cp', '');
    const parsed =
      /^\d+(?:-\d+|\+)?(?: per [a-z]+| each)?$/.test(copper) && !spelt.startsWith('+') && listPriceOf(copper);
    if (parsed && parsed.cp <= (parsed.maxCp ?? parsed.cp) && (parsed.maxCp ?? parsed.cp) <= HIGHEST_PRICE)
      return parsed;
    const repair = `Write it like 40, 3 sp, 45+, 10-20 or 7 per day, in whole copper pieces up to ${HIGHEST_PRICE}`;
    throw badValue(text, 'is not a price', repair);
  };
}

/** A deity's grant, whose dice may stand with or without the book's brackets. */
export const grant: Parse<GuideRow<'deities'>['grants'][number]> = (text) => {
  const parsed = grantOf(plain(text).replace(/^([^()]+?) ((?:\d+ ?\+ ?)?\d*d\d[^()]*)$/, '$1 ($2)'));
  const highest = rangeOf({ ...parsed.dice, plus: 0, times: 1, divide: 1 }).max;
  if (highest > HIGHEST_ROLL) throw badValue(text, 'rolls too many dice', 'Roll one d66, or up to 11d6');
  if (parsed.count < 1 || parsed.count > 9) throw badValue(text, `grants ${parsed.count} skills`, 'Grant 1 to 9');
  return parsed;
};
