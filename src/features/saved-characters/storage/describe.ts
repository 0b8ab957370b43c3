import { capitalised, counted, formatNumber } from '../../../lib/text.ts';
import type { Character, NoteKey, Points } from '../../../rules/character/character.ts';
import { belongingsOf } from '../../../rules/character/gear.ts';
import { wareItem } from '../../../rules/character/holdings.ts';
import { type Pool, poolsOf } from '../../../rules/character/play.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { type Sheet, sheetOf } from '../../../rules/character/sheet.ts';
import { membershipOf, withMembership } from '../../../rules/character/standing.ts';
import { GRIP_NAMES } from '../../../rules/weapons/damage.ts';
import { POOL_NAMES } from '../wording.ts';

type Describer = (before: Sheet, after: Sheet) => string[];
type Value = string | number | null | undefined;

const MOST_PHRASES = 3;

function nameIn(rows: readonly { id: string; name: string }[], id: string | null): string | null {
  return rows.find((row) => row.id === id)?.name ?? id;
}

function studyName(before: Sheet, after: Sheet, id: string): string {
  return nameIn([...after.book.learnables, ...after.character.custom, ...before.character.custom], id) ?? id;
}

function changedKeys<Key extends string>(...[a, b]: Partial<Record<Key, unknown>>[]): Key[] {
  return (Object.keys({ ...a, ...b }) as Key[]).filter((key) => a?.[key] !== b?.[key]);
}

/** "Endurance 24 to 19", or nothing if the two are the same. */
function fromTo(label: string, before: Value, after: Value): string[] {
  const [from, to] = [before, after].map((value) => (typeof value === 'number' ? formatNumber(value) : value || ''));
  if (from === to) return [];
  if (!to) return [`${label} cleared`];
  return [from ? `${label} ${from} to ${to}` : `${label} set to ${to}`];
}

function field(label: string, read: (character: Character, book: Rulebook) => Value): Describer {
  return (before, after) => fromTo(label, read(before.character, before.book), read(after.character, after.book));
}

/** Compares lists of named things by how many of each there are. */
function countChanges(gained: string, lost: string, list: (sheet: Sheet) => [Value, count?: number][]): Describer {
  return (before, after) => {
    const gains = new Map<Value, number>();
    for (const [name, count = 1] of list(after)) gains.set(name, (gains.get(name) ?? 0) + count);
    for (const [name, count = 1] of list(before)) gains.set(name, (gains.get(name) ?? 0) - count);
    return [...gains].flatMap(([name, by]) =>
      by === 0 ? [] : `${by > 0 ? gained : lost} ${Math.abs(by) > 1 ? `${Math.abs(by)} × ` : ''}${name}`,
    );
  };
}

const pools: Describer = (before, after) => {
  const setIn = ({ character: { play } }: Sheet): Record<Pool['id'], number> => ({
    ...play.lost,
    ritual: play.ritualPoints,
    money: play.money,
  });
  return changedKeys(setIn(before), setIn(after)).flatMap((id) => {
    const [from, to] = [before, after].map((sheet) => poolsOf(sheet).find((pool) => pool.id === id)?.now);
    return fromTo(POOL_NAMES[id], from, to);
  });
};

const dice: Describer = (before, after) => {
  const label = (key: string): string => [...after.dice, ...before.dice].find((die) => die.key === key)?.label ?? key;
  const [old, now] = [before.character, after.character];
  const rolled = changedKeys(old.rolls, now.rolls);
  const picked = ({ picks }: Character, key: string): Value => picks[key] && studyName(before, after, picks[key]);
  return [
    ...(rolled.length > MOST_PHRASES
      ? [`${rolled.length} dice ${rolled.some((key) => key in now.rolls) ? 'rolled' : 'cleared'}`]
      : rolled.flatMap((key) => fromTo(`${label(key)} roll`, old.rolls[key], now.rolls[key]))),
    ...changedKeys(old.picks, now.picks).flatMap((key) => fromTo(label(key), picked(old, key), picked(now, key))),
  ];
};

