import { byId } from '../../lib/by-id.ts';
import { wordOptions } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import { chanceAtMost, formatChance } from '../../rules/dice/odds.ts';
import type { Coin } from '../../rules/money.ts';
import type { FollowUp } from '../../rules/powers/follow-up.ts';
import { modifiedTarget } from '../../rules/powers/target.ts';
import { skillSavingThrow } from '../../rules/skills/saving-throw.ts';
import { changedScore, type StateEffects } from '../../rules/state/effects.ts';
import { feetIn } from '../../rules/typed.ts';
import { type Attack, attacksOf, damageValue, swingSteps } from '../../rules/weapons/damage.ts';
import { MARTIAL_ARTS, martialBlow, PUNCH, takesMartialArts } from '../../rules/weapons/martial-arts.ts';
import { type Band, bandAt } from '../../rules/weapons/range.ts';
import { breakSave, parrySave, weaponPrice } from '../../rules/weapons/smithing.ts';
import {
  PLAIN_MAKE,
  RULES,
  type SmithingTable,
  type Weapon,
  type WeaponSkill,
  weaponRoll,
} from '../../rules/weapons/weapon.ts';
import type { Worked } from '../../rules/working.ts';
import type { Guide } from '../../schema/index.ts';
import { type Outcome, oddsOf, type RollableOutcome, readAttribute, readModifier } from '../../ui/kit/model.ts';
import { oddsText, readState } from '../read-state.ts';
import { readGrip, readMake } from './inputs.ts';

function readMartialArts(read: Reader, table: Guide['martial-arts'], weapon: Weapon): Worked<Weapon> {
  if (!takesMartialArts(weapon)) return { value: weapon, steps: [] };
  const hint = 'Not in metal armour.';
  const level = read.whole(MARTIAL_ARTS, { label: 'Martial Arts level', hint, min: 0, max: 999, default: 0 });
  const disabled = level === 0 ? 'Needs Martial Arts.' : undefined;
  const openHand = weapon.id === PUNCH && read.flag('open-hand', { label: 'Open hand', disabled });
  return martialBlow(table, weapon, level, openHand);
}

export interface WeaponData {
  /** With more than one, the reader picks. */
  weapons: Weapon[];
  smithing: SmithingTable;
  coins: Coin[];
  /** Empty unless a punch or kick is among the weapons. */
  martialArts: Guide['martial-arts'];
}

export interface WeaponOutcome extends Outcome {
  weapon: Weapon;
  attacks: Attack[];
  band: Band | null;
  cp: number | null;
  /** The attack or parry to roll. A weapon with no skill has none. */
  attempt: RollableOutcome['attempt'] | undefined;
}

const FIRST_SHOWN = 'sword-broad';

function readWeapon(read: Reader, weapons: readonly Weapon[]): Weapon {
  const [first, second] = weapons;
  if (first && !second) return first;
  const options = weapons.map(({ id, name, skill }) => ({ value: id, label: name, group: skill?.name ?? 'No skill' }));
  options.sort((a, b) => a.group.localeCompare(b.group, 'en'));
  return byId(weapons, read.choice('weapon', { label: 'Weapon', options, default: FIRST_SHOWN }));
}

interface Training extends WeaponSkill {
  level: number;
  scores: number[];
}

function readSkill(read: Reader, key: string, label: string, skill: WeaponSkill, usual: number): Training {
  const level = read.whole(key, { label, hint: `${skill.name}.`, min: 0, max: 999, default: usual });
  return { ...skill, level, scores: skill.attributes.map((code) => readAttribute(read, code)) };
}

function saveOf({ level, attributes, scores }: Training, state: StateEffects): Worked<number> {
  const changed = attributes.map((code, at) => changedScore(state, code, scores[at] ?? 0));
  return skillSavingThrow(level, changed);
}

/** What the roll is for. A weapon that can be held or thrown is thrown when a distance is given. */
function readUse(read: Reader, { skill, melee, missile }: Weapon, feet: number | null): string {
  const canParry = skill && typeof melee?.parry === 'number';
  const options = wordOptions([
    'attack',
    ...(skill && melee && missile ? ['throw'] : []),
    ...(canParry ? ['parry'] : []),
  ]);
  return options[1] ? read.choice('use', { label: 'Roll to', options, default: feet ? 'throw' : 'attack' }) : 'attack';
}

function rollOutputs(name: string, roll: Worked<number> | null): Record<string, string> {
  return roll ? { [name]: formatNumber(roll.value), [`${name}-chance`]: formatChance(chanceAtMost(roll.value)) } : {};
}

