// A creature's header, which holds the numbers that the tracker's form asks for.
import { z } from 'zod';
import { DAMAGE_KINDS, type Rdv } from '../../../rules/armour/tables.ts';
import { MAX_SST } from '../../../rules/skills/saving-throw.ts';
import { named, table } from '../../../schema/table.ts';
import { plainValue } from '../typing.build.ts';
import type { ReadRows } from './header.build.ts';
import { badValue, ENTRY_LIMITS, type Parse } from './header.build.ts';
import { choice, whole, yesOrNo } from './values.build.ts';

/** The most that the tracker can store. */
export const CREATURE_LIMITS = { attacks: 2, number: 9999, score: 99 };

const kind = z.enum(DAMAGE_KINDS);
const optional = z.int().nullable();

export const creatureTable = table('Creatures', {
  ...named,
  edp: z.int(),
  bdp: z.int(),
  wdp: optional,
  mr: z.int(),
  isImmune: z.boolean().describe('It has no magic affinity.'),
  observation: z.int(),
  attacks: z.array(z.strictObject({ name: z.string(), target: z.int(), dv: z.int(), kind, isMissile: z.boolean() })),
  parry: optional,
  dodge: optional,
  rdv: z.record(kind, z.int()).describe('Its armour, which is the same at every location.'),
  movement: optional,
  dexterity: optional,
  feet: optional.describe('How far it goes in one move.'),
});

export type CreatureRow = z.infer<typeof creatureTable.row>;

const amount = whole(0, CREATURE_LIMITS.number);
const points = whole(1, CREATURE_LIMITS.number);
const score = whole(0, CREATURE_LIMITS.score);

const ATTACK = /^(.+?)[ ,]+([-+]?[\d.]+)[ ,]+DV ?([^ ,]+)[ ,]+([a-z]+)([ ,]+\(?missile\)?)?\.?$/i;

const attack: Parse<CreatureRow['attacks'][number]> = (text) => {
  const [, name, target = '', dv = '', type = '', missile] = ATTACK.exec(plainValue(text)) ?? [];
  if (!name || /\bDV\b/.test(name)) {
    const repair = 'Give each a line of its own, like "Claw 7, DV 10 edge" or "Spit 6, DV 4 impact, missile"';
    throw badValue(text, 'is not an attack', repair);
  }
  if (name.length > ENTRY_LIMITS.name) throw badValue(name, `is over ${ENTRY_LIMITS.name} characters`, 'Shorten it');
  const numbers = { target: whole(0, MAX_SST)(target), dv: amount(dv) };
  return { name, ...numbers, kind: choice(DAMAGE_KINDS)(type), isMissile: missile !== undefined };
};

export const creature: ReadRows = (header) => {
  const { immune } = header.read({ immune: { spellings: ['no-magic-affinity', 'is-immune'], parse: yesOrNo } }) ?? {};
  const given = header.read({
    endurance: { example: '24', spellings: ['edp'], parse: points },
    body: { example: '70', spellings: ['bdp'], parse: points },
    willpower: { spellings: ['wdp'], parse: points },
    observation: { example: '6', spellings: ['obs'], parse: score },
    mr: { ...(!immune && { example: '15' }), spellings: ['magic-resistance'], parse: amount },
    attacks: { separator: /;/, spellings: ['attack'], parse: attack },
    parry: { parse: score },
    dodge: { parse: score },
    armour: { spellings: ['armor', 'rdv'], parse: amount },
    impact: { spellings: ['armour-impact'], parse: amount },
    edge: { spellings: ['armour-edge'], parse: amount },
    puncture: { spellings: ['armour-puncture'], parse: amount },
    movement: { spellings: ['movement-number'], parse: score },
    feet: { spellings: ['feet-in-a-move'], parse: amount },
    dexterity: { spellings: ['dex'], parse: score },
  });
  if (!given) return undefined;
  const { attacks, observation, mr = 0, armour = 0, parry = null, dodge = null } = given;
  const { willpower: wdp = null, movement = null, feet = null, dexterity = null } = given;
  if (immune && mr > 0) return header.refuse('mr', 'A creature with no magic affinity has no mr.', 'Remove one.');
  if (attacks.length > CREATURE_LIMITS.attacks) {
    const repair = `Keep ${CREATURE_LIMITS.attacks}, and describe the others under the header.`;
    return header.refuse('attacks', `attacks: It lists ${attacks.length}, which the tracker cannot hold.`, repair);
  }
  const rdv = Object.fromEntries(DAMAGE_KINDS.map((each) => [each, given[each] ?? armour])) as Rdv;
  const pools = { edp: given.endurance, bdp: given.body, wdp };
  const moves = { movement, dexterity, feet };
  return { creatures: { ...pools, mr, isImmune: immune ?? false, observation, attacks, parry, dodge, rdv, ...moves } };
};
