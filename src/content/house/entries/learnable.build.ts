import { slugOf } from '../../../lib/slug.ts';
import { advancementColumn, masteryColumn } from '../../../schema/guide/entries.ts';
import type { GuideRow } from '../../../schema/index.ts';
import { type Attribute, attribute, type Quantity } from '../../../schema/table.ts';
import type { Field, Header, Parse } from './header.build.ts';
import { choice, inWords, quantity } from './values.build.ts';

export const SKILL = 'skill level';
export const LEVEL = 'spell level';
const MOST_ATTRIBUTES = 3;

export function commonest<Value>(values: Value[]): Value | undefined {
  return [...Map.groupBy(values, (each) => each).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** An attribute is given by its code or its name. A space parts codes only, since a name may have two words. */
export function attributesIn(names: GuideRow<'attributes'>[]): Required<Omit<Field<Attribute>, 'spellings'>> {
  const codeOf = (text: string): string => names.find(({ name }) => slugOf(name) === slugOf(text))?.code ?? text;
  return {
    example: 'DEX, INT',
    separator: /[,;/&]|\band\b|(?<=\b\w{3}) (?!and\b)/i,
    parse: (text) => choice(attribute.options)(codeOf(text)),
  };
}

export const training = {
  column: { example: 'F', parse: choice(advancementColumn.options) },
  mastery: { parse: choice(masteryColumn.options) },
};

export function reachFields(...counted: string[]): Record<Reach, { example: string; parse: Parse<Quantity> }> {
  const parse = quantity(...counted);
  return {
    range: { example: '10 feet per skill level', parse },
    duration: { example: 'instantaneous', parse },
    area: { example: '1 target', parse },
  };
}
type Reach = 'range' | 'duration' | 'area';

/** The panel cannot count by a cost that is rolled or is in words, so a value that does stays in words too. */
export function reachOf(values: Record<Reach, Quantity>, cost?: Quantity): Record<Reach, Quantity> {
  const isKnown = cost?.terms.length && cost.terms.every(({ amount }) => typeof amount === 'number');
  const usable = (each: Quantity): Quantity =>
    isKnown || each.terms.every(({ per }) => [null, SKILL, LEVEL].includes(per)) ? each : inWords(each.printed);
  return { range: usable(values.range), duration: usable(values.duration), area: usable(values.area) };
}

/** The columns of anything bought with skill points. Its mastery column defaults to the usual one of its `peers`. */
export function learnable(
  header: Header,
  given: { attributes: Attribute[]; column: string; mastery: string | undefined },
  peers: { mastery: string | null }[],
): object {
  const { attributes, column, mastery = commonest(peers.flatMap((peer) => peer.mastery ?? [])) } = given;
  if (attributes.length > MOST_ATTRIBUTES) {
    header.refuse('attributes', `attributes: "${attributes.join(', ')}" are too many.`, `Keep ${MOST_ATTRIBUTES}.`);
  }
  return { attributes, summaryAttributes: null, column, mastery };
}
