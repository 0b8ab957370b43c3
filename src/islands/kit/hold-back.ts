const LONGEST_MS = 1500;
// Astro takes `ssr` off an island once it has drawn.
const UNDRAWN = 'astro-island[ssr]';
const UNSETTLED = `:is(${UNDRAWN}, [data-character=""] astro-island)`;

/**
 * Until an island has read the link or the character, the server's answer is to another question, so it is hidden.
 * The island's height may change too, so it and all below it wait, briefly, to be drawn. That rule is in the page
 * only until the last island has drawn, since it makes every change of style several times dearer.
 */
export function holdBack(): void {
  const { dataset } = document.documentElement;
  dataset.stale = '';
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${UNSETTLED}{&>*,&~*,main :has(&)~*{animation:unsettled ${LONGEST_MS}ms}}`);
  document.adoptedStyleSheets.push(sheet);
  const releaseIfDrawn = (): void => {
    if (document.readyState === 'loading' || document.querySelector(UNDRAWN)) return;
    setTimeout(() => sheet.replaceSync(''), dataset.character === '' ? LONGEST_MS : 0);
  };
  for (const type of ['astro:hydrate', 'DOMContentLoaded']) addEventListener(type, releaseIfDrawn, { capture: true });
}
