// A weapon's header, which gives its rows in the melee table, the missile table and the price list.
import { slugOf } from '../../../lib/slug.ts';
import { MELEE_ATTACKS } from '../../../rules/weapons/damage.ts';
import { damageType } from '../../../schema/guide/arms.ts';
import { suggestion } from '../typing.build.ts';
import type { ReadRows } from './header.build.ts';
import { badValue, type Parse } from './header.build.ts';
import * as value from './values.build.ts';

const BANDS = ['pointBlank', 'short', 'medium', 'long', 'maximum'];
const HANDS = new Map(Object.entries({ one: null, 1: null, '1h': null, two: '2H', 2: '2H', '2h': '2H' }));

const hands: Parse<string | null> = (text) => {
  const found = /^(?:1\/2h?|one or two|1 or 2)$/i.test(text) ? '1/2H' : HANDS.get(text.toLowerCase());
  if (found === undefined) throw badValue(text, 'is not a grip', 'Write "one", "two" or "one or two"');
  return found;
};

/** The five range bands in feet, which must not get shorter. */
const bands: Parse<Record<string, number>> = (text) => {
  const ranges = text.split(/[,;/ ]+/).map(value.feet);
  if (ranges.length !== BANDS.length || ranges.some((each, at) => each < (ranges[at - 1] ?? 1))) {
    const repair = 'Give point blank, short, medium, long and maximum, like 5, 15, 30, 45, 60';
    throw badValue(text, 'is not five rising ranges', repair);
  }
  return Object.fromEntries(BANDS.map((band, at) => [band, ranges[at] ?? 0]));
};

export const weapon: ReadRows = (header, { books: { guide }, names }) => {
  const skills = [...guide['weapon-skills'].map(({ code }) => code), ...names.skills];
  const skillOf: Parse<string> = (text) => {
    const found = skills.find((name) => slugOf(name) === slugOf(text));
    if (found) return found;
    throw badValue(text, 'is not a skill', suggestion(text, names.skills, 'Name a skill, such as Hafted Weapon.'));
  };
  const number = { parse: value.modifier };
  const given = header.read({
    skill: { example: 'Hafted Weapon', parse: skillOf },
    damage: { example: 'Edge', parse: value.choice(damageType.options) },
    ...{ hack: number, slash: number, swing: number, thrust: number, parry: number, break: number },
    hands: { parse: hands },
    dv: { parse: (text) => ({ dv: value.modifier(text), fixedDv: /^[1-9]/.test(text) }) },
    range: { parse: bands },
    'missile-skill': { parse: skillOf },
    price: { parse: value.price(guide.coins) },
  });
  if (!given) return undefined;
  const { skill, damage, dv, range, price } = given;
  const isMelee = MELEE_ATTACKS.some((attack) => typeof given[attack] === 'number');
  const isMissile = typeof dv?.dv === 'number';
  if (!isMelee && !isMissile) {
    return header.refuse('name', 'The weapon has no attack.', 'Give it a hack, slash, swing or thrust, or a dv.');
  }
  if (isMissile && !range) return header.refuse('dv', 'A missile has no range.', 'Add "range: 5, 15, 30, 45, 60".');
  if (price && (price.form !== 'plain' || price.unit)) {
    return header.refuse('price', `price: "${price.printed}" is not one sum.`, 'Write it like 400.');
  }
  const idle = [...(isMelee ? [] : ['parry', 'break', 'hands']), ...(isMissile ? [] : ['range', 'missile-skill'])];
  const needed = isMelee ? 'a dv' : 'a melee attack';
  for (const key of idle.filter(header.has)) {
    header.refuse(key, `"${key}" has no use without ${needed}.`, 'Add that, or remove it.');
  }
  const cells = [...MELEE_ATTACKS, 'parry', 'break', 'hands'] as const;
  return {
    melee: isMelee
      ? { skill, damageType: damage, ...Object.fromEntries(cells.map((key) => [key, given[key] ?? null])) }
      : undefined,
    missile: isMissile ? { skill: given['missile-skill'] ?? skill, ...dv, damageType: damage, ...range } : undefined,
    prices: price && { category: 'Weapons', price },
  };
};
