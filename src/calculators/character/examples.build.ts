import { printedBooks } from '../../content/books.build.ts';
import { blankCharacter, type Character } from '../../rules/character/character.ts';
import { isWeapon } from '../../rules/character/holdings.ts';
import { settled } from '../../rules/character/receipts.ts';
import type { Rulebook } from '../../rules/character/rulebook.ts';
import { argrass } from './argrass.build.ts';
import type { CharacterData } from './model.ts';
import { READY_MADE } from './ready-made.ts';

/** A ready-made character's gear was chosen at the handbook's prices, so it has a receipt wherever a group's differ. */
function withPrintedPrices(book: Rulebook, example: Partial<Character>): Partial<Character> {
  const receipts = settled(book, { ...blankCharacter(book), ...example }).receipts.flatMap((receipt) => {
    const [, id] = receipt.item.split(':');
    const ware = isWeapon(receipt.item) ? book.weapons.find((weapon) => weapon.id === id)?.ware : id;
    const paid = printedBooks.guide.prices.find((row) => row.id === ware)?.price.cp ?? receipt.paid;
    return paid === receipt.paid ? [] : { ...receipt, paid };
  });
  return { ...example, receipts };
}

/** The characters that `?example=` opens on a site with these tables. */
export function examplesFor(book: Rulebook): CharacterData['examples'] {
  const readyMade = Object.entries(READY_MADE).map(([slug, example]) => [slug, withPrintedPrices(book, example)]);
  return { argrass, ...Object.fromEntries(readyMade) };
}
