import { byId } from '../../lib/by-id.ts';
import { capitalised } from '../../lib/text.ts';
import { isInBook } from '../../schema/house.ts';
import type { Guide, GuideRow } from '../../schema/index.ts';
import {
  type ArmourTables,
  CLOTH,
  type Garment,
  type Helmet,
  type HelmetShape,
  type Material,
  UNPAIRED,
} from './tables.ts';

/** What a kind of garment covers. The book says so in prose, and its prices settle the rest. */
interface Coverage {
  /** Matches the ids of its rows in the price list. */
  id: RegExp;
  covers: string[];
  single?: boolean;
  helmet?: HelmetShape;
  errata?: string[];
}

const SHORT_SHIRT = ['chest', 'stomach', 'back', 'shoulder', 'upper-arm'];
const LONG_SHIRT = [...SHORT_SHIRT, 'elbow', 'lower-arm'];
const SKIRT = ['groin', 'hip', 'thigh'];
const HAUBERK = [...LONG_SHIRT, ...SKIRT, 'knee'];
const WITH_BACK = ['shirts-cover-back'];

// The first match wins.
const COVERAGES: Coverage[] = [
  { id: /^breast-plate/, covers: ['chest', 'stomach'] },
  { id: /^coif/, covers: ['head'], helmet: 'coif' },
  { id: /^cowl/, covers: ['head', 'neck'], helmet: 'coif', errata: ['cowl-cover'] },
  { id: /^gauntlet/, covers: ['hand'], single: true, errata: ['gauntlet-coverage'] },
  { id: /^gorget/, covers: ['neck'] },
  { id: /^grieve-calf/, covers: ['calf'], single: true },
  { id: /^grieve-lower-arm/, covers: ['lower-arm'], single: true },
  { id: /^habergeon/, covers: [...SHORT_SHIRT, ...SKIRT], errata: WITH_BACK },
  { id: /^hauberk-padding/, covers: HAUBERK, errata: [...WITH_BACK, 'padding-hauberk-price'] },
  { id: /^hauberk/, covers: HAUBERK, errata: WITH_BACK },
  { id: /^helmet-cap/, covers: ['head'], helmet: 'half' },
  { id: /^helmet-full/, covers: ['head'], helmet: 'full' },
  { id: /^helmet-great/, covers: ['head'], helmet: 'great' },
  { id: /^leggings-half/, covers: ['knee', 'calf'] },
  { id: /^leggings-full/, covers: ['hip', 'thigh', 'knee', 'calf'] },
  { id: /^mitten/, covers: ['hand'], single: true },
  { id: /^shirt-long.*studs?-cloth/, covers: LONG_SHIRT, errata: [...WITH_BACK, 'studded-shirt-prices'] },
  { id: /^shirt-short.*studs?-cloth/, covers: SHORT_SHIRT, errata: [...WITH_BACK, 'studded-shirt-prices'] },
  { id: /^shirt-long/, covers: LONG_SHIRT, errata: WITH_BACK },
  { id: /^shirt-short/, covers: SHORT_SHIRT, errata: WITH_BACK },
  { id: /^suit-armour/, covers: ['neck', ...HAUBERK, 'calf', 'foot'], errata: ['plate-suit'] },
];

/** Reads a garment's materials from the brackets in its name, which may abbreviate them, as in `(ring/leather)`. */
function materialsIn(name: string, materials: readonly Material[]): string[] {
  const words = name.match(/(?<=\(|\(\w+\/)[a-z]+/g) ?? [];
  return words.flatMap((word) => materials.find(({ id }) => id.startsWith(word))?.id ?? []);
}

/** The price list's garments that a body can wear. Barding, the roundel and the wall shield have no statistics. */
function garmentsOf(prices: Guide['prices'], materials: readonly Material[]): Garment[] {
  return prices.flatMap(({ id, name, price }) => {
    const coverage = COVERAGES.find((candidate) => candidate.id.test(id));
    if (!coverage) return [];
    const { covers, single = false, helmet = null, errata = [] } = coverage;
    return { id, name, cp: price.cp, covers, materials: materialsIn(name, materials), single, helmet, errata };
  });
}

const NOT_METAL = ['fur', 'leather', 'padding', 'quilt'];

const BACKINGS: Record<string, string[]> = {
  ringmail: [CLOTH, 'leather', 'quilt'],
  scalemail: [CLOTH, 'padding', 'quilt'],
  studs: [CLOTH, 'leather', 'quilt'],
};

function materialsOf(guide: Guide): Material[] {
  const columnOf = (cell: (row: GuideRow<'armour-locations'>) => unknown): Material['column'] =>
    Object.fromEntries(guide['armour-locations'].map((row) => [row.id, Number(cell(row))]));
  const listed = guide['armour-materials'].map(({ id, name, impact, edge, puncture, costPerEnc }) => ({
    id,
    name,
    rdv: { impact, edge, puncture },
    costPerEnc,
    column: columnOf((row) => row[id as keyof typeof row]),
    weightFactor: 1,
    metal: !NOT_METAL.includes(id),
    backings: BACKINGS[id] ?? [],
  }));
  // "Mithril Chainmail" goes by its first word, as in the price list.
  const variants = guide['armour-variants'].map(({ id, name, of, costPerEnc, weightFactor }) => ({
    ...byId(listed, of.toLowerCase()),
    id: id.replace(/-.*/, ''),
    name: name.replace(/ .*/, ''),
    costPerEnc,
    weightFactor,
  }));
  const cloth = {
    id: CLOTH,
    name: 'Cloth',
    rdv: { impact: 0, edge: 0, puncture: 0 },
    costPerEnc: 0,
    column: columnOf(() => 0),
    weightFactor: 1,
    metal: false,
    backings: [],
  };
  return [...[...listed, ...variants].sort((first, second) => first.name.localeCompare(second.name, 'en')), cloth];
}

/** Finds a helmet's row by a word in its id, because the two helmet tables name each shape differently. */
function rowForShape<Row extends { id: string }>(rows: readonly Row[], shape: HelmetShape): Row {
  return byId(rows, rows.find(({ id }) => id.includes(shape))?.id ?? shape);
}

/** Joins the book's armour tables and prices. It runs at build time, and the browser is given the result. */
export function armourTablesOf(guide: Guide, priceOfShield: (id: string) => GuideRow<'prices'>): ArmourTables {
  const materials = materialsOf(guide);
  const locations = guide['armour-locations'].map(({ id, location, max }) => ({
    id,
    name: capitalised(location.toLowerCase()),
    limit: max,
    paired: !UNPAIRED.includes(id),
  }));
  const helmet = (shape: HelmetShape, name: string): Helmet => ({
    name,
    chance: rowForShape(guide.helmets, shape).chance,
    priceFactor: rowForShape(guide['helmet-modifiers'], shape).modifier.times,
  });
  return {
    locations,
    materials,
    garments: garmentsOf(guide.prices.filter(isInBook), materials),
    shields: guide.shields.map(({ id, chance, encumbrance, hits }) => {
      const { id: ware, name, price } = priceOfShield(id);
      return { id, ware, name: name.replace('Shield, ', ''), chance, encumbrance, hits, cp: price.cp };
    }),
    helmets: {
      half: helmet('half', 'Half helm'),
      coif: helmet('coif', 'Coif'),
      full: helmet('full', 'Full helm'),
      great: helmet('great', 'Great helm'),
    },
    balance: guide['body-balance'],
  };
}
