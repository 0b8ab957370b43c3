import * as settings from '#settings';
import { step, type Worked, worked } from '../working.ts';

export const SOURCE_POINTS = settings.sourcePoints;
const POINTS_PER_LEVEL = settings.sourcePerLevel;
const BONUS_ABOVE_LEVEL = 10;
const LOSS_PER_OBJECT = 100;
const ROD_POINTS = { near: settings.rodNear, far: settings.rodFar };

const rule = '/guide/rules/magic/#source-of-power';

/** The most power points that a source regains by itself. A rod is `near` within a mile for each point of MAG. */
export function sourceMaximum(channelling: number, rod?: keyof typeof ROD_POINTS, objectsLost = 0): Worked<number> {
  if (rod) {
    const text = `A rod that is ${rod === 'near' ? 'near' : 'far away'} gives ${ROD_POINTS[rod]} power points.`;
    return worked(ROD_POINTS[rod], step(rule, text, 'source-maximum'));
  }
  const levels = Math.max(0, channelling - BONUS_ABOVE_LEVEL);
  const value = SOURCE_POINTS + POINTS_PER_LEVEL * levels;
  const bonus = `, which is ${SOURCE_POINTS} plus ${POINTS_PER_LEVEL} for each level of Power Channelling above ${BONUS_ABOVE_LEVEL}`;
  const full = step(rule, `Your source holds ${value} power points${levels ? bonus : ''}.`, 'source-maximum');
  if (!objectsLost) return worked(value, full);
  const weakened = Math.max(0, value - LOSS_PER_OBJECT * objectsLost);
  const text = `Each object that you have lost takes ${LOSS_PER_OBJECT} from that, which leaves ${weakened}.`;
  return worked(weakened, full, step('/guide/rules/magic/#multiple-power-sources', text));
}
