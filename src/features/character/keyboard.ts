import { directionOf, textFieldOf } from '../../ui/undo-keys.ts';
import type { BuilderState } from './builder-state.ts';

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
