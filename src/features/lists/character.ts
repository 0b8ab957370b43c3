// What the active character adds to a list.
import { valuesFor } from '../../calculators/fills.ts';
import { tagOf } from '../../lib/facets.ts';
import type { Query } from '../../lib/query/fields.ts';
import { url } from '../../lib/url.ts';
import { make } from '../../ui/dom.ts';
import { currentCharacter, sheetUrl } from '../saved-characters/active/snapshot.ts';
import type { List } from './rows.ts';

/** Gives the list its character and tags the rows that the character knows. Returns the filters that it fills in. */
export async function addCharacter(list: List): Promise<Query> {
  const active = await currentCharacter();
  if (!active) return {};
  const { element, rows } = list;
  const { name, snapshot } = active;
  const sheet = make('a', { href: sheetUrl(active), textContent: name });
  if (!snapshot) {
    const words = ['Not filled in: the numbers of ', sheet, ' could not be brought up to date. Check the connection.'];
    element.querySelector('.list-faults')?.after(make('p', { className: 'list-note' }, ...words));
    return {};
  }

  list.character = snapshot;
  const known = new Set(snapshot.known.map(url));
  for (const { link, tags } of rows) if (link && known.has(link.pathname)) tags.push(tagOf('known', '1'));
  element.querySelector('[data-facet=known] span')?.replaceChildren(name);
  element.querySelector('[name=skill][placeholder]')?.setAttribute('placeholder', 'own');
  element.querySelector('.character-note')?.append('Filled in for ', sheet, '.');
  const { calculator } = element.dataset;
  return calculator ? valuesFor(snapshot, { calculator }, {}) : {};
}
