import axe from 'axe-core';
import type { Page } from 'playwright-core';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function violationsOn(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    // Axe counts a control as too small when the scroll position happens to leave it half under a part that stays on
    // screen. Scrolling frees such a control, which the journeys check, so no such part covers one while axe measures.
    const uncovering = { sticky: { position: 'relative', inset: 'auto' }, fixed: { pointerEvents: 'none' } };
    // The contents of a long page drop down over its text, as if they were fixed.
    const positionOf = (element) => (element.matches('.outline') ? 'fixed' : getComputedStyle(element).position);
    // Axe skips a control that takes no presses, so a dialog is left as it is.
    const changes = [...document.querySelectorAll('body :not(dialog, [role=dialog])')]
      .map((element) => ({ element, style: uncovering[positionOf(element)] }))
      .filter(({ style }) => style)
      .map((change) => ({ ...change, before: change.element.style.cssText }));
    for (const { element, style } of changes) Object.assign(element.style, style);
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    for (const { element, before } of changes) element.style.cssText = before;
    return violations.map(
      ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
    );
  }, WCAG);
}
