import { cached } from '../../lib/cached.ts';
import { sum } from '../rounding.ts';
import { D6_FACES, type DiceFormula, totalOf } from './dice.ts';

/** How many ways `count` dice with these faces can make each sum, indexed by the sum. */
function waysToRoll(count: number, faces: readonly number[]): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + Math.max(...faces) }, (_, total) =>
      sum(faces.map((face) => before[total - face] ?? 0)),
    );
  }
  return ways;
}

/** The chance, from 0 to 1, of each total that the dice can make, lowest total first. */
export function distributionOf(dice: DiceFormula): Map<number, number> {
  const faces = dice.sides === 66 ? D6_FACES.flatMap((tens) => D6_FACES.map((units) => tens * 10 + units)) : D6_FACES;
  const waysByTotal = new Map<number, number>();
  waysToRoll(dice.count, faces).forEach((ways, rolled) => {
    const total = totalOf(dice, rolled);
    if (ways > 0) waysByTotal.set(total, (waysByTotal.get(total) ?? 0) + ways);
  });
  return new Map([...waysByTotal].map(([total, ways]) => [total, ways / faces.length ** dice.count]));
}

/** Every roll that a page shows asks for this, mostly for two dice. */
const waysOnD6 = cached((count: number): number[] => waysToRoll(count, D6_FACES));

/** The chance, from 0 to 1, of rolling `target` or less on `count` six-sided dice. */
export function chanceAtMost(target: number, count = 2): number {
  return sum(waysOnD6(count).filter((_, total) => total <= target)) / D6_FACES.length ** count;
}

/** Formats a chance as a percentage. Only the impossible reads `0%`, and only the certain reads `100%`. */
export function formatChance(chance: number): string {
  const percent = chance * 100;
  if (percent > 0 && percent < 1) return percent < 0.1 ? '<0.1%' : `${+percent.toFixed(1)}%`;
  if (percent > 99 && percent < 100) return percent > 99.9 ? '>99.9%' : `${+percent.toFixed(1)}%`;
  return `${Math.round(percent)}%`;
}
