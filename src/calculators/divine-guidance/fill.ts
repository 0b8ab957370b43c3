import type { Fill } from '../character/snapshot.ts';

export const fill: Fill = ({ ritualPoints }) => ({ held: ritualPoints });
