// How a panel changes a saved caster. Storage lies above the calculators, so the page's script supplies the way to it.
import type { Caster } from '../../rules/supplement/caster.ts';

export interface CasterActions {
  /** Makes one step of the caster's history, or throws a `UserError`. It returns the function that undoes that step. */
  changeCaster(id: string, change: (caster: Caster) => Caster, name: string): () => void;
}

export const casterActions: { load?: () => Promise<CasterActions> } = {};
