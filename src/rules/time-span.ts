import { counted } from '../lib/text.ts';
import { PHASES_IN_DAY, PHASES_IN_HOUR, PHASES_IN_TURN, phasesIn } from './typed.ts';

/** What to tell a reader whose text is not a span of time. */
export const TIME_SPAN_HELP = 'Enter a number and a unit, such as 10 turns or 1 hour.';

/** A number of turns as clock time: "66 turns" is "1 hour 6 minutes". Any other text gives undefined. */
export function clockTime(span = ''): string | undefined {
  const phases = / turns?$/.test(span) && phasesIn(span);
  if (!phases) return undefined;
  const parts = {
    day: phases / PHASES_IN_DAY,
    hour: (phases % PHASES_IN_DAY) / PHASES_IN_HOUR,
    minute: (phases % PHASES_IN_HOUR) / PHASES_IN_TURN,
    second: phases % PHASES_IN_TURN,
  };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count >= 1 ? counted(Math.floor(count), unit) : []))
    .join(' ');
}
