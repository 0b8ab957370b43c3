import { LOCAL } from '../../../lib/storage/index.ts';
import type { Character } from '../../../rules/character/character.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { sheetOf } from '../../../rules/character/sheet.ts';
import type { Charge, Receipt } from '../../../ui/kit/turn/player.ts';
import { refreshIfActive } from '../../saved-characters/active/activate.ts';
import { type CharacterStore, readSaved } from '../../saved-characters/storage/characters.ts';
import { editSaved } from '../../saved-characters/storage/draft.ts';
import { characterReader } from '../../saved-characters/storage/file.ts';
import { pay } from '../../saved-characters/turn/payment.ts';
import type { Edit } from '../parts/controls.tsx';

export { loadRulebook } from '../../saved-characters/active/refresh.ts';

/**
 * Charges a saved character from a page other than its sheet. Each change starts from what is stored at that moment,
 * so nothing that another tab has saved is lost. `onSaved` is called after the payment, and after its undoing.
 */
export function paySaved(
  book: Rulebook,
  id: string,
  charges: Charge[],
  skill: string | undefined,
  onSaved: () => void,
): Receipt {
  const store: CharacterStore = { ...LOCAL, read: characterReader(book) };
  const save: Edit = (change) => {
    editSaved(store, id, (character) => change(character, sheetOf(book, character)));
    refreshIfActive(store, book, id);
    onSaved();
  };
  const current = (): Character | undefined => {
    const saved = readSaved(store, id);
    return saved && 'character' in saved ? saved.character : undefined;
  };
  return pay({ edit: save, current }, charges, skill);
}
