import { step, type Worked, worked } from '../working.ts';

export const POWER_RULE = '/guide/rules/magic/#power-costs-for-spells';
const rule = POWER_RULE;
export const LEVELS_PER_ENDURANCE = 10;
const LEVELS_PER_CARD = 10;

/** The formula on a magic card: `times` × level + `plus`. The book prints no cards, so the reader supplies it. */
export interface MagicCard {
  times: number;
  plus: number;
}

/** How many magic cards the caster may draw and choose from. */
export function cardsDrawn(channelling: number, primaryColour: boolean): Worked<number> {
  const earned = Math.floor(channelling / LEVELS_PER_CARD);
  const value = 1 + +primaryColour + earned;
  const extras =
    (primaryColour ? ', plus 1 for your primary colour' : '') +
    (earned ? `, plus ${earned} for Power Channelling` : '');
  return { value, steps: extras ? [{ rule, text: `Draw 1 magic card${extras}, and use whichever you like.` }] : [] };
}

/** How many times a caster who draws on endurance pays a card's endurance figure. */
export const enduranceMultiple = (effectiveLevel: number): number => Math.ceil(effectiveLevel / LEVELS_PER_ENDURANCE);

export function powerCost({ times, plus }: MagicCard, effectiveLevel: number): Worked<number> {
  const value = times * effectiveLevel + plus;
  const text = `The power cost is ${value}, because the card asks for ${times} times level ${effectiveLevel}${plus ? `, plus ${plus}` : ''}.`;
  return worked(value, step(rule, text, 'magic-cards'));
}
