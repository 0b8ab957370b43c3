import * as z from 'zod/mini';
import { DAMAGE_KINDS } from '../../../rules/armour/tables.ts';
import { MAX_SST } from '../../../rules/skills/saving-throw.ts';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { whole } from '../../saved-characters/storage/schema.ts';

/** The limits of the stored party. The page's fields share them, so that whatever it saves can be read back. */
export const PARTY_LIMITS = {
  members: 60,
  /** The length of all the copied characters' files together. */
  copies: 1_000_000,
  name: 60,
  attacks: 2,
  /** The number of kept creatures. */
  creatures: 200,
  /** The length of a creature's notes, or of a group's. */
  note: 2000,
  /** A creature's points, MR, damage value and RDV. */
  number: 9999,
  /** The number of entries in the log, and their length as JSON. */
  entries: 300,
  logSize: 400_000,
};

const words = z.string().check(z.minLength(1), z.maxLength(LIMITS.line));
const amount = whole(0, PARTY_LIMITS.number);
const score = whole(0, LIMITS.score);
const points = whole(0, LIMITS.points);
const turns = whole(0, LIMITS.turns);

const note = z.string().check(z.maxLength(PARTY_LIMITS.note));

const harmSchema = z.object({
  lost: z.object({ edp: points, bdp: points, wdp: points, power: points, shield: points }),
  conditions: z.array(z.object({ name: words, turns: z.optional(turns) })).check(z.maxLength(LIMITS.conditions)),
});

const creatureSchema = z.object({
  edp: amount,
  bdp: amount,
  wdp: z.nullable(amount),
  mr: amount,
  isImmune: z.boolean(),
  observation: score,
  attacks: z
    .array(
      z.object({
        name: words,
        target: whole(0, MAX_SST),
        dv: amount,
        kind: z.enum(DAMAGE_KINDS),
        isMissile: z.optional(z.boolean()),
      }),
    )
    .check(z.maxLength(PARTY_LIMITS.attacks)),
  parry: z.nullable(score),
  dodge: z.nullable(score),
  rdv: z.object({ impact: amount, edge: amount, puncture: amount }),
  movement: z.nullable(score),
  dexterity: z.nullable(score),
  feet: z.nullable(amount),
  notes: z.optional(note),
  slug: z.optional(words),
});

const keptSchema = z.object({ name: words, creature: creatureSchema });

/** A group with no record is in the fight, and has no note. */
const groupSchema = z.object({ name: words, isWaiting: z.boolean(), note });

const placed = { id: words, group: words };

const memberSchema = z.discriminatedUnion('kind', [
  // A character that is saved in this browser, by its id there. Restoring a backup can change that, but not its identity.
  z.object({ ...placed, kind: z.literal('saved'), character: words, identity: words }),
  // A character that only the party holds, as the text of its file: a player's link or file, or an opponent.
  z.object({ ...placed, kind: z.literal('copy'), file: z.string() }),
  z.object({ ...placed, kind: z.literal('creature'), name: words, creature: creatureSchema, harm: harmSchema }),
]);

const phaseSchema = z.object({
  /** Its place among the phases of this fight. */
  count: z.int(),
  // It came up as a typed number, or as a card of the house's deck.
  number: z.optional(score),
  card: z.optional(z.int()),
  /** Who could not act when it began. Its actions are simultaneous, so one who falls in it still acts. */
  down: z.array(words),
  /** For each condition that is being counted down: its turns, and the phase in which the present one began. */
  timers: z.optional(z.array(z.object({ id: words, name: words, turns, since: z.int() }))),
});

const fromTo = <Value extends z.ZodMiniType>(value: Value): { before: Value; after: Value } => ({
  before: value,
  after: value,
});

const changeSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('harm'), id: words, ...fromTo(harmSchema) }),
  // The other fields of a character's `play` that changed. The character's own format checks them when they are applied.
  z.object({ kind: z.literal('play'), id: words, ...fromTo(z.record(z.string(), z.unknown())) }),
  z.object({ kind: z.literal('group'), ...fromTo(z.nullable(groupSchema)) }),
  z.object({ kind: z.literal('kept'), ...fromTo(z.nullable(keptSchema)) }),
  // A member joins, is replaced or leaves, at this place in the list.
  z.object({ kind: z.literal('member'), place: z.int(), ...fromTo(z.nullable(memberSchema)) }),
  z.object({ kind: z.literal('phase'), ...fromTo(z.nullable(phaseSchema)) }),
]);

export const entrySchema = z.object({
  time: z.number(),
  text: z.string(),
  /** It is left out when the log is copied, as a secret roll is. */
  isSecret: z.optional(z.boolean()),
  /** The two members, if it is a blow. */
  blow: z.optional(z.object({ attacker: words, target: words })),
  /** The member who used a power. */
  caster: z.optional(words),
  /** The conditions that a power gave for a time, each with the phases of its first turn, which may be a short one. */
  timed: z.optional(z.array(z.object({ id: words, name: words, phases: points }))),
  changes: z.array(changeSchema),
});

export const partySchema = z.object({
  members: z.array(memberSchema).check(z.maxLength(PARTY_LIMITS.members)),
  groups: z.array(groupSchema),
  creatures: z.array(keptSchema).check(z.maxLength(PARTY_LIMITS.creatures)),
  phase: z.nullable(phaseSchema),
  /** In both lists, the next entry to undo or redo is the last. */
  log: z.array(entrySchema),
  undone: z.array(entrySchema),
});

export type Party = z.infer<typeof partySchema>;
export type Member = z.infer<typeof memberSchema>;
export type Group = z.infer<typeof groupSchema>;
export type KeptCreature = z.infer<typeof keptSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Entry = z.infer<typeof entrySchema>;

export const NO_PARTY: Party = { members: [], groups: [], creatures: [], phase: null, log: [], undone: [] };
