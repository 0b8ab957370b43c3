import { times } from '../powers/arithmetic.ts';
import type { Formula } from '../powers/formula.ts';
import type { CardFormula, Variable } from './deck.ts';

/** A formula may be this long, and may come to this much when its variable is 999. */
export const FORMULA_LIMITS = { characters: 60, result: 10_000_000 };
const HIGHEST_INPUT = 999;
const LARGEST_DENOMINATOR = 1_000_000;

const NAMES: Record<Variable, RegExp> = { level: /^((spell ?)?level|lvl)$/, DV: /^(e?dv|damage ?value)$/ };
const TOKEN = /\d*d66?|\d+(?:[.,]\d+)?|(?:spell ?)?level|lvl|e?dv|damage ?value|x|\p{L}+|\S/gu;
const SIGNS: Record<string, string> = { x: '×', '*': '×', '·': '×', '÷': '/', '-': '−', '–': '−', '—': '−' };

/** A value as a fraction of whole numbers, so that it is rounded only once. `most` bounds the size of `top`. */
interface Fraction {
  top: Formula;
  bottom: number;
  most: number;
}

class Unreadable extends Error {}

function refuse(reason: string): never {
  throw new Unreadable(reason);
}

function combined(sign: string, first: Fraction, second: Fraction): Fraction {
  const bottom = first.bottom * second.bottom;
  if (sign === '×') return { top: times(first.top, second.top), bottom, most: first.most * second.most };
  const [top, most] = [times(first.top, second.bottom), first.most * second.bottom];
  if (sign === '+' || sign === '−') {
    return { top: [sign, top, times(second.top, first.bottom)], bottom, most: most + second.most * first.bottom };
  }
  if (typeof second.top !== 'number' || second.top === 0) refuse('it can divide only by a plain number above 0');
  return { top, bottom: first.bottom * second.top, most };
}

function fractionOf(tokens: string[], variable: Variable): Fraction {
  const left = [...tokens];

  function operand(): Fraction {
    const token = left.shift() ?? refuse('it ends too soon');
    if (token === variable) return { top: variable, bottom: 1, most: HIGHEST_INPUT };
    if (token === '(') {
      const inner = sum();
      return left.shift() === ')' ? inner : refuse('a bracket is not closed');
    }
    const [, whole, decimals = ''] = /^(\d+)(?:\.(\d{1,2}))?$/.exec(token) ?? [];
    if (whole === undefined) refuse(`"${token}" stands where a number or "${variable}" should`);
    const top = Number(whole + decimals);
    return { top, bottom: 10 ** decimals.length, most: top };
  }
  function chain(signs: string[], next: () => Fraction): Fraction {
    let value = next();
    while (signs.includes(left[0] ?? '')) value = combined(left.shift() ?? '', value, next());
    return value;
  }
  const sum = (): Fraction => chain(['+', '−'], () => chain(['×', '/'], operand));

  const value = sum();
  return left.length === 0 ? value : refuse(`"${left[0]}" stands where +, −, × or / should`);
}

/**
 * Reads a sum of numbers and one variable, such as `10 x level + 20` or `(DV + 1) / 2`. A fraction is rounded once, at
 * the end, by the handbook's rule. For any other text, it returns the reason as a clause.
 */
export function parseFormula(text: string, variable: Variable): CardFormula | string {
  if (text.length > FORMULA_LIMITS.characters) return `it is longer than ${FORMULA_LIMITS.characters} characters`;
  const tokens = (text.toLowerCase().match(TOKEN) ?? []).map((token) => {
    if (NAMES[variable].test(token)) return variable;
    return Object.hasOwn(SIGNS, token) ? (SIGNS[token] ?? token) : token.replace(/,(?=\d\d?$)/, '.');
  });
  try {
    const { top, bottom, most } = fractionOf(tokens, variable);
    if (bottom > LARGEST_DENOMINATOR || most / bottom > FORMULA_LIMITS.result) return 'its numbers are too large';
    const written = tokens.join(' ').replace(/(?<=\() | (?=\))/g, '');
    return { written, formula: bottom === 1 ? top : ['near', top, bottom] };
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}
