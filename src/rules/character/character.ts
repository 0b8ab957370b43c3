import type { AdvancementColumn, MasteryColumn } from '../../schema/guide/entries.ts';
import type { Attribute } from '../../schema/table.ts';
import { type Outfit, UNARMOURED } from '../armour/outfit.ts';
import type { Purchase } from '../shop/shop.ts';
import { ATTRIBUTE_SCORES } from '../skills/saving-throw.ts';
import type { Grip } from '../weapons/damage.ts';
import type { Make } from '../weapons/weapon.ts';
import type { Rulebook } from './rulebook.ts';

export const LOOKS = ['height', 'weight', 'hair', 'eyes', 'complexion', 'build', 'birthdate', 'birthplace'] as const;
export const OUTLOOKS = ['religion', 'wealth', 'fame', 'power', 'honour', 'courage'] as const;
export const STORIES = ['history', 'ailments', 'notes'] as const;
export const SOURCES = ['secret', 'place', 'object', 'familiar', 'rod'] as const;

export type NoteKey = (typeof LOOKS | typeof OUTLOOKS | typeof STORIES)[number];
export type Scores = Record<Attribute, number>;

/** Skill points, by the id of a skill, spell, invocation or talent. */
export type Points = Record<string, number>;

export const SKILL_KINDS = ['skills', 'spells', 'invocations', 'talents'] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];

/** A skill, spell, invocation or talent that the player adds. If it has no attributes, it has no saving throw. */
export interface CustomSkill {
  id: string;
  name: string;
  kind: SkillKind;
  column: AdvancementColumn;
  mastery: MasteryColumn;
  attributes: Attribute[];
}

export interface CarriedWeapon extends Make {
  weapon: string;
  /** The grip that the player has set. Without one, the sheet chooses. */
  grip?: Grip | undefined;
  /** It is left out when there is one. */
  quantity?: number | undefined;
}

/** What was paid for some of a character's weapons, equipment or armour. */
export interface Receipt {
  /** What it is for, as `holdingsOf` names it. */
  item: string;
  quantity: number;
  /** Copper pieces for each, which is 0 for what was found. */
  paid: number;
  /** Marks armour that is carried and not worn. Only its receipt lists it. */
  stowed?: true;
  /** The hits that a stowed shield has lost. */
  lost?: number;
}

/** A passing state in the player's own words, such as "Poisoned". */
export interface Condition {
  name: string;
  /** The turns that it has left. Without them, it lasts until it is removed. */
  turns?: number;
}

export const REST_UNITS = ['turns', 'hours', 'days'] as const;

/** Rest that a character must still take, and the name of what caused it. */
export interface OwedRest {
  cause: string;
  amount: number;
  unit: (typeof REST_UNITS)[number];
}

/** What has happened to a source of power. */
export interface SourceState {
  /** The hours until it can be used again, as after it is overdrawn. */
  shutHours?: number | undefined;
  isDestroyed?: boolean;
  /** The objects that were destroyed before this one, each of which leaves the next weaker. */
  objectsLost?: number;
  /** Its owner is far from it, which matters for a rod. */
  isFar?: boolean;
}

/** Something carried that the price list does not have, in the player's own words. */
export interface Loot {
  name: string;
  quantity: number;
}

/** What has happened since character generation. */
export interface Play {
  /** Damage and spending are stored as points lost, so that they stay right when a maximum changes. */
  lost: Record<'edp' | 'bdp' | 'wdp' | 'power' | 'shield', number>;
  ritualPoints: number;
  /** Copper pieces gained, less those spent on anything that the sheet does not list. */
  money: number;
  /** Skill points awarded to spend freely, in all, and where they went. */
  awarded: number;
  improved: Points;
  /** Points that one skill gained or lost by itself: on a 2 or a 12, by training or by neglect. */
  practised: Points;
  attributes: Partial<Scores>;
  resistance: number;
  loot: Loot[];
  conditions: Condition[];
  /** The ids of the gamemaster's awards that have been taken, so that none is taken twice. */
  acceptedAwards: string[];
  source?: SourceState | undefined;
  restOwed?: OwedRest[] | undefined;
  /** The hours spent in prayer today, which the book limits. */
  hoursPrayed?: number | undefined;
}

/** The parts of a character that use entries which this site lacks, such as those of another group's house. */
export interface Absent
  extends Pick<Character, 'deity' | 'bought' | 'weapons' | 'basket'>,
    Pick<Play, 'improved' | 'practised'> {
  /** The ids of all those entries. */
  ids: string[];
}

/** A player's choices, rolls and payments. All else is worked out from them by `sheetOf`. */
export interface Character {
  /** The same in every file and link of one character, however it changes. It is null until storage gives it one. */
  identity: string | null;
  name: string;
  gender: string;
  race: string;
  livelihood: string | null;
  notes: Partial<Record<NoteKey, string>>;
  /** What the dice showed, before any modifier, by the die's key. */
  rolls: Record<string, number>;
  /** The skill chosen for a die that gives a choice, by the die's key. */
  picks: Record<string, string>;
  yearsAdded: number;
  /** The scores as the player assigned them, before a physical trait changes any. */
  attributes: Scores;
  /** A chosen primary colour, which replaces the rolled one. */
  colour: string | null;
  /** Whether the character is now a member of the Circle of Magic. */
  circle: boolean;
  source: (typeof SOURCES)[number] | null;
  deity: string | null;
  /** The skill points spent at character generation. A skill with 0 points is listed at level 0. */
  bought: Points;
  custom: CustomSkill[];
  outfit: Outfit;
  weapons: CarriedWeapon[];
  basket: Purchase[];
  /** Gear that has no receipt yet counts at today's price, and is given one when it is saved. */
  receipts: Receipt[];
  /** The copper pieces that the roll for money gave. Until this is recorded, today's rules give it. */
  startingMoney?: number | undefined;
  /**
   * The ids of the broken rules that the gamemaster allows, `unrolled:<die>` for a die that may be left, and
   * `in-play:circle` if `circle` was the opposite at character generation.
   */
  allowed: string[];
  play: Play;
  /** This is never stored. Saving puts each part back in its own field. */
  absent?: Absent;
}

export function blankCharacter(book: Pick<Rulebook, 'attributes'>): Character {
  return {
    identity: null,
    name: '',
    gender: '',
    race: 'human',
    livelihood: null,
    notes: {},
    rolls: {},
    picks: {},
    yearsAdded: 0,
    attributes: Object.fromEntries(book.attributes.map(({ code }) => [code, ATTRIBUTE_SCORES.average])) as Scores,
    colour: null,
    circle: false,
    source: null,
    deity: null,
    bought: {},
    custom: [],
    outfit: UNARMOURED,
    weapons: [],
    basket: [],
    receipts: [],
    allowed: [],
    play: {
      lost: { edp: 0, bdp: 0, wdp: 0, power: 0, shield: 0 },
      ritualPoints: 0,
      money: 0,
      awarded: 0,
      improved: {},
      practised: {},
      attributes: {},
      resistance: 0,
      loot: [],
      conditions: [],
      acceptedAwards: [],
    },
  };
}
