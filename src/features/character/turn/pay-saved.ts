import { nameOf } from '../../../calculators/character/model.ts';
import { LOCAL } from '../../../lib/storage/index.ts';
import { counted } from '../../../lib/text.ts';
import { UserError } from '../../../lib/user-error.ts';
import { withBasketBought } from '../../../rules/character/buying.ts';
import type { Character } from '../../../rules/character/character.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { sheetOf } from '../../../rules/character/sheet.ts';
import { billFor } from '../../../rules/shop/bill.ts';
import type { Purchase } from '../../../rules/shop/shop.ts';
import type { Charge, Receipt } from '../../../ui/kit/turn/player.ts';
import { refreshIfActive } from '../../saved-characters/active/activate.ts';
import { type CharacterStore, readSaved } from '../../saved-characters/storage/characters.ts';
import { editSaved } from '../../saved-characters/storage/draft.ts';
import { characterReader } from '../../saved-characters/storage/file.ts';
import { type Payer, pay } from '../../saved-characters/turn/payment.ts';
import type { Edit } from '../parts/controls.tsx';

export { loadRulebook } from '../../saved-characters/active/refresh.ts';

/** The most lines of a basket that are named one by one. */
const MOST_NAMED = 4;

/**
 * A saved character on a page other than its sheet. Each change starts from what is stored at that moment, so nothing
 * that another tab has saved is lost. `onSaved` is called after each.
 */
function savedPayer(book: Rulebook, id: string, onSaved: () => void): { edit: Edit; current: Payer['current'] } {
  const store: CharacterStore = { ...LOCAL, read: characterReader(book) };
  return {
    edit(change, name): void {
      editSaved(store, id, (character) => change(character, sheetOf(book, character)), name);
      refreshIfActive(store, book, id);
      onSaved();
    },
    current(): Character | undefined {
      const saved = readSaved(store, id);
      return saved && 'character' in saved ? saved.character : undefined;
    },
  };
}

export function paySaved(
  book: Rulebook,
  id: string,
  charges: Charge[],
  skill: string | undefined,
  onSaved: () => void,
): Receipt {
  return pay(savedPayer(book, id, onSaved), charges, skill);
}

/** Buys a basket as one step of the character's history. `contents` is the basket in words. */
export function buyForSaved(
  book: Rulebook,
  id: string,
  basket: Purchase[],
  contents: string,
  onSaved: () => void,
): Receipt {
  const { edit, current } = savedPayer(book, id, onSaved);
  const before = current();
  if (!before) throw new UserError('That character is no longer saved in this browser, so nothing was bought.');
  const cost = `${billFor(book.shop, basket).value.total.least} cp`;
  const what = basket.length > MOST_NAMED ? counted(basket.length, 'item') : contents;
  edit((_, sheet) => withBasketBought(sheet, basket), `Bought ${what} for ${cost}`);
  const after = current() ?? before;
  const { left = 0 } = sheetOf(book, after).funds;
  const debt = left < 0 ? `, which leaves a debt of ${-left} cp` : '';
  const isStill = (state: Character): boolean => JSON.stringify(current()) === JSON.stringify(state);
  return {
    text: `${nameOf(after)} bought ${what} for ${cost}${debt}.`,
    warnings: [],
    isUndone: () => isStill(before),
    undo(): void {
      if (isStill(before)) return;
      if (!isStill(after)) throw new UserError('The character has changed since. Undo it on the sheet.');
      edit(() => before, `Undid the purchase of ${what}`);
    },
  };
}
