import { type ChoiceSpec, NONE } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { capitalised } from '../../lib/text.ts';
import type { Wearer } from '../../rules/armour/assess.ts';
import { RELIEF } from '../../rules/armour/balance.ts';
import { TOUGH_SKINS } from '../../rules/armour/cover.ts';
import { readWorn, writeWorn } from '../../rules/armour/edit-outfit.ts';
import { MAX_PIECES, type Outfit, UNARMOURED } from '../../rules/armour/outfit.ts';
import { type ArmourTables, HELMET_SHAPES } from '../../rules/armour/tables.ts';
import { MAX_SST } from '../../rules/skills/saving-throw.ts';

export function shieldChoice({ shields }: ArmourTables): ChoiceSpec {
  const options = shields.map(({ id, name, encumbrance, cp }) => ({
    value: id,
    label: `${name}: ${encumbrance} Enc, ${cp} cp`,
  }));
  return { label: 'Shield', options: [{ value: NONE, label: 'None' }, ...options] };
}

export function helmetChoice({ helmets }: ArmourTables): ChoiceSpec<Outfit['helmet']> {
  const options = HELMET_SHAPES.map((value) => {
    const { name, chance, priceFactor } = helmets[value];
    return { value, label: `${name}: on ${chance}, price × ${priceFactor}` };
  });
  return { label: 'Shape of head layers', options, default: UNARMOURED.helmet };
}

export function readOutfit(read: Reader, armourTables: ArmourTables): Outfit {
  const worn = read.list('wear', {
    label: 'Armour',
    maxItems: MAX_PIECES,
    item: (text) => readWorn(armourTables, text),
  });
  const shield = read.choice('shield', shieldChoice(armourTables));
  return {
    layers: worn.flatMap(({ layers }) => layers),
    garments: worn.flatMap(({ garments }) => garments),
    helmet: read.choice('helmet', helmetChoice(armourTables)),
    shield: shield === NONE ? null : shield,
  };
}

/** The query that `readOutfit` reads back. */
export function outfitQuery(armourTables: ArmourTables, outfit: Outfit): Record<'wear' | 'shield' | 'helmet', string> {
  return { wear: writeWorn(armourTables, outfit).join(), shield: outfit.shield ?? NONE, helmet: outfit.helmet };
}

export function readWearer(read: Reader): Wearer {
  const sst = read.whole('sst', {
    label: 'Moving in Armour save (SST)',
    min: 1,
    max: MAX_SST,
    default: 6,
  });
  const ridingSst = read.whole('riding', { label: 'Riding save (SST)', min: 1, max: MAX_SST, default: null });
  const level = read.whole('armour-level', {
    label: 'Armour skill level',
    hint: `Matters above ${RELIEF.above}.`,
    min: 0,
    max: 999,
    default: null,
  });
  const skins = Object.entries(TOUGH_SKINS).map(([race, value]) => ({ value, label: capitalised(race) }));
  const skin = read.choice('skin', { label: 'Skin', options: [{ value: NONE, label: 'Ordinary' }, ...skins] });
  return { sst, ridingSst, level: level ?? 0, skin: skin === NONE ? null : skin };
}
