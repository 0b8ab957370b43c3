import { type Pattern, WORD } from '../../../src/content/cells/patterns.build.ts';
import type { Sphere } from '../../../src/schema/supplement.ts';
import { type BlockParser, listedNames } from '../reading/blocks.ts';
import { AFTER_COLON, BEFORE_MODIFIER, grid, NO_HEADER, splitRows } from '../reading/grid.ts';
import { idOf } from '../reading/names.ts';

const MODIFIER = /[-+]\d{1,3}/;
const PHRASE = /[a-z][a-z,() ]{1,80}?/;

/** Place makes no difference to Lore and Mind spells. */
export function placeModifiers(sphere: Sphere): BlockParser[] {
  if (sphere === 'Lore' || sphere === 'Mind') return [];
  return [
    grid('supplement/place-modifiers', {
      from: BEFORE_MODIFIER,
      columns: { Modifier: MODIFIER, Place: PHRASE },
      ...(sphere === 'Dark' && { until: 'Dark enchantments' }),
      special: (modifier) => ({ id: idOf(`${sphere} ${modifier}`), sphere }),
    }),
  ];
}

const wardMaterials = grid('supplement/ward-materials', {
  from: AFTER_COLON,
  columns: { Material: WORD, Use: PHRASE },
  until: 'The ward',
  special: (_, use) => ({ against: use.replace(/^against /, '') }),
});

function runeSpells(table: 'supplement/elemental-runes' | 'supplement/dark-runes'): BlockParser {
  return listedNames(
    /(?<=rune are )/,
    (spell, code, cursor) => cursor.parsed.add(table, { spell, code: code ?? '' }),
    'The warding',
  );
}

const offeringColumns = { Offering: PHRASE, Bonus: MODIFIER };

function offerings(caption: string, type: 'Component' | 'Sacrifice', until: Pattern): BlockParser {
  const isGroup = (offering = ''): boolean => offering.endsWith(')');
  return grid('supplement/demon-offerings', {
    caption,
    from: NO_HEADER,
    columns: offeringColumns,
    until,
    // Two columns are interleaved. They ran down by bonus, with the sizes of group last.
    split: (body, cursor) =>
      splitRows(body, offeringColumns, cursor).sort(
        (a, b) => Number(isGroup(a[0])) - Number(isGroup(b[0])) || Number(a[1]) - Number(b[1]),
      ),
    special: (offering) => ({ type: isGroup(offering) ? 'Group' : type }),
  });
}

export const spellParsers: Record<string, BlockParser[]> = {
  'elemental-ward': [wardMaterials],
  'elemental-warding-rune': [runeSpells('supplement/elemental-runes')],
  'dark-warding-rune': [runeSpells('supplement/dark-runes')],
  'summon-demon': [
    offerings('Some components:', 'Component', 'Blood '),
    offerings('Blood sacrifices (only strongest one)', 'Sacrifice', 'A maximum'),
  ],
};
