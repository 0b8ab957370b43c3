import { pointsForLevel } from '../skills/advancement.ts';
import { withKey, withPlay } from './changes.ts';
import type { Character, CustomSkill } from './character.ts';
import type { Sheet } from './sheet.ts';
import type { SkillLine } from './skill-line.ts';

/** Where points come from: character generation, awards in play, or one skill's own use and training. */
export type Account = 'bought' | 'improved' | 'practised';

const ACCOUNTS: Account[] = ['bought', 'improved', 'practised'];

export function pointsIn(character: Character, account: Account, id: string): number {
  return (account === 'bought' ? character.bought : character.play[account])[id] ?? 0;
}

export function withPoints(character: Character, account: Account, id: string, points: number | undefined): Character {
  if (account === 'bought') return { ...character, bought: withKey(character.bought, id, points) };
  return withPlay(character, { [account]: withKey(character.play[account], id, points) });
}

/** Returns an account's points in a skill after a level up or down. Going up spends only what is left, if any is. */
export function pointsAfterStep(
  sheet: Sheet,
  account: 'bought' | 'improved',
  line: SkillLine,
  direction: 1 | -1,
): number {
  const held = pointsIn(sheet.character, account, line.learnable.id);
  const [points, level] = account === 'bought' ? [line.rolled + held, line.startingLevel] : [line.points, line.level];
  const needs = (target: number): number => pointsForLevel(line.costs, Math.max(0, target)) - points;
  if (direction < 0) return Math.max(0, held + (needs(level) || needs(level - 1)));
  const { left = 0 } = account === 'bought' ? sheet.skills.budget : sheet.skills.earned;
  return held + Math.min(needs(level + 1), left > 0 ? left : Number.POSITIVE_INFINITY);
}

export function withCustom(character: Character, skill: Omit<CustomSkill, 'id'>): Character {
  const highest = Math.max(0, ...character.custom.map(({ id }) => Number(id.split(':')[1])));
  return { ...character, custom: [...character.custom, { id: `custom:${highest + 1}`, ...skill }] };
}

/**
 * Takes back the points that a skill was given at character generation (`bought`) or since (`improved`), and leaves
 * the others. A custom skill goes with the last of its points.
 */
export function withoutSkill(character: Character, account: 'bought' | 'improved', id: string): Character {
  const accounts: Account[] = account === 'bought' ? [account] : [account, 'practised'];
  const emptied = (cleared: Account[]): Character =>
    cleared.reduce((before, each) => withPoints(before, each, id, undefined), character);
  if (ACCOUNTS.some((each) => !accounts.includes(each) && pointsIn(character, each, id) !== 0))
    return emptied(accounts);
  return { ...emptied(ACCOUNTS), custom: character.custom.filter((skill) => skill.id !== id) };
}
