import { byId } from '../../lib/by-id.ts';
import { halfUp, sum } from '../rounding.ts';
import { listed, step, type Worked, worked } from '../working.ts';
import { type Cover, groupCovers, slotNames } from './cover.ts';
import { type Outfit, priceOf, type WornLayer, weightOf } from './outfit.ts';
import {
  type ArmourTables,
  CLOTH,
  type Garment,
  type Material,
  RULES,
  type Shield,
  SIDES,
  type Side,
} from './tables.ts';

/** Encumbrance without the shield, and with it. */
export interface Load {
  worn: number;
  total: number;
}

/** The rulings that a material's weight and price rest on, as `<location>:<material>`. */
const CELL_ERRATA: [cell: RegExp, erratum: string][] = [
  [/^(knee|calf|foot):(chainmail|mithril)/, 'chainmail-legs'],
  [/^hand:plate/, 'plate-hand'],
  [/^(knee:scalemail|head:padding|back:(leather|scalemail))/, 'odd-encumbrance'],
  [/:mithril/, 'mithril-price'],
  [/:cloth/, 'cloth-backing'],
  [/^head:/, 'helmet-weight'],
];

function cellErrata(covers: readonly Cover[]): string[] {
  const cells = covers.flatMap(({ slot, wornLayers }) =>
    wornLayers.map(({ material }) => `${slot.location.id}:${material.id}`),
  );
  return CELL_ERRATA.filter(([pattern]) => cells.some((cell) => pattern.test(cell))).map(([, erratum]) => erratum);
}

export function shieldOf(tables: ArmourTables, { shield }: Pick<Outfit, 'shield'>): Shield | null {
  return shield ? byId(tables.shields, shield) : null;
}

function layerWeights({ wornLayers, slot }: Cover): string {
  return listed(wornLayers.map(({ material }) => `${weightOf(material, slot.location)} for ${material.id}`));
}

export function loadOf(covers: readonly Cover[], shield: Shield | null): Worked<Load> {
  const exact = sum(covers.map(({ weight }) => weight));
  const worn = halfUp(exact);
  const total = worn + (shield?.encumbrance ?? 0);
  const steps = groupCovers(covers, layerWeights).map(([weights, alike]) => {
    const text = `On the ${slotNames(alike)}, the encumbrance${alike.length > 1 ? ' of each' : ''} is ${weights}.`;
    return step(RULES.encumbrance, text, ...cellErrata(alike));
  });
  const text = `The armour’s encumbrance comes to ${exact}${exact === worn ? '' : `, rounded to ${worn}`}.`;
  const isPaired = covers.some(({ slot, weight }) => slot.side && weight > 0);
  steps.push(step(RULES.encumbrance, text, isPaired && 'paired-locations'));
  if (shield) steps.push(step(RULES.shields, `The shield adds ${shield.encumbrance}, making ${total}.`));
  return { value: { worn, total }, steps };
}

export function garmentPrice(garment: Garment, side: Side | null): number {
  return garment.cp * (garment.single && !side ? SIDES.length : 1);
}

function layerCharges(tables: ArmourTables, covers: readonly Cover[], material: Material): Worked<number>[] {
  const isLoose = (layer: WornLayer): boolean => layer.material === material && !layer.garment;
  const using = covers
    .map((cover) => ({ ...cover, wornLayers: cover.wornLayers.filter(isLoose) }))
    .filter(({ wornLayers }) => wornLayers.length > 0);
  const pieces = using.flatMap(({ slot, wornLayers }) =>
    wornLayers.map(({ helmet }) => ({ location: slot.location, helmet })),
  );
  if (pieces.length === 0) return [];

  const cp = sum(pieces.map(({ location, helmet }) => priceOf(tables, material, location, helmet)));
  const terms = pieces.map(({ location, helmet }) => {
    const shape = helmet && tables.helmets[helmet];
    return `${material.column[location.id]}${shape ? ` times ${shape.priceFactor} for a ${shape.name.toLowerCase()}` : ''}`;
  });
  const text =
    material.id === CLOTH
      ? 'Cloth has no price by the piece, and is counted as free.'
      : `The price of the ${material.name.toLowerCase()} is ${cp} cp, at ${material.costPerEnc} cp a point for an encumbrance of ${terms.join(' plus ')}.`;
  return [worked(cp, step(RULES.price, text, ...cellErrata(using)))];
}

/** Prices an outfit in copper pieces. Garments and shields have listed prices, and layers are priced by encumbrance. */
export function costOf(tables: ArmourTables, outfit: Outfit, covers: readonly Cover[]): Worked<number> {
  const shield = shieldOf(tables, outfit);
  const charges = [
    ...outfit.garments.map(({ garment: id, side }) => {
      const garment = byId(tables.garments, id);
      const cp = garmentPrice(garment, side);
      const which = garment.single ? ` for ${side ? `the ${side} one` : 'a pair'}` : '';
      const text = `The price of the ${garment.name.toLowerCase()} is ${cp} cp${which}.`;
      return worked(cp, step(RULES.price, text, ...garment.errata));
    }),
    ...tables.materials.flatMap((material) => layerCharges(tables, covers, material)),
    ...(shield ? [worked(shield.cp, step(RULES.price, `The shield costs ${shield.cp} cp.`))] : []),
  ];
  const value = halfUp(sum(charges.map((charge) => charge.value)));
  const inAll = charges.length > 0 && step(RULES.price, `In all, it costs ${value} cp.`);
  return worked(value, ...charges.flatMap(({ steps }) => steps), inAll);
}
