// What rest restores. The handbook gives a rate for a source of power, and for nothing else.

import { byId } from '../../lib/by-id.ts';
import type { WholeSpec } from '../../lib/query/fields.ts';
import { counted, formatNumber } from '../../lib/text.ts';
import type { Character } from '../character/character.ts';
import { withPoolChange } from '../character/play.ts';
import type { Sheet } from '../character/sheet.ts';
import { sum } from '../rounding.ts';
import { hoursIn } from '../typed.ts';
import type { Step, Worked } from '../working.ts';

const rule = '/guide/rules/magic/#regaining-lost-power-points';
const ROD_PER_HOUR = 100;

/** The handbook does not say how long a night is, so the hours are an input, and this default is ours. */
export const SLEEP_HOURS: WholeSpec<number> = { label: 'Hours asleep', min: 0, max: 24, default: 8, parse: hoursIn };

/** What a night does not restore, to be said once for the whole party. */
export const NOT_RECOVERED: Step[] = [
  {
    rule: '/guide/rules/combat/#healing-wounds',
    text: 'The handbook gives no rate of natural healing, so endurance, body and willpower stay as they are.',
    errata: ['combat-chapter'],
  },
  { rule: '/guide/rules/religion/#ritual-points', text: 'Ritual points come from devotion, and sleep brings none.' },
];

export interface Recovery {
  /** The character after the night. It is the same object if nothing was regained. */
  character: Character;
  /** The power points regained. */
  power: number;
}

/** Refills a source of power for some hours of sleep, and any hours awake, as on watch. */
export function nightsRecovery(sheet: Sheet, asleep: number = SLEEP_HOURS.default, awake = 0): Worked<Recovery> {
  const { book, character, magic } = sheet;
  if (!magic.power) {
    return { value: { character, power: 0 }, steps: [{ rule, text: 'There is no source of power to refill.' }] };
  }
  const rateWhen = (state: string): number => byId(book.tables['power-recovery'], state).perHour;
  const spans: [hours: number, perHour: number, how: string][] =
    character.source === 'rod'
      ? [[asleep + awake, ROD_PER_HOUR, 'with a rod']]
      : [
          [asleep, rateWhen('sleeping'), 'asleep'],
          [awake, rateWhen('active'), 'awake'],
        ];
  const { power: lost } = character.play.lost;
  const offered = sum(spans.map(([hours, perHour]) => hours * perHour));
  const power = Math.min(lost, offered);
  const most = magic.power.value;
  const steps: Step[] = spans
    .filter(([hours]) => hours > 0)
    .map(([hours, perHour, how]) => ({
      rule,
      text: `At ${perHour} an hour, ${counted(hours, 'hour')} ${how} can restore ${hours * perHour} power points.`,
    }));
  const change = power > 0 ? `goes from ${formatNumber(most - lost)} to` : 'stays at';
  const text = `The source ${change} ${formatNumber(most - lost + power)}${power === lost ? ', which is its maximum' : ` of ${most}`}.`;
  steps.push({ rule, text, errata: offered > lost ? ['source-maximum'] : [] });
  return { value: { character: power > 0 ? withPoolChange(sheet, 'power', power) : character, power }, steps };
}
