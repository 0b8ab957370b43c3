import type { Fill } from '../character/snapshot.ts';

export const fill: Fill = ({ armour }) => ({ riding: undefined, skin: undefined, ...armour });