const skills: Describer = (before, after) => {
  const pointsIn = ({ character: { bought, play } }: Sheet): Points[] => [bought, play.improved, play.practised];
  const ids = new Set(pointsIn(before).flatMap((points, at) => changedKeys(points, pointsIn(after)[at] ?? {})));
  return [...ids].flatMap((id) => {
    const name = studyName(before, after, id);
    const [was, is] = [before, after].map((sheet) => pointsIn(sheet).some((points) => id in points));
    if (!was && id in after.character.bought) return `Bought ${name}`;
    if (!is && id in before.character.bought) return `Removed ${name}`;
    if (id.startsWith('custom:') && was !== is) return `Changed ${name}`;
    const [from, to] = [before.skills.line(id), after.skills.line(id)];
    if (from.points === to.points && was !== is) return `${is ? 'Took up' : 'Gave up'} ${name}`;
    return from.level === to.level
      ? fromTo(`${name} points`, from.points, to.points)
      : fromTo(`${name} level`, from.level, to.level);
  });
};

const attributes: Describer = ({ character: old }, { character: now, book }) =>
  book.attributes.flatMap(({ code, name }) => [
    ...fromTo(name, old.attributes[code], now.attributes[code]),
    ...fromTo(`${name} gained in play`, old.play.attributes[code] ?? 0, now.play.attributes[code] ?? 0),
  ]);

/** The details of weapons and purchases that stay in their lists. */
const gearDetails: Describer = ({ character: old }, { character: now, book }) => [
  ...now.weapons.flatMap((is, at) => {
    const was = old.weapons[at];
    if (old.weapons.length !== now.weapons.length || was?.weapon !== is.weapon) return [];
    const name = nameIn(book.weapons, is.weapon);
    return [
      ...fromTo(`${name} grip`, was.grip && GRIP_NAMES[was.grip], is.grip && GRIP_NAMES[is.grip]),
      ...fromTo(`${name} quality`, was.quality, is.quality),
      ...fromTo(`${name} metal`, was.metal, is.metal),
      ...(was.silver === is.silver ? [] : [`${name} ${is.silver ? 'now' : 'no longer'} silver`]),
    ];
  }),
  ...now.basket.flatMap((is, at) => {
    const was = old.basket[at];
    const isSame = old.basket.length === now.basket.length && was?.ware === is.ware && was.quantity === is.quantity;
    return isSame && wareItem(was) !== wareItem(is) ? `New terms for ${nameIn(book.shop.items, is.ware)}` : [];
  }),
];

const notes: Describer = (before, after) =>
  changedKeys<NoteKey>(before.character.notes, after.character.notes).map((key) => `Edited ${key}`);

const circle: Describer = (before, after) => {
  const [was, is] = [membershipOf(before.character), membershipOf(after.character)];
  if (was.now !== is.now) return [`${is.now ? 'Joined' : 'Left'} the Circle of Magic`];
  if (was.atStart === is.atStart) return [];
  return [is.atStart ? 'In the Circle of Magic from the start' : 'Outside the Circle of Magic at the start'];
};

const allowed: Describer = (before, after) => {
  // `allowed` also records joining or leaving the Circle in play, which is no exception to a rule.
  const exceptions = ({ character }: Sheet): number =>
    withMembership(character, { now: true, atStart: true }).allowed.length;
  const gain = exceptions(after) - exceptions(before);
  return gain === 0 ? [] : [gain > 0 ? 'Allowed an exception to the rules' : 'Withdrew an exception to the rules'];
};

