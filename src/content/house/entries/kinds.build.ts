// The fields of each kind of entry, and the rows that they make. A row gets its id and name afterwards.
import pluralize from 'pluralize';
import { slugOf } from '../../../lib/slug.ts';
import { advancementColumn, colour, masteryColumn, skillGroup } from '../../../schema/guide/entries.ts';
import type { Books, GuideRow } from '../../../schema/index.ts';
import { sphere } from '../../../schema/supplement.ts';
import { type Attribute, attribute, type Quantity } from '../../../schema/table.ts';
import type { Field, Header, Parse } from './header.build.ts';
import * as value from './values.build.ts';

const { anyText, choice, quantity, yesOrNo } = value;

export interface Context {
  /** The books' tables with our rulings, and without any of the group's rows. */
  books: Books;
  /** The names that a header may refer to, among the books' entries and the group's. */
  names: Record<'skills' | 'learnables', string[]>;
  /** The entry stands in place of one of the book's. */
  replaces?: boolean | undefined;
}

/** An entry's rows, by the id of their table. A weapon has up to three. */
export type Rows = Record<string, object | undefined>;
export type ReadRows = (header: Header, context: Context) => Rows | undefined;

export const COMMAS = /[,;]/;
const SKILL = 'skill level';
const LEVEL = 'spell level';
const MOST_ATTRIBUTES = 3;
/** The site shows this where a value is not given. */
const BLANK = '–';

