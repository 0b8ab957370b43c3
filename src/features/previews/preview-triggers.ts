import { pageAt } from '../../ui/other-pages.ts';

type Previews = typeof import('./preview.ts');

// Links to an entry, a glossary term or a ruling, in running text. A list's own links go straight to their pages.
const PREVIEWED = /\/(?:(?:guide|supplement)\/(?!rules)[a-z]+\/[a-z\d-]+\/|(?:glossary|errata)\/#.+)$/;
const IN_TEXT =
  'main :is(.section, .entry-text, .stats, .related, .fold) a:not(.anchor, .entry-links a, .calculator a), a.marker';
const HOVER_MS = 250;

let previews: Promise<Previews> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastPointer = '';

function linkAt(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link = target instanceof Element ? target.closest<HTMLAnchorElement>(IN_TEXT) : null;
  return link && PREVIEWED.test(link.href) ? link : undefined;
}

/** The link under a finger, if a tap there shows a preview and not the page. */
export function touchedForPreview(event: Event): HTMLAnchorElement | undefined {
  return (event as PointerEvent).pointerType === 'touch' ? linkAt(event.target) : undefined;
}

function load(): Promise<Previews> {
  previews ??= import('./preview.ts');
  return previews;
}

async function show(link: HTMLAnchorElement, isTapped = false): Promise<boolean> {
  return (await load()).showPreview(link, isTapped);
}

function showAfterPause({ target }: Event): void {
  clearTimeout(timer);
  if (target instanceof Element && target.closest('.preview')) return;
  const link = linkAt(target);
  timer = setTimeout(async () => (link ? show(link) : (await previews)?.hidePreview()), HOVER_MS);
}

/** Previews a link on hover, on keyboard focus, or on a tap, where the card's own button then opens the page. */
export function listenForPreviews(): void {
  addEventListener('pointerdown', (event) => {
    lastPointer = event.pointerType;
    const link = touchedForPreview(event);
    if (!link) return;
    // The code and the page are asked for as the finger lands. A ruling is mostly on this page already.
    load().catch(() => {});
    if (!link.matches('.marker')) pageAt(link.pathname);
  });
  addEventListener('pointerover', (event) => event.pointerType === 'mouse' && showAfterPause(event));
  addEventListener('focusin', (event) => (event.target as Element).matches(':focus-visible') && showAfterPause(event));
  addEventListener('click', async (event) => {
    const link = linkAt(event.target);
    const isTapped = lastPointer === 'touch' && event.detail > 0;
    if (!link || !(isTapped || link.closest('.preview'))) return;
    event.preventDefault();
    if (!(await show(link, isTapped).catch(() => false))) location.assign(link.href);
  });
}
