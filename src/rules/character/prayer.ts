// Some hours of prayer as one action. Each hour is a Prayer roll of its own, with all that follows from it.
import { type Random, roll } from '../dice/roll.ts';
import { consequencesOf, SAVING_DICE } from '../powers/consequences.ts';
import { PRAYER, RITUAL_POINTS_RULE } from '../religion/piety.ts';
import { sum } from '../rounding.ts';
import { withPlay } from './changes.ts';
import type { Character } from './character.ts';
import { hoursToPray, withPoolChange } from './play.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { pointsIn, withPoints } from './skill-points.ts';

export interface PrayedHour {
  target: number;
  rolled: number;
  isSuccess: boolean;
  /** The Prayer skill points that a 2 gained, or a 12 lost. */
  points: number;
}

function prayedHour(sheet: Sheet, rolled: number, random: Random): [Character, PrayedHour] {
  const { level, sst, points: held } = sheet.skills.line(PRAYER.skill);
  const target = sst ?? 0;
  const skill = { id: PRAYER.skill, level, learnsByTrial: false };
  const attempt = { kind: 'skill', path: RITUAL_POINTS_RULE, target, skill } as const;
  const { isSuccess, items } = consequencesOf(attempt, rolled, (_, dice) =>
    dice ? sum(roll(dice, random).faces) : undefined,
  );
  const changes = items.map(({ cost }) => (cost?.amount ?? 0) * (cost?.isGain ? 1 : -1));
  const points = Math.max(-held, sum(changes)) || 0;
  const blessed = withPoolChange(sheet, 'ritual', isSuccess ? PRAYER.points : 0);
  const practised = pointsIn(blessed, 'practised', PRAYER.skill) + points;
  const after = points ? withPoints(blessed, 'practised', PRAYER.skill, practised || undefined) : blessed;
  const hoursPrayed = (after.play.hoursPrayed ?? 0) + 1;
  return [withPlay(after, { hoursPrayed }), { target, rolled, isSuccess, points }];
}

/** Prays for an hour on each total of two dice, until the day's hours or the skill's last level are gone. */
export function prayed(start: Sheet, totals: number[], random: Random): { character: Character; hours: PrayedHour[] } {
  let sheet = start;
  const hours: PrayedHour[] = [];
  for (const total of totals.slice(0, hoursToPray(start.character))) {
    if (sheet.skills.line(PRAYER.skill).level === 0) break;
    const [character, hour] = prayedHour(sheet, total, random);
    hours.push(hour);
    sheet = sheetOf(sheet.book, character);
  }
  return { character: sheet.character, hours };
}

export const rollPrayers = (hours: number, random: Random): number[] =>
  Array.from({ length: hours }, () => roll(SAVING_DICE, random).total);
