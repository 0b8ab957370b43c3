import { shortcutKey } from '../../lib/shortcut-key.ts';
import type { BuilderState } from './builder-state.ts';
import type { Direction } from './storage/history.ts';

export function textFieldOf({ target }: Event): Element | undefined {
  const typed = 'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])';
  return target instanceof Element && target.matches(typed) ? target : undefined;
}

export function directionOf(event: KeyboardEvent): Direction | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  const letter = shortcutKey(event);
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey ? 'redo' : undefined;
}

/** Tells the builder which changes come from typing, and handles the keyboard shortcuts for undo and redo. */
export function listenForEditing(builder: BuilderState, signal: AbortSignal): void {
  const noteField = (field: Element | undefined): void => {
    builder.typingIn = field;
  };
  // The field's own handler runs between these two.
  addEventListener('input', (event) => noteField(textFieldOf(event)), { signal, capture: true });
  addEventListener('input', () => noteField(undefined), { signal });
  addEventListener('focusout', () => builder.endTyping(), { signal });

  function onKey(event: KeyboardEvent): void {
    const direction = directionOf(event);
    const field = textFieldOf(event);
    // A box that has not changed the character, such as a search, keeps the browser's own undo.
    if (!direction || !builder.draft || (field && !builder.characterFields.has(field))) return;
    event.preventDefault();
    builder.undoOrRedo(direction);
  }
  addEventListener('keydown', onKey, { signal });
}
