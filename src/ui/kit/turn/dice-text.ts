// A roll as it is typed, and as a link carries it: `3,1,points:4` is a 3 and a 1, and then a 4 for skill points.
import type { Query } from '../../../lib/query/fields.ts';
import { itemsIn } from '../../../lib/query/reader.ts';
import { SAVING_DICE } from '../../../rules/powers/consequences.ts';
import { facesIn } from '../../../rules/typed.ts';

export interface Dice {
  /** The two faces, or their total alone. */
  faces: number[];
  /** By the key of what follows: what its dice showed, or the amount that the player gave. */
  given: Query;
}

export const DICE_HELP = 'Enter a total from 2 to 12, or both dice, such as 3 + 1.';

/** Reads a total such as "4", or two faces such as "3 + 1". Anything that 2d6 cannot show gives undefined. */
export function parseFaces(text: string): number[] | undefined {
  return facesIn(text, SAVING_DICE);
}

export function parseDice(text: string): Dice | undefined {
  const items = itemsIn(text);
  const faces = parseFaces(
    items
      .filter((item) => !item.includes(':'))
      .join()
      .replace(/(?<=\d)-/, ' '),
  );
  const given = Object.fromEntries(items.filter((item) => item.includes(':')).map((item) => item.split(':')));
  return faces && { faces, given };
}

export function formatRoll({ faces, given }: Dice): string {
  return [...faces, ...Object.entries(given).map(([id, text]) => `${id}:${text}`)].join();
}
