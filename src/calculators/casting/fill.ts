import type { Fill } from '../character/snapshot.ts';

export const fill: Fill = (
  { attributes, skills, primary, channelling, circle, power, hasWorkingSource, state },
  { entry = '' },
) => ({
  ...attributes,
  skill: skills[entry]?.level ?? 0,
  primary: primary.includes(entry),
  channelling,
  circle,
  state,
  'power-left': power?.left,
  'power-most': power?.maximum,
  'card-endurance': hasWorkingSource ? undefined : true,
});
