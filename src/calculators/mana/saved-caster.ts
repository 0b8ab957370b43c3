// Reads a saved caster at once, without the schema that checked it when it was stored.
import { LOCAL, readJson } from '../../lib/storage/index.ts';
import { url } from '../../lib/url.ts';
import type { Caster } from '../../rules/supplement/caster.ts';

export const CASTER_VERSION = 1;
export const CASTERS_PATH = '/supplement/casters/';
/** The largest Mana Control, and the largest pool. */
export const MOST_MANA = 999;

export interface SavedCaster extends Caster {
  id: string;
}

export const casterName = ({ name }: Pick<Caster, 'name'>): string => name.trim() || 'Unnamed';
export const casterUrl = (id: string): string => url(`${CASTERS_PATH}?caster=${encodeURIComponent(id)}`);
export const activeCasterId = (store = LOCAL): string | undefined => Object(readJson(store, 'active-caster')).id;

/** The caster with this id, or else the active one. It is undefined if there is none that this release can read. */
export function savedCaster(id = activeCasterId()): SavedCaster | undefined {
  const { version, caster } = Object(id && readJson(LOCAL, `caster:${id}`));
  const { name, spheres, spells, control, maximum, mana } = Object(caster);
  const isWhole = typeof name === 'string' && spheres && spells && [control, maximum, mana].every(Number.isInteger);
  return version === CASTER_VERSION && isWhole ? { ...caster, id } : undefined;
}
