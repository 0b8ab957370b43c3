import { activeCasterId, casterName } from '../../../calculators/mana/saved-caster.ts';
import { casterChanges } from '../../caster/describe.ts';
import { readCaster } from '../../caster/format.ts';
import { activateCaster } from '../../caster/store.ts';
import { restoreSaved } from './saved.ts';
import type { RestoreSection } from './section.ts';

export const restoreCasters: RestoreSection = ({ store: { storage } }, section) => {
  const store = { storage, read: readCaster };
  const kind = { store, nameOf: casterName, changesBetween: casterChanges };
  const { outcome, ids, active = '' } = restoreSaved(kind, section);
  if (!activeCasterId(store) && ids.has(active)) activateCaster(ids.get(active), store);
  return outcome;
};
