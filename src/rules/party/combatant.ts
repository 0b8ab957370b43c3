import { capitalised } from '../../lib/text.ts';
import type { Cover } from '../armour/cover.ts';
import type { Blow } from '../armour/hit.ts';
import type { DamageKind } from '../armour/tables.ts';
import { withPlay } from '../character/changes.ts';
import type { Character, Play } from '../character/character.ts';
import { type Check, checksOf } from '../character/checks.ts';
import { poolsOf } from '../character/play.ts';
import type { Sheet } from '../character/sheet.ts';
import type { SkillLine } from '../character/skill-line.ts';
import { stateOf } from '../character/state.ts';
import { UNARMED, type WeaponLine } from '../character/weapon-lines.ts';
import { chanceAtMost } from '../dice/odds.ts';
import type { FollowUp } from '../powers/follow-up.ts';
import type { State } from '../state/roll.ts';
import { ignoresMetal } from '../weapons/weapon.ts';

/** What a fight changes about someone. */
export type Harm = Pick<Play, 'lost' | 'conditions'>;
export type PoolId = keyof Harm['lost'];

export const harmOf = ({ play: { lost, conditions } }: Character): Harm => ({ lost, conditions });

export const withHarm = (character: Character, harm: Harm): Character => withPlay(character, harm);

export interface AttackOption extends Blow {
  weapon: string;
  /** The weapon and how it is used: "Mace, hack". */
  label: string;
  /** It hits on this or less. */
  target: number;
  isMissile: boolean;
  isUnarmed?: boolean;
  skill?: SkillLine | undefined;
  /** The id of a weapon from the tables, and what follows from an attack with it. */
  id?: string;
  follows?: FollowUp[] | undefined;
}

export interface Defence {
  kind: 'parry' | 'block' | 'deflect' | 'dodge';
  label: string;
  target: number;
  /** The weapon that parries, and the number on which it then breaks. */
  weapon?: { name: string; breaks: number | null; isUnarmed: boolean };
}

/** The numbers that a fight needs, of a character or a creature alike. Attacks and defences are listed best first. */
export interface Combatant {
  pools: Partial<Record<PoolId, { now: number; most: number }>>;
  conditions: string[];
  mr: number;
  /** It has no Magic Affinity, so no spell can overcome its MR. */
  isImmune: boolean;
  observation: number;
  /** What a closed helmet does to `observation`. */
  senses: number;
  attacks: AttackOption[];
  defences: Defence[];
  /** The attacks and defences that the character's state forbids, each with the reason: "Mace (broken)". */
  barred?: Record<'attacks' | 'defences', string[]>;
  covers: Cover[];
  race?: Character['race'];
}

const DEFLECTION = 'deflection';

/** Puts first the attack with the most damage value for each attempt, and bare hands last. This order is only ours. */
export function bestAttacksFirst(attacks: AttackOption[]): AttackOption[] {
  const worth = ({ target, dv }: AttackOption): number => chanceAtMost(target) * dv;
  return attacks.toSorted((a, b) => Number(a.isUnarmed ?? 0) - Number(b.isUnarmed ?? 0) || worth(b) - worth(a));
}

export function bestDefencesFirst(defences: Defence[]): Defence[] {
  const isUnarmed = ({ weapon }: Defence): number => Number(weapon?.isUnarmed ?? 0);
  return defences.toSorted((a, b) => isUnarmed(a) - isUnarmed(b) || b.target - a.target);
}

const DOWN: State[] = ['dead', 'unconscious', 'helpless', 'paralysed'];

/** The character's state but for being down, which the tracker shows as a status beside the numbers. */
export const standingState = (sheet: Sheet): State[] => stateOf(sheet).filter((state) => !DOWN.includes(state));

const isUsable = ({ effects }: Check): boolean => effects.forbids.length === 0;

