// What improving a skill in play costs and buys, and how a new one is learnt.
import { counted, formatNumber } from '../../lib/text.ts';
import type { SkillKind } from './character.ts';
import { checkOfSkill, checksOf } from './checks.ts';
import { PIETY } from './magic-and-piety.ts';
import type { Learnable, Rulebook } from './rulebook.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { pointsIn, withPoints } from './skill-points.ts';

/** A power's number to roll and its other figures in words, such as "range 160 feet". */
export type MeasurePower = (sheet: Sheet, id: string) => { target: number; measures: string[] } | undefined;

export interface NextLevel {
  points: number;
  /** What would change, in words. The first is about the roll, unless only other parts of the sheet change. */
  gains: string[];
}

/** Everything outside a skill's own roll that a level of some skill can change, in words. */
function figuresOf(sheet: Sheet): string[] {
  const { magic, devotion, weapons, skills } = sheet;
  const rank = magic.rank.value;
  const defences = checksOf(sheet).filter(({ kind, target }) => kind === 'defence' && target !== null);
  return [
    rank ? `highest spell level ${rank.maxLevel ?? 'unlimited'}` : [],
    magic.power ? `${magic.power.value} power points` : [],
    devotion.rank.value ? `rank of ${devotion.rank.value}` : [],
    skills.line(PIETY).level > 0
      ? [counted(devotion.invocations.value, 'invocation'), `up to ${devotion.ritualPoints.value} ritual points`]
      : [],
    defences.map(({ label, target }) => `${label.toLowerCase().replaceAll(',', '')} ${formatNumber(target ?? 0)}`),
    [...weapons, ...weapons.flatMap(({ thrown }) => thrown ?? [])].flatMap(({ weapon, damage }) =>
      damage.length > 0 ? `${weapon.name} damage up to ${formatNumber(Math.max(...damage.map(({ dv }) => dv)))}` : [],
    ),
    `encumbrance up to ${sheet.armour.value.maximum}`,
  ].flat();
}

const added = (before: string[] = [], after: string[] = []): string[] =>
  [...new Set(after)].filter((figure) => !before.includes(figure));

/** Works the whole sheet out again with a skill one level higher, and compares the two. */
export function nextLevel(sheet: Sheet, id: string, measurePower?: MeasurePower): NextLevel {
  const { book, character } = sheet;
  const points = sheet.skills.line(id).short;
  const raised = sheetOf(book, withPoints(character, 'practised', id, pointsIn(character, 'practised', id) + points));
  const [before, after] = [sheet, raised].map((each) => measurePower?.(each, id));
  const [from, to = null] = [before ?? checkOfSkill(sheet, id), after ?? checkOfSkill(raised, id)].map(
    ({ target }) => target,
  );
  const elsewhere = added(figuresOf(sheet), figuresOf(raised));
  const unchanged = elsewhere.length > 0 ? [] : [to === null ? 'no roll' : 'roll unchanged'];
  const roll = to !== null && to !== from ? [`roll ${formatNumber(to)} or less`] : unchanged;
  return { points, gains: [...roll, ...added(before?.measures, after?.measures), ...elsewhere] };
}

const TEACHERS: Record<SkillKind, string> = {
  skills: 'a teacher',
  spells: 'a guild master',
  invocations: 'a priest',
  talents: 'a psionic master',
};

/** How something is learnt in play. What cannot be tried at level 0 must be taught, for a weekly fee. */
export function howLearnt({ tables }: Rulebook, { kind, column, trainedOnly }: Learnable): string {
  if (!trainedOnly) return 'learnt by trying it';
  const fee = tables['training-cost'].find((row) => row.column === column)?.cost.printed;
  return `needs ${TEACHERS[kind]}${fee ? `, at ${fee} a week` : ''}`;
}
