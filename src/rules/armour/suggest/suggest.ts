import { byId } from '../../../lib/by-id.ts';
import { type Outfit, priceOf, UNARMOURED, weightOf, withBacking } from '../outfit.ts';
import {
  type ArmourTables,
  HEAD,
  HELMET_SHAPES,
  type HelmetShape,
  type Location,
  type Material,
  slotsOf,
} from '../tables.ts';
import { shieldOf } from '../weight-and-cost.ts';
import { type Item, leastHarm, paretoFront } from './knapsack.ts';
import { damageThrough, importanceOf, overAllRolls, rollsCovered, type Threat } from './measure.ts';

/** The limits for a suggested outfit. The shield is kept, and counts against the budget and the load. */
export interface ArmourRequest {
  budget: number;
  load: number;
  threat: Threat;
  shield: string | null;
  skin: string | null;
  metal: boolean;
  /** The most layers on one slot, cloth aside. The book sets no limit but weight, and allows a dozen of studs. */
  layers: number;
}

/** One way to armour a location, both sides alike. */
interface Stack extends Item {
  location: Location;
  materials: Material[];
  helmet: HelmetShape | null;
}

// The search counts in whole numbers: mithril leaves halves of a weight, and a coif quarters of a copper.
const PER_ENC = 2;
const PER_CP = 4;

function stacksFor(tables: ArmourTables, location: Location, request: ArmourRequest): Stack[] {
  const skin = request.skin ? [byId(tables.materials, request.skin)] : [];
  const allowed = tables.materials.filter(({ metal }) => request.metal || !metal);
  const sides = slotsOf([location]).length;
  const importance = sides * importanceOf(location, request.threat);
  const bare = damageThrough(skin, request.threat);
  const shapes = (location.id === HEAD ? HELMET_SHAPES : [null]).map((helmet) => ({
    helmet,
    covered: rollsCovered(tables, helmet),
  }));
  const stacks: Stack[] = [];

  function grow(materials: Material[], from: number, weight: number, damage: number): void {
    for (const { helmet, covered } of shapes) {
      const cp = materials.reduce((total, material) => total + priceOf(tables, material, location, helmet), 0);
      const harm = importance * overAllRolls(covered, damage, bare);
      stacks.push({ location, materials, helmet, weight: weight * sides * PER_ENC, cost: cp * sides * PER_CP, harm });
    }
    if (materials.length >= request.layers) return;
    allowed.forEach((material, index) => {
      const heavier = weight + weightOf(material, location);
      if (index < from || heavier > location.limit) return;
      const thicker = [...materials, material];
      const less = damageThrough([...skin, ...thicker], request.threat);
      if (less < damage) grow(thicker, index, heavier, less);
    });
  }

  grow([], 0, 0, bare);
  return paretoFront(stacks);
}

/**
 * Finds the legal outfit of loose layers, the same on both sides, that lets the least harm through (see `Threat`). Ties
 * go to the cheapest. It returns null when the shield alone exceeds the budget or the load.
 */
export function suggestOutfit(tables: ArmourTables, request: ArmourRequest): Outfit | null {
  const shield = shieldOf(tables, request);
  const weight = (request.load - (shield?.encumbrance ?? 0)) * PER_ENC;
  // An outfit may cost a quarter of a copper more than the budget, because its price is then rounded down.
  const cost = (request.budget - (shield?.cp ?? 0)) * PER_CP + 1;
  if (weight < 0 || cost < 0) return null;

  // Large locations first: the small ones then fill in what is left, where the bounds are tightest.
  const groups = tables.locations
    .toSorted((a, b) => b.limit * (b.paired ? 2 : 1) - a.limit * (a.paired ? 2 : 1))
    .map((location) => stacksFor(tables, location, request));
  const picks = leastHarm(groups, { weight, cost });
  return {
    layers: picks.flatMap(({ location, materials }) =>
      slotsOf([location]).flatMap((slot) =>
        withBacking(tables, materials).map(({ id }) => ({ slot: slot.id, material: id })),
      ),
    ),
    garments: [],
    helmet: picks.find(({ helmet, materials }) => helmet && materials.length > 0)?.helmet ?? UNARMOURED.helmet,
    shield: request.shield,
  };
}
