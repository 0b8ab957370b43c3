const LONGEST_MS = 1500;
const UNSETTLED = ':is([data-stale], [data-character=""] astro-island)';

/**
 * A link or a character may change a calculator's height, so it and all below it wait, briefly, to be drawn.
 * The rule is in the page only for that long, since it makes every change of style several times dearer.
 * Returns the function to call once the island has drawn.
 */
export function holdBack(): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${UNSETTLED}{&>*,&~*,main :has(&)~*{animation:unsettled ${LONGEST_MS}ms}}`);
  document.adoptedStyleSheets.push(sheet);
  return () => {
    const awaitsCharacter = document.documentElement.dataset.character === '';
    setTimeout(() => sheet.replaceSync(''), awaitsCharacter ? LONGEST_MS : 0);
  };
}
