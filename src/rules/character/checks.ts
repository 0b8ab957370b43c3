import { capitalised } from '../../lib/text.ts';
import type { Attribute } from '../../schema/table.ts';
import { MANOEUVRES } from '../armour/balance.ts';
import { skillSavingThrow } from '../skills/saving-throw.ts';
import { changedScore, type StateEffects, stateEffects } from '../state/effects.ts';
import type { Circumstances, Roll, State } from '../state/roll.ts';
import { weaponRoll } from '../weapons/weapon.ts';
import type { Step } from '../working.ts';
import { hasWorkingSource } from './aftermath.ts';
import type { SkillKind } from './character.ts';
import { CHANNELLING } from './magic-and-piety.ts';
import type { Sheet } from './sheet.ts';
import type { SkillLine } from './skill-line.ts';
import { stateOf, withWeaponState } from './state.ts';
import type { WeaponLine } from './weapon-lines.ts';

/**
 * Something on a sheet that can be rolled. The `id` of an attribute is its code, and that of a weapon is its index in
 * `sheet.weapons`, or `throw:<index>`. A defence is `parry:<index>`, `block`, a manoeuvre such as `dodge`, or one in
 * the saddle such as `riding-dodge`. Any other has the id of its skill, spell, invocation or talent.
 */
export interface Subject {
  kind: 'skill' | 'attribute' | 'weapon' | 'defence' | 'spell' | 'invocation' | 'talent';
  id: string;
}

/** A subject with its name and its number before the character's state, which is null if it has no saving throw. */
interface PlainCheck extends Subject {
  label: string;
  target: number | null;
  /** The skill that a 2 or a 12 affects. */
  skill?: SkillLine | undefined;
  /** The weapon that attacks or parries. */
  weapon?: WeaponLine;
  /** The numbers of this use of the weapon: its own, or those of its throw. */
  used?: WeaponLine;
  steps: Step[];
}

/** A row of the sheet. Its `target` is the number to roll at or under, with what the character's state does to it. */
export interface Check extends PlainCheck {
  /** The number before those changes. */
  base: number | null;
  state: State[];
  roll: Roll;
  effects: StateEffects;
}

const SUBJECT_KINDS: Record<SkillKind, Subject['kind']> = {
  skills: 'skill',
  spells: 'spell',
  invocations: 'invocation',
  talents: 'talent',
};

function skillCheck(skill: SkillLine): PlainCheck {
  const { learnable, sst, steps } = skill;
  return { kind: SUBJECT_KINDS[learnable.kind], id: learnable.id, label: learnable.name, target: sst, skill, steps };
}

/** The attack with each weapon, its throw if that takes another skill, and its parry if it can parry. */
function weaponChecks({ weapons }: Sheet): PlainCheck[] {
  return weapons.flatMap((line, index): PlainCheck[] => {
    const { weapon, sst, parry, thrown } = line;
    const check = (
      kind: Subject['kind'],
      id: string,
      label: string,
      target: number | null,
      used = line,
    ): PlainCheck => {
      const { skill, steps } = used;
      return { kind, id, label, target, skill, weapon: line, used, steps: [...(skill?.steps ?? []), ...steps] };
    };
    return [
      check('weapon', String(index), weapon.name, sst),
      ...(thrown ? [check('weapon', `throw:${index}`, `${weapon.name}, thrown`, thrown.sst, thrown)] : []),
      ...(parry === null ? [] : [check('defence', `parry:${index}`, `Parry with ${weapon.name}`, parry)]),
    ];
  });
}

/** The shield's block, and the four balance numbers on foot and, for someone with a level in Riding, in the saddle. */
function armourChecks({ armour: { value, steps }, skills }: Sheet): PlainCheck[] {
  const { shield, total } = value;
  const defence = (id: string, label: string, target: number): PlainCheck => ({
    kind: 'defence',
    id,
    label,
    target,
    steps,
  });
  const riding = skills.line('riding').level > 0 && total.riding;
  return [
    ...(shield ? [{ ...defence('block', 'Block with shield', shield.chance), steps: [] }] : []),
    ...MANOEUVRES.map((name) => defence(name, capitalised(name), total.onFoot[name])),
    ...(riding
      ? MANOEUVRES.map((name) => defence(`riding-${name}`, `${capitalised(name)}, riding`, riding[name]))
      : []),
  ];
}

function rollOf(sheet: Sheet, { kind, id, skill, weapon }: PlainCheck): Roll {
  if (weapon) return weaponRoll(weapon.weapon, weapon.grip, skill?.learnable.attributes ?? []);
  if (kind === 'attribute') return { kind, attributes: [id as Attribute] };
  if (!skill) return { kind, id: id === 'block' ? id : undefined };
  const { attributes, trainedOnly } = skill.learnable;
  const roll = { kind, id, attributes, level: trainedOnly ? skill.level : undefined };
  if (kind === 'invocation') return { ...roll, ritual: { held: sheet.character.play.ritualPoints } };
  if (kind !== 'spell') return roll;
  const source = hasWorkingSource(sheet) ? { left: null } : undefined;
  return { ...roll, channelling: sheet.skills.line(CHANNELLING).level, source };
}

function withState(sheet: Sheet, check: PlainCheck, facts: State[], circumstances?: Circumstances): Check {
  const { kind, id, skill, weapon, target: base } = check;
  const state = withWeaponState(facts, sheet, weapon);
  const roll = rollOf(sheet, check);
  const effects = stateEffects(state, roll, circumstances);
  const scoreOf = (code: Attribute): number => changedScore(effects, code, sheet.attributes.scores[code]);
  function target(): number | null {
    if (base === null || effects.changes.length === 0) return base;
    if (kind === 'attribute') return scoreOf(id as Attribute);
    // A parry moves with its skill's saving throw.
    const sst = skill ? skillSavingThrow(skill.level, skill.learnable.attributes.map(scoreOf)).value : 0;
    return base + sst - (skill?.sst ?? 0);
  }
  return { ...check, base, target: target(), state, roll, effects };
}

/** The check of any skill or power, even one that the sheet does not list. */
export function checkOfSkill(sheet: Sheet, id: string, state = stateOf(sheet)): Check {
  return withState(sheet, skillCheck(sheet.skills.line(id)), state);
}

/** Everything that the character can roll. */
export function checksOf(sheet: Sheet, state = stateOf(sheet), circumstances?: Circumstances): Check[] {
  const { book, attributes, skills } = sheet;
  return [
    ...weaponChecks(sheet),
    ...armourChecks(sheet),
    ...skills.lines.map(skillCheck),
    ...book.attributes.map(
      ({ code, name }): PlainCheck => ({
        kind: 'attribute',
        id: code,
        label: name,
        target: attributes.scores[code],
        steps: [],
      }),
    ),
  ].map((check) => withState(sheet, check, state, circumstances));
}

/** Returns undefined if the character no longer has the subject, as after an undo. */
export function checkFor(sheet: Sheet, { kind, id }: Subject): Check | undefined {
  return checksOf(sheet).find((check) => check.kind === kind && check.id === id);
}
