import { parseWhole, quoted } from '../../../lib/query/link.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import type { Loot } from '../../../rules/character/character.ts';
import type { Coin } from '../../../rules/money.ts';
import { sum } from '../../../rules/rounding.ts';
import { AWARD_LIMITS, type Award } from '../../saved-characters/awards/award.ts';

const LONGEST_ITEMS = 1000;
const COUNT_FIRST = /^(?<count>-?\d[\d,.]*) ?(?:x |×) *(?<name>.+)$/i;
/** A number before the "x" makes it a size, as in "plank 2 x 4". */
const COUNT_LAST = /^(?<name>.*[^\d\s])(?: +\(?x| *\(?×) ?(?<count>-?\d[\d,.]*)\)?$/i;

/** Reads "3 x torch, potion x2, silver ring". A count needs its "x", so that a "10 foot pole" stays one pole. */
function parseItems(text: string): Loot[] {
  // The comma in "1,000" separates nothing.
  const parts = text.split(/(?<!\d),|,(?!\d{3}\b)/).flatMap((part) => part.trim() || []);
  return parts.map((part) => {
    const match = COUNT_FIRST.exec(part) ?? COUNT_LAST.exec(part);
    const { count = '1', name = part } = match?.groups ?? {};
    return { name, quantity: parseWhole(count) };
  });
}

function faultIn(items: Loot[]): string | undefined {
  const { items: most, quantity: mostOfOne, text } = AWARD_LIMITS;
  if (items.length > most) return `List at most ${most} items.`;
  const long = items.find(({ name }) => name.length > text);
  if (long) return `${quoted(long.name)} is longer than ${text} characters.`;
  const miscounted = items.find(({ quantity }) => !(quantity >= 1 && quantity <= mostOfOne));
  return miscounted && `Give ${quoted(miscounted.name)} a count from 1 to ${mostOfOne}.`;
}

/** Reads the gamemaster's form, which has a field for each coin. Any fault is a message on its field. */
export function readAwardForm(read: Reader, coins: readonly Coin[]): Omit<Award, 'id'> {
  const amount = (key: string, label: string, max: number): number =>
    read.whole(key, { label, min: 0, max, default: null }) ?? 0;
  const points = amount('award-points', 'Skill points', AWARD_LIMITS.points);
  const cp = sum(
    coins.map(({ coin, cp: worth }) => worth * amount(`award-${coin}`, `Coins (${coin})`, AWARD_LIMITS.coins)),
  );
  const hint = 'With commas between, such as: silver ring, 3 x torch';
  const items = parseItems(read.text('award-items', { label: 'Items', hint, maxLength: LONGEST_ITEMS }));
  const fault = faultIn(items);
  if (fault) read.reject('award-items', fault);
  return {
    points,
    cp,
    items,
    note: read.text('award-note', { label: 'What it is for', maxLength: AWARD_LIMITS.text }),
  };
}
