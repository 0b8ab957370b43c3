import type { PhrasingContent, Root } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { component } from './mdx.build.ts';

// A number that scales ("+ 1 per skill level") or starts more dice is no part of the roll.
const NUMBER = String.raw`\d+(?![\dd]|\s*(?:per|for|a|each)\b|\s*×)`;
const DICE = new RegExp(
  String.raw`(?<![\w/])(?:(?<!(?:[×/+−-]|\bx) ?)\d+ \+ )?(?:\d{1,2})?d66?(?!\w)(?: ?[×xX/] ?${NUMBER})?(?: ?[+−-] ?${NUMBER})?`,
  'g',
);

/** Splits text into plain runs and dice expressions, the dice at the odd positions. */
export function splitAtDice(text: string): string[] {
  return text.split(new RegExp(`(${DICE.source})`));
}

/** Turns each dice expression outside links and headings into `<Dice expression>`. */
export function markDice(tree: Root): void {
  const dice = (expression: string): PhrasingContent => component('mdxJsxTextElement', 'Dice', { expression });
  findAndReplace(tree, [DICE, dice], { ignore: ['link', 'heading'] });
}
