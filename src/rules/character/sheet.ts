import type { Worked } from '../working.ts';
import { type Armour, armourOf } from './armour.ts';
import type { Character } from './character.ts';
import type { SheetContext } from './context.ts';
import { colourOf, type Faith, faithOf } from './faith.ts';
import { freeSkillsOf } from './free-skills.ts';
import { type Funds, fundsOf } from './funds.ts';
import { CHANNELLING, devotionOf, type MagicStatus, magicOf, PIETY, type PietyStatus } from './magic-and-piety.ts';
import { type Age, type Ancestry, ageOf, ancestryOf } from './race.ts';
import type { Livelihood, Rulebook } from './rulebook.ts';
import { type Attributes, attributesOf } from './scores.ts';
import { type Skills, skillsOf } from './skills.ts';
import { type SocialStanding, standingOf } from './standing.ts';
import { type Traits, traitsOf } from './traits.ts';
import { type Vitals, vitalsOf } from './vitals.ts';
import { type WeaponLine, weaponLinesOf } from './weapon-lines.ts';

export interface Sheet extends SheetContext {
  ancestry: Ancestry;
  age: Worked<Age>;
  traits: Traits;
  attributes: Attributes;
  vitals: Vitals;
  colour: string | null;
  faith: Faith;
  skills: Skills;
  magic: MagicStatus;
  devotion: PietyStatus;
  standing: Worked<SocialStanding>;
  armour: Armour;
  weapons: WeaponLine[];
  funds: Funds;
}

/** Works out everything about a character, finished or not, and lists each rule that it breaks. */
export function sheetOf(book: Rulebook, character: Character): Sheet {
  const context: SheetContext = { book, character, dice: [], violations: [], todo: [] };
  const ancestry = ancestryOf(context);
  const age = ageOf(context);
  const traits = traitsOf(context);
  const attributes = attributesOf(context, ancestry, traits);
  const { starting, scores } = attributes;
  const vitals = vitalsOf(context, ancestry, scores);
  const colour = colourOf(context);
  const faith = faithOf(context);
  const free = freeSkillsOf(context, ancestry, faith.deity, starting);
  const skills = skillsOf(context, { book, character, scores, free }, starting.LAB, age);
  const standing = standingOf(context, {
    education: starting.EDC,
    channelling: skills.line(CHANNELLING).startingLevel,
    piety: skills.line(PIETY).startingLevel,
  });
  const magic = magicOf(context, skills);
  const devotion = devotionOf(context, skills);
  const armour = armourOf(context, skills);
  const weapons = weaponLinesOf(context, { skills, strength: scores.STR, art: armour.art });
  const funds = fundsOf(context, standing, age.value);

  for (const { key, stage, label, total, again, optional } of context.dice) {
    const waived = optional || character.allowed.includes(`unrolled:${key}`);
    if (again || (total === undefined && !waived)) context.todo.push({ stage, text: `Roll “${label}”.` });
  }
  const person = { ancestry, age, traits, attributes, vitals, colour, faith, standing };
  return { ...context, ...person, skills, magic, devotion, armour, weapons, funds };
}

/** The broken rules that the gamemaster has not allowed. */
export function openViolations({ violations, character }: Sheet): Sheet['violations'] {
  return violations.filter(({ id }) => !character.allowed.includes(id));
}

export function livelihoodOf({ book, character }: Pick<Sheet, 'book' | 'character'>): Livelihood | undefined {
  return book.livelihoods.find(({ id }) => id === character.livelihood);
}
