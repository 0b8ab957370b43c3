import { coversOf } from '../armour/cover.ts';
import { UNARMOURED } from '../armour/outfit.ts';
import type { ArmourTables, DamageKind, Material, Rdv } from '../armour/tables.ts';
import { bestAttacksFirst, bestDefencesFirst, type Combatant, type Harm } from './combatant.ts';
import { DAMAGE_POOLS } from './harm.ts';
import type { PhaseNumbers } from './phases.ts';

/** The handbook has no monsters, so the gamemaster types a creature's numbers. Null means that it has none. */
export interface Creature {
  edp: number;
  bdp: number;
  wdp: number | null;
  mr: number;
  isImmune: boolean;
  observation: number;
  attacks: { name: string; target: number; dv: number; kind: DamageKind; isMissile?: boolean | undefined }[];
  parry: number | null;
  dodge: number | null;
  /** The same at every location. */
  rdv: Rdv;
  movement: number | null;
  dexterity: number | null;
  feet: number | null;
  notes?: string | undefined;
  /** The slug of its page, if a house supplied it. */
  slug?: string | undefined;
}

/** A creature of a house's folder. */
export interface HouseCreature {
  id: string;
  name: string;
  notes: string;
  creature: Creature;
}

export function creatureCombatant(armourTables: ArmourTables, creature: Creature, harm: Harm): Combatant {
  const { mr, isImmune, observation, rdv } = creature;
  const hide: Material = {
    id: 'hide',
    name: 'Its armour',
    rdv,
    costPerEnc: 0,
    column: {},
    weightFactor: 0,
    metal: false,
    backings: [],
  };
  const pools = DAMAGE_POOLS.flatMap((id) => {
    const most = creature[id];
    return most === null ? [] : [[id, { now: most - harm.lost[id], most }]];
  });
  const defences = (['parry', 'dodge'] as const).flatMap((kind) => {
    const target = creature[kind];
    return target === null ? [] : { kind, label: kind === 'parry' ? 'Parry' : 'Dodge', target };
  });
  return {
    pools: Object.fromEntries(pools),
    conditions: harm.conditions.map(({ name }) => name),
    mr,
    isImmune,
    observation,
    senses: 0,
    attacks: bestAttacksFirst(
      creature.attacks.map(({ name, isMissile = false, ...numbers }) => ({
        ...numbers,
        weapon: name,
        label: name,
        isMissile,
      })),
    ),
    defences: bestDefencesFirst(defences),
    covers: coversOf(armourTables, UNARMOURED).map((cover) => ({
      ...cover,
      rdv,
      wornLayers: [{ material: hide, garment: null, helmet: null }],
    })),
  };
}

/** A creature's attack waits for its own number, as a character's weapon does. */
export function creaturePhaseNumbers({ attacks, movement, dexterity }: Creature): PhaseNumbers {
  return {
    skills: attacks.map(({ name, target }) => ({ label: name, number: target })),
    movement: movement ?? undefined,
    random: dexterity ?? undefined,
  };
}
