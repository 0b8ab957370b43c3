import { storageKey } from '../../lib/storage/keys.ts';

const WITHIN_MS = 400;
const WITHIN_PX = 30;
const CONTROLS = 'a,button,summary,label,select,dialog,[type=checkbox],[type=radio],[role=radio],[role=option]';
const LAST_PRESS_KEY = storageKey('press');

type Press = [time: number, x: number, y: number];

/**
 * Makes a double tap act once, so that its second half never presses whatever slid under the finger, on this page or
 * the next. Only a stepper's button repeats. A mouse reports its own double clicks, but an iPhone counts no taps.
 */
export function ignoreSecondTaps(): void {
  let last: Press = [0, 0, 0];
  let lastControl: Element | null = null;
  let isTouch = false;
  let isSecond = false;

  function detectSecondTap(event: MouseEvent): void {
    const press: Press = [performance.timeOrigin + event.timeStamp, event.clientX, event.clientY];
    const target = event.target as Element;
    const control = target.closest(CONTROLS);
    const isQuick = press[0] - last[0] < WITHIN_MS && Math.hypot(press[1] - last[1], press[2] - last[2]) < WITHIN_PX;
    const mayRepeat =
      !control || target.matches('input:not(:read-only)') || (control === lastControl && control.closest('.stepper'));
    isSecond = isQuick && (isTouch || event.detail > 1) && !mayRepeat;
    if (isSecond) event.preventDefault();
    else [last, lastControl] = [press, control];
  }

  function cancelSecondClick(event: MouseEvent): void {
    // A click from the keyboard has no count.
    if (!isSecond || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  addEventListener('mousedown', detectSecondTap, true);
  addEventListener('click', cancelSecondClick, true);
  try {
    last = JSON.parse(sessionStorage.getItem(LAST_PRESS_KEY) ?? '[]');
    addEventListener('pagehide', () => sessionStorage.setItem(LAST_PRESS_KEY, JSON.stringify(last)));
  } catch {
    // With storage blocked, only presses on this page are compared.
  }
}
