import { formatNumber } from '../../../lib/text.ts';
import { hoursOf, type Rest, type Rester, type Resting } from '../../../rules/character/rest.ts';
import { conditionText, POOL_NAMES, timeText } from '../wording.ts';

export const restText = (rest: Rest): string => timeText(hoursOf(rest), 'hours');

/** Each thing that a rest changes, as a sentence. */
export function restChanges({ play: before, most }: Rester, after: Resting): string[] {
  const pools = (Object.keys(before.lost) as (keyof Resting['lost'])[]).flatMap((id) => {
    const [from, to] = [before, after].map(({ lost }) => formatNumber((most[id] ?? 0) - lost[id]));
    return from === to ? [] : `${POOL_NAMES[id]} ${from} to ${to}.`;
  });
  const shut = after.source?.shutHours;
  const source = shut
    ? `The source is shut down for ${timeText(shut, 'hours')} more.`
    : 'The source’s shutdown is over.';
  const owed = (before.restOwed ?? []).map(({ cause, unit }) => {
    const left = after.restOwed?.find((each) => each.cause === cause && each.unit === unit);
    return left ? `${timeText(left.amount, unit)} of rest still owed for ${cause}.` : `The rest for ${cause} is over.`;
  });
  const timed = before.conditions.flatMap(({ name, turns }) => {
    const left = after.conditions.find((each) => each.name === name);
    if (left?.turns === turns && left) return [];
    return left?.turns ? `${conditionText(left)} more.` : `No longer ${name}.`;
  });
  const prayer = before.hoursPrayed && !after.hoursPrayed ? ['A new day of prayer begins.'] : [];
  return [...pools, ...(before.source?.shutHours ? [source] : []), ...owed, ...timed, ...prayer];
}
