// The sheet's facts in words, for both the screen and paper.
import { byId } from '../../../lib/by-id.ts';
import { capitalised, counted, formatNumber, signed } from '../../../lib/text.ts';
import { groupByMaterials, slotNames } from '../../../rules/armour/cover.ts';
import { LOOKS, type NoteKey, OUTLOOKS } from '../../../rules/character/character.ts';
import { STARTING_CLOTHES } from '../../../rules/character/funds.ts';
import { CHANNELLING, PIETY } from '../../../rules/character/magic-and-piety.ts';
import { type Pool, poolsOf } from '../../../rules/character/play.ts';
import { livelihoodOf, type Sheet } from '../../../rules/character/sheet.ts';
import type { WeaponLine } from '../../../rules/character/weapon-lines.ts';
import { formatMoney } from '../../../rules/money.ts';
import { interventionCalls } from '../../../rules/religion/divine-aid.ts';
import { GRIP_NAMES } from '../../../rules/weapons/damage.ts';
import { bandsOf } from '../../../rules/weapons/range.ts';
import { damageTypeOf } from '../../../rules/weapons/weapon.ts';

/** Values by their labels. */
type FactList = Record<string, string | number | false | null | undefined>;

export function damageText({ damage }: WeaponLine, term = 'DV'): string {
  return damage.length > 0
    ? `${term}: ${damage.map(({ attack, dv }) => `${attack} ${formatNumber(dv)}`).join(', ')}`
    : `no ${term}`;
}

export function makeText({ weapon, grip, make }: WeaponLine): string {
  const { missile } = weapon;
  const words = [
    damageTypeOf(weapon),
    grip === 'off' ? 'secondary' : grip === 'two' && GRIP_NAMES[grip],
    make.quality !== 'average' && make.quality,
    make.silver && 'silver',
    make.metal !== 0 && `metal ${signed(make.metal)}`,
    missile &&
      `ranges ${bandsOf(missile)
        .map(({ to }) => to)
        .join(' / ')} feet`,
  ];
  return words.filter(Boolean).join(', ').toLowerCase();
}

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

/** A warning for a character who has learnt more invocations than their Piety lets them use. */
export function pietyWarning({ skills, devotion }: Sheet): string | false {
  const learnt = skills.lines.filter(({ learnable, level }) => learnable.kind === 'invocations' && level > 0);
  const usable = devotion.invocations.value;
  return learnt.length > usable && `Your Piety lets you use ${usable || 'none'} of these.`;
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

/** "3 × Torch", or the bare name of one. */
export const amountOf = (name: string, quantity: number): string => (quantity > 1 ? `${quantity} × ${name}` : name);

/** How many of a weapon there are, if there is more than one. */
export const carriedText = (line: WeaponLine | undefined): string =>
  line && line.quantity > 1 ? `${line.quantity} carried` : '';
