import type { Fill } from '../character/snapshot.ts';

export const fill: Fill = ({ religionSize, piety, ritualPoints }) => ({
  size: religionSize,
  piety,
  held: ritualPoints,
});
