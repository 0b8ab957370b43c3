import { shortcutKey } from '../lib/shortcut-key.ts';

export function textFieldOf({ target }: Event): Element | undefined {
  const typed = 'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])';
  return target instanceof Element && target.matches(typed) ? target : undefined;
}

export function directionOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  const letter = shortcutKey(event);
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey ? 'redo' : undefined;
}
