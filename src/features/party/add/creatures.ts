// Creatures that can be added again by name: those that the gamemaster has kept, and a house's.
import type { HouseCreature } from '../../../rules/party/creature.ts';
import { UNHARMED } from '../../../rules/party/harm.ts';
import { nextName } from '../../../rules/party/opponents.ts';
import { newId } from '../../saved-characters/storage/characters.ts';
import { type Action, keeping, keptNamed } from '../changes.ts';
import type { PartyState } from '../party-state.ts';
import { type KeptCreature, type Member, PARTY_LIMITS } from '../storage/schema.ts';
import { adding, type Place } from './arrivals.ts';

/** Long notes are cut, since its page has them whole. */
export function keptFromHouse({ id, name, notes, creature }: HouseCreature): KeptCreature {
  const cut = notes.length > PARTY_LIMITS.note ? `${notes.slice(0, PARTY_LIMITS.note - 1)}…` : notes;
  return { name, creature: { ...creature, slug: id, notes: cut } };
}

/** A kept creature hides a house's of the same name. */
export function knownCreatures({ party, book }: PartyState): KeptCreature[] {
  const housed = (book.creatures ?? []).filter(({ name }) => !keptNamed(party, name));
  return [...party.creatures, ...housed.map(keptFromHouse)];
}

/** One alone keeps its bare name if that is free, and the others are numbered. Their names are added to `taken`. */
export function creatureMembers(
  { name, creature }: KeptCreature,
  count: number,
  group: string,
  taken: Set<string>,
): (Member & { kind: 'creature' })[] {
  const isBare = count === 1 && !taken.has(name) && !taken.has(`${name} 1`);
  const names = isBare ? [name] : Array.from({ length: count }, () => nextName(name, taken));
  taken.add(name);
  return names.map((each) => ({ kind: 'creature', id: newId(), group, name: each, creature, harm: UNHARMED }));
}

/** Adds some of a creature, and keeps it if its name is new. */
export function addingCreatures(state: PartyState, kept: KeptCreature, count: number, place: Place): Action {
  const members = creatureMembers(kept, count, place.group, new Set(state.rows.map(({ name }) => name)));
  const names = members.map(({ name }) => name);
  const { text, changes = [] } = adding(state, members, names, place);
  const isKnown = knownCreatures(state).some(({ name }) => name.toLowerCase() === kept.name.toLowerCase());
  if (isKnown || state.party.creatures.length >= PARTY_LIMITS.creatures) return { text, changes };
  const keep = keepingCreature(state, kept);
  return { text: `${text} ${keep.text}`, changes: [...changes, ...(keep.changes ?? [])] };
}

export function keepingCreature({ party }: PartyState, { name, creature }: KeptCreature): Action {
  const text = keptNamed(party, name) ? `Changed the kept creature ${name}.` : `Kept ${name} for later.`;
  return { text, changes: [keeping(party, name, creature)] };
}
