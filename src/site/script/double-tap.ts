import { readJson, SESSION, writeIfPossible } from '../../lib/storage/best-effort.ts';

const WITHIN_MS = 400;
const WITHIN_PX = 30;
/** Controls that open, choose, toggle, roll or finish something, which nobody means to do twice in a row. */
const ONCE_ONLY =
  'a,summary,label,select,dialog,[type=checkbox],[type=radio],[type=submit],[role=radio],[role=option],[aria-pressed],[aria-expanded],.primary,.roll,.dice,.pin,[data-once]';

type Press = [time: number, x: number, y: number];

/** What a control says, by which a reused element shows that it now does something else. */
const wordsOn = (control: Element | null): string => `${control?.getAttribute('aria-label')}${control?.textContent}`;

/**
 * Stops the second half of a double tap if it lands on something else, on this page or the next, or would repeat a
 * once-only action. Every other tap counts, however quick. `data-once` marks a button as once-only, and `data-repeats`
 * as repeatable whatever it says. A mouse reports its own double clicks, but an iPhone counts no taps.
 */
export function ignoreSecondTaps(): void {
  let last = (readJson(SESSION, 'press') ?? [0, 0, 0]) as Press;
  let lastControl: Element | null = null;
  let lastWords = '';
  let isTouch = false;
  let isSecond = false;

  function detectSecondTap(event: MouseEvent): void {
    const press: Press = [performance.timeOrigin + event.timeStamp, event.clientX, event.clientY];
    const target = event.target as Element;
    const control = target.closest(`button,${ONCE_ONLY}`);
    const isQuick = press[0] - last[0] < WITHIN_MS && Math.hypot(press[1] - last[1], press[2] - last[2]) < WITHIN_PX;
    const isRepeat =
      control === lastControl &&
      (control?.matches('[data-repeats]') || (wordsOn(control) === lastWords && !control?.matches(ONCE_ONLY)));
    const mayRepeat = !control || isRepeat || target.matches('input:not(:read-only)');
    isSecond = isQuick && (isTouch || event.detail > 1) && !mayRepeat;
    if (isSecond) event.preventDefault();
    else [last, lastControl, lastWords] = [press, control, wordsOn(control)];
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
  addEventListener('pagehide', () => writeIfPossible(SESSION, 'press', JSON.stringify(last)));
}
