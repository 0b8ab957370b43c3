import type { ModifierTable } from '../../rules/magic/casting.ts';
import type { SourceSaves } from '../../rules/magic/spell-costs.ts';
import type { Plan } from '../../rules/powers/plan.ts';
import { tablesLoader, tablesUrl } from './tables-url.ts';

/** What the panels of spells, invocations, talents and skills need beyond the rulebook. */
export interface PowerPanels {
  modifiers: ModifierTable;
  saves: SourceSaves;
  /** By id, with every mode. A skill is here only if something follows from its roll. */
  plans: Record<string, Plan>;
  /** By a power's id: its type or its costs as the book gives them, and an invocation's ritual points. */
  terms: Record<string, { text: string; cost?: string }>;
}

export const loadPowerPanels: () => Promise<PowerPanels> = tablesLoader(tablesUrl('panels'));
