import * as settings from '#settings';
import { byId } from '../../lib/by-id.ts';
import { counted } from '../../lib/text.ts';
import { grantedPoints } from '../deities.ts';
import { d6 } from '../dice/dice.ts';
import { D66 } from '../dice/faces.ts';
import type { Scores } from './character.ts';
import { requireRoll, type SheetContext } from './context.ts';
import type { Ancestry } from './race.ts';
import { type Deity, generationRule, type SkillGrant } from './rulebook.ts';

/** Points that the dice gave to one skill. */
export interface FreePoints {
  skill: string;
  source: string;
  points: number;
}

type FreeSkill = SkillGrant & { key: string; source: string };

const rule = generationRule('assigning-skills');
const TALENTS = 'psionic';
const PSIONIC = { roll: 12, giftedRoll: settings.giftedPsionicRoll, giftedScore: 10 };

const FOR_EVERYONE: FreeSkill[] = [
  { key: 'background:1', source: 'Background', group: 'general', dice: { ...D66, plus: 20 } },
  { key: 'background:2', source: 'Second background', group: 'general', dice: D66 },
  { key: 'occupation', source: 'Occupation', group: 'guild', dice: D66 },
  { key: 'free:climb-rope', source: 'Free', skill: 'climb-rope', dice: { ...D66, plus: 5 } },
  { key: 'free:draw-weapon', source: 'Free', skill: 'draw-weapon', dice: d6(4) },
  { key: 'free:moving-in-armour', source: 'Free', skill: 'moving-in-armour', dice: D66 },
];

function rollFreeSkill(context: SheetContext, free: FreeSkill): FreePoints[] {
  const { book, character } = context;
  const { key, source, dice } = free;
  const label = `${source}: ${'skill' in free ? byId(book.learnables, free.skill).name : `${free.group} skill`}`;
  const die = requireRoll(context, { key, stage: 'free', label, dice, rule });
  if ('group' in free) {
    const options = book.learnables.filter(({ group }) => group.toLowerCase() === free.group).map(({ id }) => id);
    die.pick = { group: free.group, options, chosen: options.find((id) => id === character.picks[key]) };
    if (!die.pick.chosen) context.todo.push({ stage: 'free', text: `Choose a skill for “${label}”.` });
  }
  if (die.total === undefined) return [];
  const points = grantedPoints(die.total);
  die.result = counted(points, 'point');
  const skill = 'skill' in free ? free.skill : die.pick?.chosen;
  return skill ? [{ skill, source, points }] : [];
}

function talentOf(context: SheetContext, { INT, WIL }: Scores): FreePoints[] {
  const needed = Math.max(INT, WIL) >= PSIONIC.giftedScore ? PSIONIC.giftedRoll : PSIONIC.roll;
  const label = `Psionic talent, on ${needed}${needed < PSIONIC.roll ? ' or more' : ''}`;
  const die = requireRoll(context, { key: 'psionic', stage: 'free', label, dice: d6(2), rule });
  if (die.total === undefined) return [];
  die.result = die.total >= needed ? 'A talent' : 'None';
  return die.total >= needed
    ? rollFreeSkill(context, { key: 'talent', source: 'Inborn', group: TALENTS, dice: D66 })
    : [];
}

/** The keys of the dice for a deity's grants: `loma:disease`, and `verge:combat:2` for a second of the same kind. */
export function grantKeysOf({ id, skillGrants }: Deity): string[] {
  const names = skillGrants.map((grant) => ('skill' in grant ? grant.skill : grant.group));
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((each) => each === name).length;
    return earlier > 0 ? `${id}:${name}:${earlier + 1}` : `${id}:${name}`;
  });
}

function grantsOf(deity: Deity): FreeSkill[] {
  const keys = grantKeysOf(deity);
  return deity.skillGrants.map((grant, at) => ({ ...grant, key: keys[at] ?? '', source: deity.name }));
}

/** The racial, background, occupation, free, religious and psionic skills, in the book's order. */
export function freeSkillsOf(
  context: SheetContext,
  ancestry: Ancestry,
  deity: Deity | undefined,
  scores: Scores,
): FreePoints[] {
  const racial = { source: ancestry.name, dice: D66 };
  const freeSkills: FreeSkill[] = [
    ...ancestry.skills.map((skill) => ({ ...racial, key: `race:${skill}`, skill })),
    ...ancestry.choices.map((group) => ({ ...racial, key: `race:${group}`, group })),
    ...FOR_EVERYONE,
    ...(deity ? grantsOf(deity) : []),
  ];
  return [...freeSkills.flatMap((free) => rollFreeSkill(context, free)), ...talentOf(context, scores)];
}
