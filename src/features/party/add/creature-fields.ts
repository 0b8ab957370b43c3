// A creature's numbers, to and from the fields of its form.

import { type Query, wordOptions } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import { DAMAGE_KINDS, type Rdv } from '../../../rules/armour/tables.ts';
import type { Creature } from '../../../rules/party/creature.ts';
import { MAX_SST } from '../../../rules/skills/saving-throw.ts';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { POOL_NAMES } from '../../saved-characters/wording.ts';
import { type KeptCreature, PARTY_LIMITS } from '../storage/schema.ts';

/** Whether a field is one of the few that a fight needs. The rest are folded away. */
export const isAskedFirst = (key: string): boolean => /^(name|edp|bdp|observation|mr|dodge|number|.*-0)$/.test(key);

/** `lacking` has the labels of the fields that must still be filled in. */
export function readCreature(read: Reader): KeptCreature & { lacking: string[] } {
  const lacking: string[] = [];
  const optional = (key: string, label: string, max = PARTY_LIMITS.number, min = 0): number | null =>
    read.whole(key, { label, min, max, default: null });
  function needed(key: string, label: string, max?: number, min?: number): number {
    const value = optional(key, label, max, min);
    if (value === null) lacking.push(label);
    return value ?? 0;
  }
  function readAttack(at: number): Creature['attacks'] {
    const label = at === 0 ? 'Attack' : 'Another attack';
    const name = read.text(`attack-${at}`, { label, placeholder: 'Bite, claw…', maxLength: PARTY_LIMITS.name });
    if (!name) return [];
    const target = needed(`target-${at}`, `${name} hits on`, MAX_SST);
    const dv = needed(`dv-${at}`, `${name}’s damage value`);
    const kind = read.choice(`kind-${at}`, { label: `${name}’s damage type`, options: wordOptions(DAMAGE_KINDS) });
    const isMissile = read.flag(`isMissile-${at}`, { label: `${name} is a missile` });
    return [{ name, target, dv, kind, ...(isMissile && { isMissile }) }];
  }

  const name = read.text('name', { label: 'Name', placeholder: 'Wolf', maxLength: PARTY_LIMITS.name });
  if (!name) lacking.push('Name');
  const edp = needed('edp', POOL_NAMES.edp, PARTY_LIMITS.number, 1);
  const bdp = needed('bdp', POOL_NAMES.bdp, PARTY_LIMITS.number, 1);
  const wdp = optional('wdp', POOL_NAMES.wdp, PARTY_LIMITS.number, 1);
  const observation = needed('observation', 'Observation', LIMITS.score);
  const isImmune = read.flag('isImmune', { label: 'No magic affinity' });
  const notes = read.text('notes', { label: 'Notes', maxLength: PARTY_LIMITS.note });
  const creature: Creature = {
    edp,
    bdp,
    wdp,
    observation,
    isImmune,
    mr: isImmune ? 0 : needed('mr', 'Magic resistance'),
    dodge: optional('dodge', 'Dodge', LIMITS.score),
    attacks: Array.from({ length: PARTY_LIMITS.attacks }, (_, at) => readAttack(at)).flat(),
    parry: optional('parry', 'Parry', LIMITS.score),
    rdv: Object.fromEntries(DAMAGE_KINDS.map((kind) => [kind, optional(kind, `Armour, ${kind}`) ?? 0])) as Rdv,
    movement: optional('movement', 'Movement number', LIMITS.score),
    feet: optional('feet', 'Feet in a move'),
    dexterity: optional('dexterity', 'Dexterity', LIMITS.score),
    ...(notes && { notes }),
  };
  return { name, creature, lacking };
}

export function creatureInputs(name: string, { attacks, rdv, ...numbers }: Creature): Query {
  const attackInputs = attacks.flatMap(({ name: attack, ...rest }, at) =>
    Object.entries({ attack, ...rest }).map(([key, value]) => [`${key}-${at}`, value]),
  );
  return queryFrom({ name, ...numbers, ...rdv, ...Object.fromEntries(attackInputs) });
}
