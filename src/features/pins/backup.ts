import { messageOf } from '../../lib/user-error.ts';
import { addPins, contentsOf } from './store.ts';

export interface RestoredPins {
  added: number;
  /** Why some or all were left out. */
  problem: string;
}

/** Adds the pins of a backup's section that this browser lacks, and removes none. */
export function restorePins(section: unknown): RestoredPins {
  try {
    const { pins, isDamaged } = contentsOf(section);
    return { added: addPins(pins).length, problem: isDamaged ? 'Some pins are damaged, and were left out.' : '' };
  } catch (error) {
    return { added: 0, problem: `No pins were restored. ${messageOf(error)}` };
  }
}
