// Which opponents can be asked for. The handbook has no opponents and no grades of experience, so the grades and their
// budgets are ours.

import { comparable, parseWhole, quoted } from '../../lib/query/link.ts';
import { itemsIn, type Reader } from '../../lib/query/reader.ts';
import { withBadge } from '../../schema/house.ts';
import { withPlay } from '../character/changes.ts';
import { blankCharacter, type Character } from '../character/character.ts';
import { CLERIC } from '../character/magic-and-piety.ts';
import type { Livelihood, Rulebook } from '../character/rulebook.ts';
import { type Sheet, sheetOf } from '../character/sheet.ts';
import { sum } from '../rounding.ts';
import { listed } from '../working.ts';
import type { HouseCreature } from './creature.ts';

/** The skill points and copper pieces that each grade has beyond those of a new character. */
export const EXPERIENCES = [
  { id: 'novice', name: 'Novice', points: 0, cp: 0 },
  { id: 'veteran', name: 'Veteran', points: 120, cp: 1500 },
  { id: 'elite', name: 'Elite', points: 300, cp: 6000 },
] as const;

export type Experience = (typeof EXPERIENCES)[number]['id'];

const budgets = EXPERIENCES.slice(1).map(({ id, points, cp }) => `${points} skill points and ${cp} cp for the ${id}`);

/** The label to show wherever an experience is chosen. */
export const EXPERIENCE_NOTE = `These grades are ours, not the handbook’s. A novice is a new character, and we add ${budgets.join(', and ')}.`;

/** The most opponents that are made at once. */
export const MAX_OPPONENTS = 30;

export interface OpponentGroup {
  livelihood: string;
  count: number;
  experience: Experience;
}

/** A number of one of a house's creatures. */
export interface CreatureGroup {
  creature: HouseCreature;
  count: number;
}

/** The rulebook, with any creatures that a house supplies. */
export type PartyTables = Rulebook & { creatures?: HouseCreature[] };
type Kinds = Pick<PartyTables, 'livelihoods' | 'creatures'>;

export const countOf = (groups: readonly { count: number }[]): number => sum(groups.map(({ count }) => count));

/** "Brigand/Highwayman" is "Brigand", and a house's livelihood loses its badge. */
export const shortName = ({ name }: Livelihood): string => name.replace(withBadge(''), '').replace(/\/.*/, '');

/** How the notes of every opponent that is made here begin. */
export const MADE_AS = 'Made as';

/** A character with no wounds, conditions or spent points. An opponent made here also loses what its rolls taught it. */
export function madeFresh({ book, character }: Sheet): Character {
  const { lost, conditions, practised } = blankCharacter(book).play;
  const { livelihood, notes, play } = character;
  const learnt = notes.notes?.startsWith(MADE_AS) && { practised };
  const whole = withPlay(character, { lost, conditions, source: undefined, restOwed: undefined, ...learnt });
  const most = sheetOf(book, whole).devotion.ritualPoints.value;
  return withPlay(whole, { ritualPoints: livelihood === CLERIC ? most : play.ritualPoints });
}

/** The first of "Wolf 1", "Wolf 2" and so on that is not taken. It is added to `taken`. */
export function nextName(kind: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(`${kind} ${number}`)) number++;
  const name = `${kind} ${number}`;
  taken.add(name);
  return name;
}

/** Reads `warrior`, `warrior:4` or `warrior:4:elite`, or `bog-hound:3`. It returns a message for text that is none of these. */
function parseGroup({ livelihoods, creatures = [] }: Kinds, text: string): OpponentGroup | CreatureGroup | string {
  const [name = '', number = '1', grade = EXPERIENCES[0].id, ...extra] = text.split(':');
  const livelihood = livelihoods.find((each) => [each.id, comparable(shortName(each))].includes(name));
  const creature = creatures.find(({ id }) => id === name);
  const count = parseWhole(number);
  const experience = EXPERIENCES.find(({ id }) => id === grade);
  if (extra.length > 0) return `${quoted(text)} has too many parts. Write it like warrior:4:veteran.`;
  if (!(count >= 1)) return `${quoted(number)} is not a number of opponents from 1 to ${MAX_OPPONENTS}.`;
  if (creature)
    return text.split(':').length > 2 ? `A creature has no experience. Write it like ${name}:3.` : { creature, count };
  const orCreature = creatures[0] ? `, or a creature, such as ${creatures[0].id}` : '';
  if (!livelihood) return `${quoted(name)} is not a livelihood, such as warrior or sorcerer${orCreature}.`;
  if (!experience)
    return `${quoted(grade)} is not an experience. There are ${listed(EXPERIENCES.map(({ id }) => id))}.`;
  return { livelihood: livelihood.id, count, experience: experience.id };
}

/** Reads the key `add`, such as `warrior:4,sorcerer:1:elite`. Any fault gives the field a message, and adds nobody. */
export function readOpponents(read: Reader, kinds: Kinds): (OpponentGroup | CreatureGroup)[] {
  const parsed = itemsIn(read.text('add', { label: 'Opponents', maxLength: 1000 })).map((text) =>
    parseGroup(kinds, text),
  );
  const groups = parsed.filter((each) => typeof each !== 'string');
  const total = countOf(groups);
  const tooMany = total > MAX_OPPONENTS && `Add at most ${MAX_OPPONENTS} opponents at once, not ${total}.`;
  const fault = parsed.find((each) => typeof each === 'string') ?? tooMany;
  if (!fault) return groups;
  read.reject('add', `${fault} Nobody is added.`);
  return [];
}
