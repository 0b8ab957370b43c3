import type { Page } from 'playwright-core';

/** Opens the folds around the first input with this key, as a player would, and returns the input. */
export async function unfolded(page: Page, key: string) {
  const field = page.locator(`:is(input, select)[name="${key}"]`).first();
  await field.waitFor({ state: 'attached' });
  for (const fold of await field.locator('xpath=ancestor::details').all())
    if ((await fold.getAttribute('open')) === null) await fold.locator('summary').first().click();
  return field;
}

/** Runs in the page, and describes each control that is under 44 px. */
export function smallControls() {
  // Dice and markers stand in running text, where WCAG asks for no least size.
  const controls = document.querySelectorAll('button:not(.dice), .button, select, summary, input');
  return [...controls].flatMap((control) => {
    const { width, height } = (
      (control.matches('[type=checkbox], [type=radio]') && control.labels[0]) ||
      control
    ).getBoundingClientRect();
    const isShown = control.checkVisibility({ visibilityProperty: true }) && !control.matches('.visually-hidden');
    return isShown && Math.min(width, height) < 43.5
      ? `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 120)}`
      : [];
  });
}
