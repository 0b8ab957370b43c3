import { messageOf } from '../../lib/user-error.ts';
import { make } from '../../ui/dom.ts';
import { showNotice } from '../../ui/notice.ts';

/** Makes a change to the pins, or says why it could not be made. Then the `pins` event has the page drawn again. */
export function attempt(change: () => void): void {
  try {
    change();
  } catch (error) {
    const close = make('button', { className: 'button', onclick: () => close.parentElement?.remove() }, 'Close');
    showNotice(`Your pins have not changed. ${messageOf(error)}`, close);
  }
  dispatchEvent(new Event('pins'));
}

export function offerUndo(message: string, undo: () => void): void {
  const onclick = (): void =>
    attempt(() => {
      undo();
      showNotice('Undone.');
    });
  showNotice(message, make('button', { className: 'button', onclick }, 'Undo'));
}
