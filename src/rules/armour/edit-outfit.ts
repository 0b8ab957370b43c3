import { layersOn, type Outfit, unbacked, withBacking } from './outfit.ts';
import { type ArmourTables, CLOTH, SIDES, type Slot, slotsAt, slotsOf } from './tables.ts';

/** Puts a layer on each slot, with a cloth backing where it would have none. */
export function withLayer(tables: ArmourTables, outfit: Outfit, slots: readonly Slot[], material: string): Outfit {
  const added = slots.flatMap((slot) => {
    const under = layersOn(tables, outfit, slot).map((layer) => layer.material);
    const all = withBacking(tables, [...under, ...tables.materials.filter(({ id }) => id === material)]);
    return all.slice(under.length).map(({ id }) => ({ slot: slot.id, material: id }));
  });
  return { ...outfit, layers: [...outfit.layers, ...added] };
}

/** Takes one layer of a material off each slot that has it, and any cloth that was there only to back it. */
export function withoutLayer(tables: ArmourTables, outfit: Outfit, slots: readonly Slot[], material: string): Outfit {
  const without = (from: Outfit, slot: Slot, id: string): Outfit => {
    const last = from.layers.findLastIndex((layer) => layer.slot === slot.id && layer.material === id);
    return { ...from, layers: from.layers.filter((_, index) => index !== last) };
  };
  const neededBacking = tables.materials.some(({ id, backings }) => id === material && backings.length > 0);
  return slots.reduce((before, slot) => {
    const after = without(before, slot, material);
    const bare = without(after, slot, CLOTH);
    const stillBacked = unbacked(layersOn(tables, bare, slot).map((layer) => layer.material)).length === 0;
    return neededBacking && stillBacked ? bare : after;
  }, outfit);
}

export type WornItems = Pick<Outfit, 'layers' | 'garments'>;

/** Reads `chest:chainmail`, `left-thigh:quilt`, `hauberk-chain` or `left-mitten-chainmail`. */
export function readWorn({ locations, materials, garments }: ArmourTables, text: string): WornItems | undefined {
  const [place = '', material, ...extra] = text.toLowerCase().split(':');
  if (material === undefined) {
    const side = SIDES.find((candidate) => place.startsWith(`${candidate}-`)) ?? null;
    const garment = garments.find(({ id, single }) => (side ? single && place === `${side}-${id}` : place === id));
    return garment && { layers: [], garments: [{ garment: garment.id, side }] };
  }
  const slots = slotsAt(locations, place);
  if (slots.length === 0 || extra.length > 0 || !materials.some(({ id }) => id === material)) return undefined;
  return { layers: slots.map(({ id }) => ({ slot: id, material })), garments: [] };
}

/** The items that `readWorn` reads back: garments, then layers from head to foot, with matching sides as one. */
export function writeWorn({ locations }: ArmourTables, { layers, garments }: WornItems): string[] {
  const materialsOn = (id: string): string[] =>
    layers.filter(({ slot }) => slot === id).map(({ material }) => material);
  const loose = locations.flatMap((location) => {
    const slots = slotsOf([location]).map(({ id }) => id);
    const alike = new Set(slots.map((id) => materialsOn(id).join())).size === 1;
    return (alike ? slots.slice(0, 1) : slots).flatMap((id) =>
      materialsOn(id).map((material) => `${alike ? location.id : id}:${material}`),
    );
  });
  return [...garments.map(({ garment, side }) => (side ? `${side}-${garment}` : garment)), ...loose];
}
