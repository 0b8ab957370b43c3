// What is known at the moment of a roll, as plain data that a sheet, a snapshot and a link can all hold.
import type { Attribute } from '../../schema/table.ts';
import type { Step } from '../working.ts';

/** The facts about a character that bear on a roll. They are the values of the query key `state`. */
export const STATES = [
  'dead',
  'unconscious',
  'helpless',
  'paralysed',
  'powerless',
  'halved-attributes',
  'halved-saves',
  'owes-rest',
  'closed-helm',
  'metal-armour',
  'overloaded',
  'shield',
  'metal-shield',
  'destroyed-shield',
  'armed',
  'broken-weapon',
  'no-source',
  'shut-source',
  'object-source',
  'familiar-source',
  'no-piety',
  'past-piety',
  'prayed-out',
  'night-sight',
  'cold-blooded',
] as const;
export type State = (typeof STATES)[number];

/** What is to be rolled. A number that is null or left out is not known, and forbids nothing. */
export interface Roll {
  kind: 'skill' | 'attribute' | 'weapon' | 'defence' | 'spell' | 'invocation' | 'talent' | 'divine-aid';
  /** The id of its skill, power or weapon, or `block` for a shield's block. */
  id?: string | undefined;
  /** The attributes that its number, or a weapon's damage, is worked out from. */
  attributes?: readonly Attribute[] | undefined;
  /** Its skill level, if it cannot be tried at level 0. */
  level?: number | undefined;
  channelling?: number | null;
  /** For a spell that draws on a source of power: the points that the source has left. */
  source?: { left: number | null } | undefined;
  /** The ritual points held, and the least that it can cost. */
  ritual?: { held: number | null; cost?: number } | undefined;
  isWeaponTwoHanded?: boolean | undefined;
  /** The distance to the target, and a missile's maximum range. A blow in the hand has no maximum. */
  range?: { feet: number | null; maximum: number | undefined } | undefined;
}

/** What a character's file cannot know, and the player sets for one roll. */
export interface Circumstances {
  /** It is night, outdoors, with no artificial light. */
  night?: boolean;
  /** Perception is used to listen. */
  hearing?: boolean;
  /** One of `TEMPERATURES`, or `freezing`. */
  temperature?: string;
}

/** A rule that bears on a roll. `label` says so in two or three words, for a headline or a row. */
export interface Effect extends Step {
  label: string;
}
