import { adoptStyles } from './adopt-styles.ts';
import { onDismiss } from './dismiss.ts';
import { make } from './dom.ts';
import styles from './notice.css?inline';

const FADE_MS = 2500;

adoptStyles(styles);

const notice = make('div', { className: 'notice', role: 'status' });
let timer: ReturnType<typeof setTimeout> | undefined;
onDismiss(notice, () => notice.remove());

/** Shows a message at the foot of the screen. One with a control stays until it is dismissed. */
export function showNotice(message: string, control?: HTMLElement): void {
  clearTimeout(timer);
  document.body.append(notice);
  notice.replaceChildren(message, control ?? '');
  if (!control) timer = setTimeout(() => notice.remove(), FADE_MS);
}
