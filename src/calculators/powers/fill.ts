import { type Fill, lookUp } from '../character/snapshot.ts';
import { bestLanguage } from '../skill-cost/fill.ts';

export const fill: Fill = (snapshot, { entry = '' }, link) => {
  const { attributes, skills, ritualPoints, state, restOwedFor } = snapshot;
  // Each language is a skill of its own, and a mode of its skill's panel.
  const language = bestLanguage(snapshot, entry);
  const held = skills[entry] ?? lookUp(skills, `${entry}:${link.mode ?? language}`);
  const unrested = restOwedFor.includes('Battle Rage') || undefined;
  return { ...attributes, mode: language, skill: held?.level ?? 0, held: ritualPoints, state, unrested };
};