function commonest<Value>(values: Value[]): Value | undefined {
  return [...Map.groupBy(values, (each) => each).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** An attribute is given by its code or its name. A space parts codes only, since a name may have two words. */
function attributesIn(names: GuideRow<'attributes'>[]): Required<Omit<Field<Attribute>, 'spellings'>> {
  const codeOf = (text: string): string => names.find(({ name }) => slugOf(name) === slugOf(text))?.code ?? text;
  return {
    example: 'DEX, INT',
    separator: /[,;/&]|\band\b|(?<=\b\w{3}) (?!and\b)/i,
    parse: (text) => choice(attribute.options)(codeOf(text)),
  };
}

const training = {
  column: { example: 'F', parse: choice(advancementColumn.options) },
  mastery: { parse: choice(masteryColumn.options) },
};

function reachFields(...counted: string[]): Record<Reach, { example: string; parse: Parse<Quantity> }> {
  const parse = quantity(...counted);
  return {
    range: { example: '10 feet per skill level', parse },
    duration: { example: 'instantaneous', parse },
    area: { example: '1 target', parse },
  };
}
type Reach = 'range' | 'duration' | 'area';

/** The panel cannot count by a cost that is rolled or is in words, so a value that does stays in words too. */
function reachOf(values: Record<Reach, Quantity>, cost?: Quantity): Record<Reach, Quantity> {
  const isKnown = cost?.terms.length && cost.terms.every(({ amount }) => typeof amount === 'number');
  const usable = (each: Quantity): Quantity =>
    isKnown || each.terms.every(({ per }) => [null, SKILL, LEVEL].includes(per)) ? each : value.inWords(each.printed);
  return { range: usable(values.range), duration: usable(values.duration), area: usable(values.area) };
}

/** The columns of anything bought with skill points. Its mastery column defaults to the usual one of its `peers`. */
function learnable(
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

export const spell: ReadRows = (header, { books: { guide } }) => {
  const given = header.read({
    colour: { example: 'Black', parse: choice(colour.options) },
    type: { example: 'any level', parse: value.spellType },
    ...reachFields(SKILL, LEVEL),
    ...training,
    dv: { parse: value.damageValue(SKILL, LEVEL) },
    aimed: { parse: yesOrNo },
  });
  if (!given) return undefined;
  const columns = learnable(header, { ...given, attributes: ['MAG'] }, guide.spells);
  const extras = { ...(given.dv && { effectDv: given.dv }), ...(given.aimed && { directed: true }) };
  return { spells: { ...columns, colour: given.colour, type: given.type, ...reachOf(given), modes: [], ...extras } };
};

export const invocation: ReadRows = (header, { books: { guide } }) => {
  const given = header.read({
    attributes: attributesIn(guide.attributes),
    cost: { example: '40', parse: quantity(SKILL) },
    'failed-cost': { example: '10', parse: quantity(SKILL) },
    ...reachFields(SKILL, 'ritual point'),
    ...training,
    dv: { parse: value.damageValue(SKILL) },
  });
  if (!given) return undefined;
  const { cost, 'failed-cost': failedCost, dv } = given;
  const columns = learnable(header, given, guide.invocations);
  return { invocations: { ...columns, cost, failedCost, ...reachOf(given, cost), ...(dv && { effectDv: dv }) } };
};

export const talent: ReadRows = (header, { books: { guide } }) => {
  const given = header.read({
    attributes: attributesIn(guide.attributes),
    wdp: { example: '1d6', parse: quantity(SKILL) },
    edp: { example: '2d6', parse: quantity(SKILL) },
    ...reachFields(SKILL, 'EDP'),
    ...training,
    dv: { parse: value.damageValue(SKILL) },
  });
  if (!given) return undefined;
  const { wdp, edp, dv } = given;
  const columns = learnable(header, given, guide.talents);
  return { talents: { ...columns, wdp, edp, ...reachOf(given, edp), ...(dv && { effectDv: dv }) } };
};

export const skill: ReadRows = (header, { books: { guide } }) => {
  const given = header.read({
    group: { example: 'General', parse: choice(skillGroup.options) },
    attributes: attributesIn(guide.attributes),
    ...training,
    untrained: { parse: yesOrNo },
  });
  if (!given) return undefined;
  const { group, untrained = true } = given;
  const peers = guide.skills.filter((row) => row.group === group);
  return { skills: { ...learnable(header, given, peers), group, described: true, usableUntrained: untrained } };
};

export const deity: ReadRows = (header, { books: { guide }, names }) => {
  const race = choice([...new Set(guide.deities.flatMap(({ spheres }) => spheres))]);
  const granted = choice(names.learnables, 'Name a skill, spell, invocation or talent of the handbook or of your own.');
  const given = header.read({
    focus: { example: 'God of bridges', parse: anyText },
    races: { separator: COMMAS, parse: (text) => race(/^(?:all|undead)$/i.test(text) ? text : pluralize(text)) },
    titles: { separator: COMMAS, parse: anyText },
    place: { parse: anyText },
    colour: { parse: anyText },
    symbol: { parse: anyText },
    grants: {
      example: 'Masonry d66 - 10',
      spellings: ['skills'],
      separator: /(?<=[\d)])(?: ?[,;]| and) /,
      parse(text): GuideRow<'deities'>['grants'][number] {
        const grant = value.grant(text);
        return { ...grant, name: (grant.choice ? choice(skillGroup.options) : granted)(grant.name) };
      },
    },
  });
  if (!given) return undefined;
  const { focus, races, titles, place = BLANK, colour = BLANK, symbol = BLANK, grants } = given;
  return { deities: { focus, spheres: races.length > 0 ? races : ['all'], place, colour, symbol, titles, grants } };
};

/** The free choices that the book's livelihoods list among their skills. */
const FREE_CHOICES = ['Melee Weapon', 'Weapon Skill', 'Education Skill'];

export const livelihood: ReadRows = (header, { books: { guide }, names }) => {
  const skill = choice([...names.skills, ...FREE_CHOICES], 'Name a skill of the handbook or of your own.');
  const given = header.read({
    group: { example: 'Guild of Thieving', parse: choice([...new Set(guide.livelihoods.map(({ group }) => group))]) },
    attributes: { ...attributesIn(guide.attributes), spellings: ['key-attributes'] },
    skills: { separator: COMMAS, parse: skill },
    colour: { spellings: ['primary-colour'], parse: choice(colour.options) },
  });
  if (!given) return undefined;
  const magical = guide.livelihoods.find((row) => row.colour)?.group;
  if (given.colour && given.group !== magical) {
    return header.refuse('colour', `Only the ${magical} has a colour.`, 'Remove it, or change the group.');
  }
  return { livelihoods: { ...given, colour: given.colour ?? null } };
};

export const supplementSpell: ReadRows = (header, { books: { supplement } }) => {
  const used = [...new Set(supplement.spells.flatMap(({ keywords }) => keywords))];
  const defined = supplement.keywords.map(({ keyword }) => keyword.toLowerCase());
  const given = header.read({
    sphere: { example: 'Nature', parse: choice(sphere.options) },
    level: { example: '2', parse: choice([...new Set(supplement.spells.map(({ level }) => String(level)))]) },
    mana: { example: 'X+1', parse: value.mana },
    keywords: {
      example: 'sorcery, touch',
      separator: COMMAS,
      // The book puts any noun after "enchant", and any attribute before "roll".
      parse: (text) => (/^enchant \w|\w roll$/i.test(text) ? text : choice([...new Set([...used, ...defined])])(text)),
    },
  });
  if (!given) return undefined;
  const level = Number(given.level);
  const peers = supplement.spells.filter((row) => row.sphere === given.sphere && row.level === level);
  return { spells: { ...given, level, code: commonest(peers.map(({ code }) => code)) } };
};

/** An item that replaces one of the book's may leave out its category, and then keeps that one's. */
export const equipment: ReadRows = (header, { books: { guide }, replaces }) => {
  const parse = choice([...new Set(guide.prices.map(({ category }) => category))]);
  const given = header.read({
    category: { ...(!replaces && { example: 'Tools' }), parse },
    price: { example: '40', parse: value.price(guide.coins) },
  });
  return given && { prices: { ...(given.category && { category: given.category }), price: given.price } };
};
