import { fetchJson } from '../../lib/url.ts';
import type { ModifierTable } from '../../rules/magic/casting.ts';
import type { SourceSaves } from '../../rules/magic/spell-costs.ts';
import type { Plan } from '../../rules/powers/plan.ts';
import { tablesUrl } from './tables-url.ts';

/** What the panels of spells, invocations, talents and skills need beyond the rulebook. */
export interface PowerPanels {
  modifiers: ModifierTable;
  saves: SourceSaves;
  /** By id, with every mode. A skill is here only if something follows from its roll. */
  plans: Record<string, Plan>;
}

let loaded: PowerPanels | undefined;

export async function loadPowerPanels(): Promise<PowerPanels> {
  loaded ??= await fetchJson<PowerPanels>(tablesUrl('panels'));
  return loaded;
}
