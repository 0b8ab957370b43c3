// Putting on armour that is stowed, and taking it off again. Neither costs or refunds anything.
import { withLayer } from '../armour/edit-outfit.ts';
import type { Outfit } from '../armour/outfit.ts';
import { type ArmourTables, HEAD, HELMET_SHAPES, type Shield, SIDES, slotsOf } from '../armour/tables.ts';
import { withOutfit } from './changes.ts';
import type { Character, Receipt } from './character.ts';
import { settled, taken } from './receipts.ts';
import type { Rulebook } from './rulebook.ts';
import { type Sheet, sheetOf } from './sheet.ts';

export interface Piece {
  name: string;
  /** A shield's hits when it is whole. */
  hits?: number;
  putOn: (outfit: Outfit) => Outfit;
}

export const shieldName = ({ name }: Shield): string => `Shield, ${name.toLowerCase()}`;

/** The piece of armour that a receipt's item names. */
export function pieceOf(tables: ArmourTables, item: string): Piece | undefined {
  const [kind, id, materialId, shapeId] = item.split(':');
  const named = <Row extends { id: string }>(wanted: string, rows: Row[]): Row | undefined =>
    kind === wanted ? rows.find((row) => row.id === id) : undefined;

  const shield = named('shield', tables.shields);
  if (shield)
    return { name: shieldName(shield), hits: shield.hits, putOn: (outfit) => ({ ...outfit, shield: shield.id }) };

  const garment = named('garment', tables.garments);
  if (garment) {
    const putOn = (outfit: Outfit): Outfit => {
      const worn = outfit.garments.filter((each) => each.garment === garment.id);
      const free = SIDES.find((side) => !worn.some((each) => each.side === side)) ?? SIDES[0];
      return { ...outfit, garments: [...outfit.garments, { garment: garment.id, side: garment.single ? free : null }] };
    };
    return { name: garment.name, putOn };
  }

  const slot = named('layer', slotsOf(tables.locations));
  const material = tables.materials.find((each) => each.id === materialId);
  if (!slot || !material) return undefined;
  const shape = HELMET_SHAPES.find((each) => each === shapeId);
  const putOn = (outfit: Outfit): Outfit => {
    // The layers on the head have one shape, so those of another come off.
    const layers = outfit.layers.filter((layer) => !shape || shape === outfit.helmet || layer.slot !== HEAD);
    return withLayer(tables, { ...outfit, layers, helmet: shape ?? outfit.helmet }, [slot], material.id);
  };
  const place = shape ? tables.helmets[shape].name.toLowerCase() : slot.id.replaceAll('-', ' ');
  return { name: `${material.name}, ${place}`, putOn };
}

/** Puts on one of the stowed pieces that a receipt is for. A shield takes the place of the one in use. */
export function withWorn(book: Rulebook, character: Character, receipt: Receipt): Character {
  const piece = pieceOf(book.armourTables, receipt.item);
  if (!piece) return character;
  const [[one], left] = taken(character.receipts, [receipt], 1);
  if (!one) return character;
  const without = { ...character, receipts: left };
  const ready = piece.hits ? settled(book, withOutfit(without, { ...character.outfit, shield: null })) : without;
  const { stowed: _stowed, ...worn } = one;
  return settled(book, { ...ready, outfit: piece.putOn(ready.outfit), receipts: [...ready.receipts, worn] });
}

/** Puts on armour that has just been bought or found, unless that would break a rule or displace a sound shield. */
export function withNewArmourWorn(sheet: Sheet, item: string): Character {
  const { book, character, armour, violations } = sheet;
  const receipt = character.receipts.findLast((each) => each.item === item && each.stowed && !each.lost);
  const hasShield = (armour.value.shield?.hits ?? 0) > character.play.lost.shield;
  if (!receipt || (hasShield && pieceOf(book.armourTables, item)?.hits)) return character;
  const worn = withWorn(book, character, receipt);
  return sheetOf(book, worn).violations.length > violations.length ? character : worn;
}
