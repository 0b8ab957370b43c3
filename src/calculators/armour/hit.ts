import { byId } from '../../lib/by-id.ts';
import { NONE, type Option, optionsOf, wordOptions } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import type { Cover } from '../../rules/armour/cover.ts';
import { type Blow, rdvAgainst, strikePastHelmet } from '../../rules/armour/hit.ts';
import { DAMAGE_KINDS, type DamageKind, RULES, slotsAt, slotsOf } from '../../rules/armour/tables.ts';
import { type Wound, woundOf } from '../../rules/armour/wound.ts';
import { chanceAtMost, formatChance } from '../../rules/dice/odds.ts';
import { ATTRIBUTE_SCORES } from '../../rules/skills/saving-throw.ts';
import { attacksOf, damageValue } from '../../rules/weapons/damage.ts';
import { ignoresMetal, type WeaponStats } from '../../rules/weapons/weapon.ts';
import type { Worked } from '../../rules/working.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { readGrip } from '../weapon/inputs.ts';
import type { ArmourData } from './model.ts';

export interface Hit extends Omit<Wound, 'helmetText'>, Pick<Outcome, 'outputs' | 'showsZero' | 'steps'> {
  blow: Blow;
  /** What else bears on this blow, such as a helmet's chance of being struck. */
  note: string | null;
}

export const KIND_OPTIONS: Option<DamageKind>[] = wordOptions(DAMAGE_KINDS);

function readWeaponBlow(read: Reader, weapon: WeaponStats): Worked<Blow> {
  const strength = read.whole('foe-STR', {
    label: 'Foe’s Strength',
    min: 0,
    max: 99,
    default: ATTRIBUTE_SCORES.average,
  });
  const grip = readGrip(read, 'foe-grip', weapon);
  const options = wordOptions(attacksOf(weapon, grip));
  const attack = read.choice('foe-attack', { label: 'Attack', options });
  const { value: dv, steps } = damageValue(weapon, attack, { strength, grip, level: 0, metal: 0 });
  const kind = (attack === 'missile' ? weapon.missile : weapon.melee)?.damageType.toLowerCase() as DamageKind;
  return { value: { dv, kind, ignoresMetal: ignoresMetal(weapon) }, steps };
}

/** The blow of a named weapon, or else of a damage value and type. */
function readBlow(read: Reader, weaponStats: readonly WeaponStats[]): Worked<Blow> {
  const weapons = weaponStats.filter((weapon) => attacksOf(weapon, 'one').length > 0);
  const foe = read.choice('foe', {
    label: 'Foe’s weapon',
    options: [{ value: NONE, label: 'Any' }, ...optionsOf(weapons)],
  });
  if (foe !== NONE) return readWeaponBlow(read, byId(weapons, foe));
  const dv = read.whole('dv', { label: 'Damage value', min: 0, max: 999, default: 10 });
  const kind = read.choice('type', { label: 'Damage type', options: KIND_OPTIONS, default: 'edge' });
  return { value: { dv, kind }, steps: [] };
}

function readHitLocation(
  read: Reader,
  { armourTables: { locations } }: ArmourData,
  covers: Cover[],
  blow: Blow,
): Cover {
  const pairs = locations.filter(({ paired }) => paired);
  const place = read.choice('hit', {
    label: 'Location',
    options: [
      ...optionsOf(slotsOf(locations)),
      ...pairs.map(({ id, name }) => ({ value: id, label: name, group: 'The weaker side' })),
    ],
    default: 'chest',
  });
  const named = slotsAt(locations, place).map(({ id }) => id);
  return covers
    .filter(({ slot }) => named.includes(slot.id))
    .reduce((weaker, cover) => (rdvAgainst(cover, blow) < rdvAgainst(weaker, blow) ? cover : weaker));
}

function helmetNoteFor({ armourTables }: ArmourData, cover: Cover, blow: Blow): string | null {
  const shapes = [...new Set(cover.wornLayers.flatMap(({ helmet }) => helmet ?? []))];
  if (shapes.length === 0) return null;
  const chances = shapes.map((shape) => {
    const { name, chance } = armourTables.helmets[shape];
    return `the ${name.toLowerCase()} on ${chance} or less (${formatChance(chanceAtMost(chance))})`;
  });
  return `On 2d6, it strikes ${chances.join(' and ')}. Past ${shapes.length > 1 ? 'them all' : 'it'}, ${strikePastHelmet(cover, blow)} gets through.`;
}

export function readHit(read: Reader, data: ArmourData, covers: Cover[], helmetRoll: number | null = null): Hit {
  const { value: blow, steps: blowSteps } = readBlow(read, data.weaponStats);
  const worn = readHitLocation(read, data, covers, blow);
  const severity = read.whole('severity', {
    label: 'Location modifier',
    hint: 'From its card, which the book lacks.',
    min: -99,
    max: 99,
    default: null,
  });
  const wound = woundOf(data.armourTables, worn, blow, { helmetRoll, modifier: severity });
  const { cover, helmetText, through, effective } = wound.value;
  const hasCowl = cover.wornLayers.some(({ garment }) => garment?.errata.includes('cowl-cover'));
  const helmetNote = helmetNoteFor(data, cover, blow);
  return {
    blow,
    cover,
    through,
    effective,
    note: helmetText ?? helmetNote,
    outputs: {
      ...Object.fromEntries(DAMAGE_KINDS.map((kind) => [`rdv-${kind}`, String(cover.rdv[kind])])),
      'dv-through': String(through),
      ...(through > 0 && effective !== null && { 'effective-dv': formatNumber(effective) }),
    },
    showsZero: ['effective-dv'],
    steps: [
      ...blowSteps,
      ...wound.steps,
      ...(helmetNote ? [{ rule: RULES.helmets, text: helmetNote, errata: hasCowl ? ['cowl-cover'] : [] }] : []),
    ],
  };
}
