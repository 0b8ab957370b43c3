import type { Query } from '../../lib/query/fields.ts';
import type { Subject } from '../../lib/query/store.ts';

/** What other pages need of the active character. It is a cache: any page can make it again from the record. */
export interface Snapshot {
  id: string;
  name: string;
  /** The fingerprint of the build that made it. */
  fingerprint: string;
  attributes: Query;
  /** By the id of each skill, spell, invocation and talent that has points. `spare` are those past its level. */
  skills: Record<string, { level: number; spare: number }>;
  /** The spells of the primary colour. */
  primary: string[];
  /** Whether it belongs to the Circle of Magic. */
  circle: boolean;
  /** By weapon: its skill level, and the grip, make and state of one that is carried. */
  weapons: Record<string, Query>;
  mainWeapon: string | undefined;
  /** The Martial Arts level that its armour lets it use. */
  martialArts: number;
  /** What it wears and how well it carries it, as a query. */
  armour: Query;
  race: string | null;
  /** In copper pieces. */
  money: number | null | undefined;
  channelling: number;
  /** The points of its source of power. */
  power: { maximum: number; left: number } | null | undefined;
  /** Whether it has a source that can be drawn on now. */
  hasWorkingSource: boolean;
  /** The facts that bear on its rolls, as the key `state` lists them. */
  state: string;
  /** The names of what it owes rest for. */
  restOwedFor: string[];
  piety: number;
  ritualPoints: number;
  religionSize: string | undefined;
  /** The site paths of the entries that the character knows. */
  known: string[];
}

type Values = Record<string, string | number | boolean | null | undefined>;

/**
 * What a calculator's `fill.ts` exports: the inputs that the active character gives it, by query key. A key that only
 * some characters give is listed as undefined, so that it leaves a shared link when its reader takes the link over.
 */
export type Fill = (character: Snapshot, subject: Subject, link: Query) => Values;

/** Looks up text from a link, which may name something that every object inherits, such as `constructor`. */
export function lookUp<Value>(record: Record<string, Value>, key = ''): Value | undefined {
  const id = key.trim().toLowerCase();
  return Object.hasOwn(record, id) ? record[id] : undefined;
}
