// A shared list lives in the fragment, which a browser never sends to the server. Titles come from the pinned pages.

import { UserError } from '../../lib/user-error.ts';
import { idOf, LIMITS, type Pin, pinFrom } from './pin.ts';

/** The count comes last, so that a link that was cut short is noticed. */
export function fragmentFor(pins: Pin[]): string {
  const fields = new URLSearchParams([...pins.map((pin) => ['pin', idOf(pin)]), ['count', `${pins.length}`]]);
  return `#${fields}`.replaceAll('%2F', '/');
}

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
    const pin = pinFrom({ path, title: path.slice(0, LIMITS.text), detail: '', calculator });
    if (!pin) throw new UserError('It holds an address that is not an entry, a rule or a calculator of this site.');
    return pin;
  });
}