export function weapon(read: Reader, { weapons, smithing, martialArts }: WeaponData): WeaponOutcome {
  const { value: chosen, steps: martialSteps } = readMartialArts(read, martialArts, readWeapon(read, weapons));
  const { name, skill, thrownWith, melee, missile } = chosen;
  const usesStrength = skill !== null && !missile?.fixedDv;
  const ownStrength = usesStrength ? readAttribute(read, 'STR') : 0;
  const grip = skill ? readGrip(read, 'grip', chosen) : 'one';
  const held = skill && readSkill(read, 'skill', 'Skill level', skill, 5);
  const thrown = held && thrownWith && readSkill(read, 'throw-skill', 'Level to throw', thrownWith, held.level);
  const feet =
    missile && read.whole('feet', { label: 'Distance (feet)', min: 0, max: 9999, default: null, parse: feetIn });
  // What no smith sells, such as a kick, has no make.
  const make = chosen.cp === null ? PLAIN_MAKE : readMake(read, smithing);
  const use = readUse(read, chosen, feet);
  const parries = use === 'parry';
  const isShot = use === 'throw' || !melee;
  const used = (use === 'throw' && thrown) || held;
  const state = readState(read, {
    ...weaponRoll(chosen, grip, used?.attributes ?? []),
    range: parries ? undefined : { feet, maximum: isShot ? missile?.maximum : undefined },
  });
  const strength = changedScore(state, 'STR', ownStrength);
  const sst = held && saveOf(held, state);
  const usedSst = used && saveOf(used, state);

  const damages = attacksOf(chosen, grip).map((attack) => {
    const level = ((attack === 'missile' && thrown) || held)?.level ?? 0;
    return { attack, ...damageValue(chosen, attack, { strength, grip, level, metal: make.metal }) };
  });
  const parry = sst && parrySave(chosen, smithing, make.quality, sst.value);
  const breaks = breakSave(chosen, smithing, make.quality);
  const price = chosen.cp === null ? null : weaponPrice(chosen.cp, smithing, make);
  const range = missile && feet !== null ? bandAt(missile, feet) : null;

  const listOf = (some: typeof damages): string =>
    some.map(({ attack, value }) => `${attack} ${formatNumber(value)}`).join(', ');
  const dealing = damages.filter(({ attack }) => (attack === 'missile') === isShot);
  // A throw deals none of the damage of a blow in the hand.
  const shown = isShot ? dealing : damages;
  const dvs = listOf(shown);
  const save = parries ? parry : usedSst;
  const target = save && modifiedTarget({ ...save, steps: [] }, [readModifier(read)], RULES.tables);
  const dealt = listOf(dealing);
  const hit: FollowUp[] = dealt ? [{ sort: 'note', rule: RULES.tables, text: `Damage value: ${dealt}.` }] : [];
  const attempt: WeaponOutcome['attempt'] =
    target && used
      ? {
          kind: 'skill',
          name,
          mode: use === 'attack' ? undefined : use,
          path: `/guide/weapons/${chosen.id}/`,
          target: target.value,
          skill: { id: used.id, level: used.level, learnsByTrial: true },
          ...(parries ? { breakSave: breaks } : { follows: [...hit, ...(chosen.follows ?? [])] }),
        }
      : undefined;
  const facts = [
    dvs && `DV ${dvs}`,
    range && `at ${feet} feet: ${range.value?.name.toLowerCase() ?? 'out of range'}`,
    parry && `parry on ${formatNumber(parry.value)}`,
    breaks && `breaks on ${breaks.value}`,
    price?.value && `${price.value} cp`,
  ];
  const gaps = {
    rule: RULES.tables,
    text: `The book gives no ${price ? 'damage value' : 'price'} for it.`,
    errata: ['weapon-gaps'],
  };
  const figures = `${facts.filter(Boolean).join('; ') || 'no figures'}.${price && dvs ? '' : ` ${gaps.text}`}`;
  return {
    weapon: chosen,
    attacks: shown.map(({ attack }) => attack),
    attempt,
    state,
    band: range?.value ?? null,
    cp: price?.value ?? null,
    showsZero: ['parry'],
    outputs: {
      ...Object.fromEntries(damages.map(({ attack, value }) => [`dv-${attack}`, formatNumber(value)])),
      ...(target && oddsOf(target.value)),
      ...rollOutputs('sst', sst),
      ...rollOutputs('parry', parry),
      ...rollOutputs('break', breaks),
      ...(price && { price: String(price.value ?? 'None') }),
      ...(range && { band: range.value?.name ?? 'Out of range' }),
    },
    summary: `${name}: ${state.forbids[0] ? oddsText({}, state) : figures}`,
    steps: [
      ...martialSteps,
      ...state.changes,
      ...[...damages, usedSst, parry, target, breaks, range, price].flatMap((worked) => worked?.steps ?? []),
      ...swingSteps(chosen, grip),
      ...(chosen.errata
        ? [{ rule: RULES.tables, text: 'The book leaves some of this in doubt.', errata: chosen.errata }]
        : []),
      ...(price && dvs ? [] : [gaps]),
    ],
    warnings: price?.value === null ? price.steps : [],
  };
}