/** The rolls that nothing forbids while the character is standing. */
export function usableChecks(sheet: Sheet): Check[] {
  return checksOf(sheet, standingState(sheet)).filter(isUsable);
}

const POWER_KINDS: Check['kind'][] = ['spell', 'invocation', 'talent'];

/** The powers that a character has learnt. Those that can be used now come first, and then the best learnt. */
export function powersOf(sheet: Sheet): Check[] {
  const isBarred = ({ effects }: Check): number => Number(effects.forbids.length > 0);
  return checksOf(sheet, standingState(sheet))
    .filter(({ kind, skill }) => POWER_KINDS.includes(kind) && skill?.level)
    .sort((a, b) => isBarred(a) - isBarred(b) || (b.skill?.level ?? 0) - (a.skill?.level ?? 0));
}

/** Whether this is a punch or kick by someone who cannot use Martial Arts. */
export const isBare = ({ armour }: Sheet, { weapon }: WeaponLine): boolean =>
  UNARMED.includes(weapon.id) && armour.art === 0;

function attacksWith(sheet: Sheet, { kind, used: line, target }: Check): AttackOption[] {
  if (kind !== 'weapon' || !line || target === null) return [];
  const { weapon, skill, damage } = line;
  return damage.map(({ attack, dv }): AttackOption => {
    const isMissile = attack === 'missile';
    return {
      weapon: weapon.name,
      label: `${weapon.name}, ${attack}`,
      target,
      dv,
      kind: (isMissile ? weapon.missile : weapon.melee)?.damageType.toLowerCase() as DamageKind,
      ignoresMetal: ignoresMetal(weapon),
      isMissile,
      isUnarmed: isBare(sheet, line),
      skill,
      id: weapon.id,
      follows: weapon.follows,
    };
  });
}

function defencesOf(sheet: Sheet, checks: Check[]): Defence[] {
  return checks.flatMap(({ kind, id, label, target, weapon, skill }): Defence | [] => {
    if (target === null) return [];
    if (id === DEFLECTION && skill?.level) return { kind: 'deflect', label: 'Deflect', target };
    if (kind !== 'defence') return [];
    if (id === 'dodge' || id === 'block') return { kind: id, label: capitalised(id), target };
    if (!weapon) return [];
    const { name } = weapon.weapon;
    const isUnarmed = isBare(sheet, weapon);
    return { kind: 'parry', label, target, weapon: { name, breaks: weapon.breaks, isUnarmed } };
  });
}

function barredOf(checks: Check[], wanted: Check['kind']): string[] {
  const barred = checks.flatMap(({ kind, label, effects: { forbids } }) =>
    kind === wanted && forbids[0] ? `${label} (${forbids[0].label.toLowerCase()})` : [],
  );
  return [...new Set(barred)];
}

export function combatantOf(sheet: Sheet): Combatant {
  const { character, vitals, attributes, armour } = sheet;
  const { conditions, lost } = character.play;
  const { covers } = armour.value;
  const pools: Combatant['pools'] = Object.fromEntries(
    poolsOf(sheet).flatMap(({ id, now, most }) => (id in lost ? [[id, { now, most }]] : [])),
  );
  const all = checksOf(sheet, standingState(sheet));
  const checks = all.filter(isUsable);
  const sight = checks.find(({ kind, id }) => kind === 'attribute' && id === 'OBS')?.target ?? 0;
  return {
    pools,
    conditions: conditions.map(({ name }) => name),
    mr: vitals.mr.value,
    isImmune: attributes.scores.MAG === 0,
    observation: attributes.scores.OBS,
    senses: sight - attributes.scores.OBS,
    attacks: bestAttacksFirst(checks.flatMap((check) => attacksWith(sheet, check))),
    defences: bestDefencesFirst(defencesOf(sheet, checks)),
    barred: { attacks: barredOf(all, 'weapon'), defences: barredOf(all, 'defence') },
    covers,
    race: character.race,
  };
}
