// What the active caster adds to the supplement's spell cards.
import { casterName, savedCaster } from '../../calculators/mana/saved-caster.ts';
import { url } from '../../lib/url.ts';

export const cardsUrl = (spells: string[]): string => url(`/supplement/spell-cards/?pick=${spells.join(',')}`);

/** Puts a link that picks the active caster's spells before the page's own buttons. */
export function offerOwnCards(page: HTMLElement): void {
  const caster = savedCaster();
  const all = [...page.querySelectorAll<HTMLElement>('[data-spell]')].map(({ dataset }) => dataset.spell ?? '');
  const known = all.filter((id) => caster && Object.hasOwn(caster.spells, id));
  if (!caster || known.length === 0) return;
  const link = { className: 'button', href: cardsUrl(known), textContent: `Pick ${casterName(caster)}’s` };
  page.querySelector('.pick-all')?.before(Object.assign(document.createElement('a'), link));
}
