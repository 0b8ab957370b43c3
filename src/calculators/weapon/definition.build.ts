import { guide } from '../../content/books.build.ts';
import { rulingsAt, rulingsOn } from '../../content/catalog/rulings.build.ts';
import { priceOfWeapon, skillOfWeapon } from '../../content/references.build.ts';
import { byId } from '../../lib/by-id.ts';
import { coinsOf } from '../../rules/money.ts';
import { WEAPON_FOLLOWS } from '../../rules/weapons/follows.ts';
import { takesMartialArts } from '../../rules/weapons/martial-arts.ts';
import type {
  Quality,
  SmithingTable,
  Statistics,
  Weapon,
  WeaponSkill,
  WeaponStats,
} from '../../rules/weapons/weapon.ts';
import { badgedName, type HouseRow } from '../../schema/house.ts';
import type { GuideRow } from '../../schema/index.ts';
import type { Definition } from '../definition.ts';
import { type WeaponData, weapon } from './model.ts';

function statisticsIn<Row extends GuideRow<'melee' | 'missile'>>(rows: Row[], id: string): Statistics<Row> | null {
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) return null;
  const { id: _id, name: _name, aliases: _aliases, skill: _skill, ...statistics } = row;
  return statistics;
}

const rows = [...guide.melee, ...guide.missile];

/** Every weapon by name, with the melee and missile rows of one id joined. */
export const weaponStats: WeaponStats[] = [...new Map(rows.map((row) => [row.id, badgedName(row)]))]
  .map(([id, name]) => ({ id, name, melee: statisticsIn(guide.melee, id), missile: statisticsIn(guide.missile, id) }))
  .sort((first, second) => first.name.localeCompare(second.name, 'en'));

function skillFor(code: Parameters<typeof skillOfWeapon>[0]): WeaponSkill {
  const skill = skillOfWeapon(code);
  return { id: skill.id, name: badgedName(skill), attributes: skill.attributes };
}

export const weapons: Weapon[] = weaponStats.map((weapon) => {
  const code = byId(rows, weapon.id).skill;
  const skill = code ? skillFor(code) : null;
  const missileCode = guide.missile.find(({ id }) => id === weapon.id)?.skill ?? code;
  const missileSkill = missileCode ? skillFor(missileCode) : null;
  const follows = !byId<HouseRow>(rows, weapon.id).house && WEAPON_FOLLOWS[weapon.id];
  const errata = [
    ...rulingsAt(`/guide/weapons/${weapon.id}/`),
    ...rulingsOn(`guide/skills/${skill?.id}`, ['attributes']),
  ];
  return {
    ...weapon,
    ...(errata.length > 0 && { errata }),
    ...(follows && { follows }),
    thrownWith: missileSkill?.id === skill?.id ? null : missileSkill,
    skill,
    cp: priceOfWeapon(weapon.id)?.price.cp ?? null,
  };
});

const modifiers = guide['weapon-modifiers'];

function qualityOf(quality: Quality): SmithingTable['qualities'][Quality] {
  const grade = byId(guide['weapon-quality'], quality === 'inferior' ? 'poor' : quality);
  const { modifier } = byId(modifiers, `${quality}-craftsmanship`);
  return { parry: grade.parry, break: grade.break, priceFactor: modifier.times };
}

export const smithing: SmithingTable = {
  qualities: { inferior: qualityOf('inferior'), average: qualityOf('average'), superior: qualityOf('superior') },
  silverFactor: byId(modifiers, 'silver-weapon-coating').modifier.times,
  metals: modifiers.flatMap(({ name, modifier }) => {
    const dv = /^[+-]\d+(?= DV)/.exec(name);
    return dv ? { dv: Number(dv[0]), cp: modifier.plusCp } : [];
  }),
};

export function weaponData(only?: string): WeaponData {
  const shown = only ? [byId(weapons, only)] : weapons;
  const martialArts = shown.some(takesMartialArts) ? guide['martial-arts'] : [];
  return { weapons: shown, smithing, coins: coinsOf(guide.coins), martialArts };
}

export const definition: Definition<WeaponData> = {
  listing: {
    title: 'Weapon Damage',
    tagline: 'DV, parry and price',
    summary:
      'Any weapon’s damage value for your strength, grip and skill, with its parry and break saves, range bands and price.',
    book: 'guide',
    words: [
      'damage calculator',
      'DV calculator',
      'parry chance',
      'two-handed damage',
      'silver weapon price',
      'mithril weapon',
      'bow range',
    ],
    rule: '/guide/rules/arms-and-armour/#determining-the-damage-value',
    order: 90,
  },
  data: ({ entry }) => weaponData(entry),
  model: weapon,
};
