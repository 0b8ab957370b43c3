import type { Reader } from '../../lib/query/reader.ts';
import type { Wearer } from '../../rules/armour/assess.ts';
import { heaviestFreeLoad, maximumLoad } from '../../rules/armour/balance.ts';
import type { ArmourRequest } from '../../rules/armour/suggest/suggest.ts';
import { type ArmourTables, DAMAGE_KINDS, type DamageKind } from '../../rules/armour/tables.ts';
import { KIND_OPTIONS } from './hit.ts';

interface RequestDefaults {
  wearer: Wearer;
  shield: string | null;
  /** The damage type to protect against, unless the link names another. */
  kind: DamageKind;
}

/** What to suggest armour for. Null until there is a budget. */
export function readArmourRequest(
  read: Reader,
  { balance }: ArmourTables,
  { wearer, shield, kind }: RequestDefaults,
): ArmourRequest | null {
  const budget = read.whole('budget', { label: 'Budget (cp)', min: 0, max: 999_999, default: null });
  const [free, maximum] = [heaviestFreeLoad(balance, wearer), maximumLoad(balance, wearer.sst)];
  const load = read.whole('load', {
    label: 'Load limit (Enc)',
    hint: `No penalty up to ${free}.`,
    min: 0,
    max: maximum,
    default: free,
    step: 10,
  });
  const fear = read.choice<DamageKind | 'all'>('fear', {
    label: 'Damage feared',
    options: [...KIND_OPTIONS, { value: 'all', label: 'All three' }],
    default: kind,
  });
  const heaviest = read.whole('heaviest', { label: 'Heaviest blow (DV)', min: 1, max: 60, default: 20 });
  const vitals = read.whole('vitals', { label: 'Vitals count ×', min: 1, max: 10, default: 3 });
  const layers = read.whole('layers', {
    label: 'Most layers',
    hint: 'The book has no cap.',
    min: 1,
    max: 99,
    default: 3,
  });
  const metal = !read.flag('no-metal', { label: 'No metal (Martial Arts)' });
  if (budget === null) return null;
  const threat = { kinds: fear === 'all' ? DAMAGE_KINDS : [fear], heaviest, vitals };
  return { budget, load, threat, shield, skin: wearer.skin ?? null, metal, layers };
}
