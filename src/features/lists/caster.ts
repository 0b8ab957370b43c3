// What the active caster adds to the supplement's list of spells.
import { casterName, savedCaster } from '../../calculators/mana/saved-caster.ts';
import { tagOf } from '../../lib/facets.ts';
import type { List } from './rows.ts';

/** Tags the rows that the caster knows, and returns whether there is a caster. */
export function addCaster({ element, rows }: List): boolean {
  const caster = savedCaster();
  if (!caster) return false;
  for (const { id = '', tags } of rows) if (Object.hasOwn(caster.spells, id)) tags.push(tagOf('known', '1'));
  element.querySelector('[data-facet=known] span')?.replaceChildren(casterName(caster));
  return true;
}
