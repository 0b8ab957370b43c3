import type { ClientDirective } from 'astro';
import { openInputsForPrint, showLinkedCalculator } from '../../site/script/calculator-pages.ts';
import {
  answersMayDiffer,
  characterSettled,
  isStale,
  isWaiting,
  LOADING_EVENT,
  UNSTARTED_ISLAND as UNSTARTED,
} from '../../ui/loading-state.ts';
import { preloadCalculators } from './early-start.ts';

const SIGNS_OF_USE = ['pointermove', 'pointerdown', 'scroll', 'keydown', 'focusin', 'input', 'click'];
const LONGEST_HIDDEN_MS = 1500;
/** How far off the screen a calculator is when its scripts are fetched, so that it is ready when it is reached. */
const NEAR_PX = 350;
// The styles make these visible inside a hidden parent, so each needs the rule itself.
const SHOWN_WHILE_LATE = ':is(.field,summary)';
/** Marks an island and what encloses it. Finding these with `:has()` makes every restyle several times slower. */
const HOLDS_ISLAND = 'data-holds-island';

/**
 * An island's height may change once it has read the link or the character, so it and everything below it are hidden
 * briefly. The style rule is removed once nothing waits.
 */
function hideUntilHydrated(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `${UNSTARTED}>*,${UNSTARTED} ${SHOWN_WHILE_LATE},[${HOLDS_ISLAND}]~*{animation:unsettled ${LONGEST_HIDDEN_MS}ms}`,
  );
  document.adoptedStyleSheets.push(sheet);
  addEventListener(LOADING_EVENT, () => isWaiting() || sheet.replaceSync(''));
}

function isCalculatorNear(): boolean {
  return [...document.querySelectorAll('astro-island > *')].some((part) => {
    const { top, bottom, height } = part.getBoundingClientRect();
    return height > 0 && top < innerHeight + NEAR_PX && bottom > -NEAR_PX;
  });
}

/** Calculators on one page share keys, so they start together. Typing elsewhere, as in the search box, starts none. */
function showsNeed(event: Event): boolean {
  if ((event.target as Element).closest?.('astro-island,a.jump') || (event as KeyboardEvent).key === 'Tab') return true;
  return /^(pointer|scroll)/.test(event.type) && isCalculatorNear();
}

// This runs ahead of the first island. A directive waits until its island is parsed, by when it may have been painted.
if (answersMayDiffer()) hideUntilHydrated();
openInputsForPrint();
addEventListener('DOMContentLoaded', showLinkedCalculator);

/**
 * `client:engaged` loads an island at once when its answer may differ from the one drawn at build time, and otherwise
 * when the reader nears or uses a calculator. Whatever is typed or tapped in the meantime is replayed afterwards.
 */
const engaged: ClientDirective = (load, { value }, island) => {
  const listening = new AbortController();
  const missed: (() => unknown)[] = [];
  let started = false;

  async function start(): Promise<void> {
    if (started) return;
    started = true;
    preloadCalculators();
    // Starting before the character's numbers are ready would draw and lay out every calculator twice.
    const [hydrate] = await Promise.all([load(), value === 'unfilled' || characterSettled()]);
    await hydrate();
    listening.abort();
    // Each pause lets the island draw the change before it.
    for (const replay of missed) await replay();
  }

  function remember(event: Event): void {
    const target = event.target as HTMLInputElement;
    const { value, checked } = target;
    if (event.type === 'input') {
      missed.push(() => Object.assign(target, { value, checked }).dispatchEvent(new Event('input', event)));
    } else if (event.type === 'click' && !target.closest('a,input,label,select,summary')) {
      missed.push(() => target.dispatchEvent(new MouseEvent('click', event)));
    }
  }

  function startIfUsed(event: Event): void {
    if (event.composedPath().includes(island)) remember(event);
    if (!started && showsNeed(event)) start();
  }

  for (let part: Element | null = island; part?.matches('main *'); part = part.parentElement)
    part.toggleAttribute(HOLDS_ISLAND, true);
  for (const type of SIGNS_OF_USE) addEventListener(type, startIfUsed, { signal: listening.signal, passive: true });
  addEventListener(LOADING_EVENT, () => isStale() && start(), { signal: listening.signal });
  // Only the pins page puts a page in a frame, and does so for its answer.
  if (isStale() || location.pathname.includes('/tools/') || self !== top) start();
};

export default engaged;
