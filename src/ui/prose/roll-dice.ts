import { rangeOf } from '../../rules/dice/dice.ts';
import { parseDice } from '../../rules/dice/parse.ts';
import { roll } from '../../rules/dice/roll.ts';
import { spanHolds } from '../../rules/lookup.ts';
import { adoptStyles } from '../adopt-styles.ts';
import { onDismiss } from '../dismiss.ts';
import { make } from '../dom.ts';
import styles from './roll-dice.css?inline';

const MARGIN = 8;

adoptStyles(styles);

/** One bubble serves the page. It is a child of the body, so that it moves nothing and no table's frame cuts it off. */
const bubble = make('div', { className: 'dice-roll', ariaHidden: 'true' });
onDismiss(bubble, () => bubble.remove());
const announcement = make('div', { className: 'visually-hidden', role: 'status' });
document.body.append(announcement);

/** `rolls` is a list such as `2-5,7,22-`. */
function covers(rolls: string, total: number): boolean {
  const ranges = rolls.split(',').map((range) => {
    const [min = '', max = min] = range.split('-');
    return { min: min ? Number(min) : null, max: max ? Number(max) : null };
  });
  return spanHolds({ ranges }, total);
}

function markRow(button: HTMLElement, total: number): HTMLElement | undefined {
  const rows = [...(button.closest('thead')?.parentElement?.querySelectorAll<HTMLElement>('tr[data-rolls]') ?? [])];
  const rolled = rows.find((row) => covers(row.dataset.rolls ?? '', total));
  for (const row of rows) row.ariaCurrent = row === rolled ? 'true' : null;
  return rolled;
}

function showAbove(button: HTMLElement): void {
  // Adding it again replays its animation, so a repeated number still looks like a new roll.
  document.body.append(bubble);
  const { left, top, bottom, width } = button.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = bubble;
  const furthest = document.documentElement.clientWidth - offsetWidth - MARGIN;
  const above = top - offsetHeight - MARGIN;
  bubble.style.left = `${scrollX + Math.max(MARGIN, Math.min(furthest, left + (width - offsetWidth) / 2))}px`;
  bubble.style.top = `${scrollY + (top > innerHeight / 4 ? above : bottom + MARGIN)}px`;
}

/** Rolls the dice of a `<button data-dice>` and shows the result by it, with the row it picks in a table. */
export function rollFrom(button: HTMLButtonElement): void {
  const dice = parseDice(button.dataset.dice ?? '');
  if (!dice) throw new Error(`"${button.dataset.dice}" is not a dice expression.`);
  const { faces, total } = roll(dice, Math.random);
  const { min, max } = rangeOf(dice);
  const cells = [...(markRow(button, total)?.children ?? [])].slice(1);

  const shown = faces.length > 1 || faces[0] !== total ? `rolled ${faces.join(', ')}; ` : '';
  const details = [cells.map((cell) => cell.textContent.trim()).join(' · '), `${shown}range ${min} to ${max}`];
  const lines = details.filter(Boolean);
  bubble.replaceChildren(make('b', {}, String(total)), ...lines.map((line) => make('span', {}, line)));
  showAbove(button);
  // A live region says nothing of text that arrives with it, or that is the same as before.
  announcement.textContent = '';
  setTimeout(() => {
    announcement.textContent = [`${dice.printed}: ${total}`, ...lines].join('. ');
  }, 100);
}
