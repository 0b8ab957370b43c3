import { ABSORBED_DV } from '../armour/hit.ts';
import { step, type Worked, worked } from '../working.ts';
import { cardName, type DamageCard, workOut } from './deck.ts';

const WOUND_RULE = '/guide/rules/combat/#from-blow-to-wound';
export const FAILURE_RULE = '/guide/rules/magic/#failed-spells';

export interface Loss {
  edp: number;
  bdp: number;
  /** The effect of severity, if there is one. */
  effect: string | undefined;
}

/** Reads the whole card at a damage value. The effect of severity is the highest that the body damage reaches. */
function readAt(card: DamageCard, dv: number, rule: string): Worked<Loss> {
  const [edp, bdp] = [workOut(card.edp, dv), workOut(card.bdp, dv)];
  const reached = card.effects.findLast(({ from }) => bdp.value >= from);
  const severity = reached
    ? `reaches ${reached.from}, for the effect “${reached.effect}”`
    : 'has no effect of severity';
  const endurance = `At damage value ${dv}, damage ${cardName(card)} gives ${card.edp.written} in endurance damage, and ${edp.sum}.`;
  const body = `Its body damage is ${card.bdp.written}, and ${bdp.sum}, which ${severity}.`;
  return worked({ edp: edp.value, bdp: bdp.value, effect: reached?.effect }, step(rule, endurance), step(rule, body));
}

/** What a blow costs its target. An effective damage value of 0 means that the armour absorbed it. */
export function pointsLost(card: DamageCard, effectiveDv: number): Worked<Loss> {
  if (effectiveDv > 0) return readAt(card, effectiveDv, WOUND_RULE);
  const { value, steps } = readAt(card, ABSORBED_DV, WOUND_RULE);
  return { value: { edp: value.edp, bdp: 0, effect: undefined }, steps: steps.slice(0, 1) };
}

/** What a failed spell costs its caster. The card's body damage sets the effect of severity, but is not taken. */
export function failureLoss(card: DamageCard, spellLevel: number): Worked<Loss> {
  const { value, steps } = readAt(card, spellLevel, FAILURE_RULE);
  return worked({ ...value, bdp: 0 }, ...steps, step(FAILURE_RULE, 'The caster takes no body damage.'));
}