/** A description lists its phrases in this order. */
const DESCRIBERS: Describer[] = [
  countChanges('Accepted', 'Gave back', ({ character }) => [['an award', character.play.acceptedAwards.length]]),
  field('Name', ({ name }) => name && `“${name}”`),
  field('Gender', ({ gender }) => gender && `“${gender}”`),
  field('Race', ({ race }, book) => nameIn(book.races, race)),
  field('Livelihood', ({ livelihood }, book) => nameIn(book.livelihoods, livelihood)),
  dice,
  field('Years added', ({ yearsAdded }) => yearsAdded),
  attributes,
  field('Colour', ({ colour }) => colour),
  field('Deity', ({ deity }, book) => nameIn(book.deities, deity)),
  field('Source of power', ({ source }) => source),
  circle,
  countChanges('Made up', 'Dropped', ({ character }) => character.custom.map(({ name }) => [name])),
  skills,
  countChanges('Added', 'Removed', ({ book, character: { weapons, basket, play } }) => [
    ...weapons.map(({ weapon, quantity = 1 }): [Value, number] => [nameIn(book.weapons, weapon), quantity]),
    ...basket.map(({ ware, quantity }): [Value, number] => [nameIn(book.shop.items, ware), quantity]),
    ...play.loot.map(({ name, quantity }): [Value, number] => [name, quantity]),
  ]),
  gearDetails,
  countChanges('Put on', 'Took off', ({ book: { armourTables }, character: { outfit } }) => [
    ...outfit.garments.map(({ garment }): [Value] => [nameIn(armourTables.garments, garment)]),
    ...outfit.layers.map(({ material }): [Value] => [nameIn(armourTables.materials, material)]),
  ]),
  field('Helmet', ({ outfit }) => outfit.helmet),
  field('Shield', ({ outfit }, book) => nameIn(book.armourTables.shields, outfit.shield)),
  pools,
  countChanges('Now', 'No longer', ({ character }) => character.play.conditions.map(({ name }) => [`“${name}”`])),
  field('Skill points awarded', ({ play }) => play.awarded),
  field('Magic resistance gained in play', ({ play }) => play.resistance),
  countChanges('Added', 'Removed', ({ character }) => character.absent?.ids.map((id): [Value] => [id]) ?? []),
  notes,
  allowed,
];

/** What usually follows from one of those changes, as money does from a purchase. */
const SIDE_EFFECTS: Describer[] = [
  (before, after) => fromTo(POOL_NAMES.money, before.funds.left, after.funds.left),
  countChanges('Now carrying', 'No longer carrying', (sheet) =>
    belongingsOf(sheet).flatMap(({ list, name, quantity }): [Value, number][] =>
      list === 'receipts' ? [[name, quantity]] : [],
    ),
  ),
  countChanges('Now', 'No longer', ({ character: { play } }) =>
    [
      ...play.conditions.map(({ name, turns }) => turns && `“${name}” for ${counted(turns, 'turn')}`),
      ...(play.restOwed ?? []).map(({ cause, amount, unit }) => `owing rest for ${cause} (${unit}: ${amount})`),
      play.source?.isDestroyed && 'with a destroyed source of power',
      play.source?.isFar && 'far from the source of power',
    ].flatMap((state): [Value][] => (state ? [[state]] : [])),
  ),
  field('Hours until the source of power opens', ({ play }) => play.source?.shutHours ?? 0),
  field('Hours of prayer today', ({ play }) => play.hoursPrayed ?? 0),
];

function phrasesOf(book: Rulebook, before: Character, after: Character): [changes: string[], sideEffects: string[]] {
  const sheets = [sheetOf(book, before), sheetOf(book, after)] as const;
  const from = (describers: Describer[]): string[] => describers.flatMap((each) => each(...sheets)).map(capitalised);
  const changes = from(DESCRIBERS);
  const sideEffects = from(SIDE_EFFECTS).filter((phrase) => !changes.includes(phrase));
  if (changes.length + sideEffects.length > 0) return [changes, sideEffects];
  // What is left is a detail of something that stays, such as the side on which a garment is worn.
  const parts = {
    weapons: 'a weapon',
    basket: 'a purchase',
    outfit: 'the armour',
    receipts: 'what was paid',
    custom: 'a skill of your own',
  };
  const part = (Object.keys(parts) as (keyof typeof parts)[]).find(
    (key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  return [[`Changed ${part ? parts[part] : 'a detail'}`], []];
}

/** Every difference between two states of a character, in phrases. */
export function changesBetween(book: Rulebook, before: Character, after: Character): string[] {
  return phrasesOf(book, before, after).flat();
}

/** Puts the difference between two states of a character into a few words. */
export function describeChange(book: Rulebook, before: Character, after: Character): string {
  const [changes, sideEffects] = phrasesOf(book, before, after);
  const phrases = changes.length > 0 ? changes : sideEffects;
  if (phrases.length <= MOST_PHRASES) return phrases.join('; ');
  return `${phrases.slice(0, MOST_PHRASES - 1).join('; ')}; and ${phrases.length - MOST_PHRASES + 1} more`;
}
