// The sheet's facts in words, for both the screen and paper.
import { byId } from '../../../lib/by-id.ts';
import { capitalised, counted, formatNumber } from '../../../lib/text.ts';
import { groupByMaterials, slotNames } from '../../../rules/armour/cover.ts';
import { LOOKS, type NoteKey, OUTLOOKS } from '../../../rules/character/character.ts';
import { STARTING_CLOTHES } from '../../../rules/character/funds.ts';
import { CHANNELLING, PIETY } from '../../../rules/character/magic-and-piety.ts';
import { type Pool, poolsOf } from '../../../rules/character/play.ts';
import { livelihoodOf, type Sheet } from '../../../rules/character/sheet.ts';
import { formatMoney } from '../../../rules/money.ts';
import { interventionCalls } from '../../../rules/religion/divine-aid.ts';

/** Values by their labels. */
type FactList = Record<string, string | number | false | null | undefined>;

export function poolText(sheet: Sheet, id: Pool['id']): string | undefined {
  const pool = poolsOf(sheet).find((each) => each.id === id);
  return pool && `${formatNumber(pool.now ?? 0)} of ${pool.most}`;
}

function skillText(sheet: Sheet, id: string): string {
  const { level, sst } = sheet.skills.line(id);
  return level > 0 ? `Level ${level}, roll ${sst} or less` : 'None';
}

export function personFacts(sheet: Sheet): FactList {
  const { character, ancestry, age, traits, faith, standing } = sheet;
  const { notes } = character;
  const listed = (keys: readonly NoteKey[]): string =>
    keys.flatMap((key) => (notes[key] ? `${capitalised(key)}: ${notes[key]}` : [])).join('. ');
  const tongue = ancestry.tongue && `${ancestry.tongue} (spoken and written)`;
  return {
    Race: ancestry.name,
    Gender: character.gender,
    Livelihood: livelihoodOf(sheet)?.name,
    Age: age.value.years,
    Standing: [standing.value.standing, standing.value.class].filter(Boolean).join(', '),
    Colour: sheet.colour,
    Deity: faith.deity && `${faith.deity.name}, ${faith.deity.focus}`,
    Languages: capitalised(['common', tongue].filter(Boolean).join(', ')),
    Abilities: ancestry.abilities.join('. '),
    Appearance: listed(LOOKS),
    Trait: traits.physical,
    Quirk: traits.quirk,
    Phobias: traits.phobias.join(', ') || sheet.dice.find(({ key }) => key === 'phobias')?.result,
    Outlooks: listed(OUTLOOKS),
    Past: traits.past,
  };
}

export function magicFacts(sheet: Sheet): FactList {
  const rank = sheet.magic.rank.value;
  const { source, circle } = sheet.character;
  return {
    Channelling: skillText(sheet, CHANNELLING),
    Rank: rank && `${rank.rank}${circle ? '' : ' (not a guild member)'}`,
    'Highest level': rank && (rank.maxLevel ?? 'Unlimited'),
    Colour: sheet.colour,
    Source: source ? capitalised(source) : rank && 'None: spells cost Endurance (EDP)',
    Power: poolText(sheet, 'power'),
  };
}

export function pietyFacts(sheet: Sheet): FactList {
  const { rank, invocations } = sheet.devotion;
  const { deity, religion } = sheet.faith;
  const { calls, months } = interventionCalls(sheet.skills.line(PIETY).level).value;
  return {
    Piety: skillText(sheet, PIETY),
    Rank: rank.value,
    'May use': counted(invocations.value, 'invocation'),
    'Ritual points': poolText(sheet, 'ritual'),
    Deity: deity && [deity.name, deity.focus, ...deity.titles].join('; '),
    Worship: deity && `Place: ${deity.place}. Colour: ${deity.colour}. Symbol: ${deity.symbol}.`,
    Intervention:
      religion &&
      `${religion.intervention} (${religion.size.toLowerCase()} religion), ${counted(calls, 'call')} in ${counted(months, 'month')}`,
  };
}

/** The armour that is worn and is not a ready-made garment, by its materials. */
export function layerPhrases({ armour }: Sheet): string[] {
  const loose = armour.value.covers.map((cover) => ({
    ...cover,
    wornLayers: cover.wornLayers.filter(({ garment }) => !garment),
  }));
  return groupByMaterials(loose).map(([materials, alike]) => `${capitalised(materials)} on ${slotNames(alike)}`);
}

export function outfitFacts(sheet: Sheet): FactList {
  const { book, character, armour, funds } = sheet;
  const garments = character.outfit.garments.map(({ garment }) => byId(book.armourTables.garments, garment).name);
  return {
    Money: funds.left !== undefined && formatMoney(funds.left, book.shop.coins),
    Clothes: capitalised(STARTING_CLOTHES.join(', ')),
    Armour: [...garments, ...layerPhrases(sheet)].join('. '),
    Shield: armour.value.shield?.name,
  };
}
