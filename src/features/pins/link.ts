// A shared list lives in the fragment, which a browser never sends to the server. Titles come from the pinned pages.

import { SHARED } from '../../lib/query/shared.ts';
import { capitalised } from '../../lib/text.ts';
import { UserError } from '../../lib/user-error.ts';
import { idOf, LIMITS, type Pin, pinFrom, withQuery } from './pin.ts';

/** The count comes last, so that a link that was cut short is noticed. */
export function fragmentFor(pins: Pin[]): string {
  const fields = new URLSearchParams([...pins.map((pin) => ['pin', idOf(pin)]), ['count', `${pins.length}`]]);
  return `#${fields}`.replaceAll('%2F', '/');
}

/** Marks a calculation's path as shared, so that the reader's character does not change its answer. */
function asShared(path: string): string {
  const [query = ''] = /\?[^#]*/.exec(path) ?? [];
  const mark = `${new URLSearchParams(SHARED)}`;
  return query.endsWith(mark) ? path : withQuery(path, `${query}${query ? '&' : '?'}${mark}`);
}

/** A name to use until the page has loaded: `/guide/spells/animate-dead/` gives "Animate dead". */
const nameAt = (path: string): string => capitalised(/([\w-]+)\/?$/.exec(path)?.[1]?.replaceAll('-', ' ') ?? '');

/** Returns undefined for a fragment that shares nothing, and throws a `UserError` for one that cannot be used. */
export function sharedPins(fragment: string): Pin[] | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const ids = fields.getAll('pin');
  if (ids.length === 0) return undefined;
  if (ids.length > LIMITS.pins) throw new UserError(`It holds ${ids.length} pins, and the limit is ${LIMITS.pins}.`);
  if (Number.parseInt(fields.get('count') ?? '', 10) !== ids.length)
    throw new UserError('It is cut short or damaged. Ask for it again, whole.');
  return [...new Set(ids)].map((id) => {
    const [, path = '', calculator] = /^(\S*)(?: (.*))?$/.exec(id) ?? [];
    const pin = pinFrom({
      path: calculator ? asShared(path) : path,
      title: calculator ?? nameAt(path).slice(0, LIMITS.text),
      detail: '',
      calculator,
    });
    if (!pin) throw new UserError('It holds an address that is not an entry, a rule or a calculator of this site.');
    return pin;
  });
}
