import type { HouseColumns } from '../../schema/house.ts';
import type { Guide } from '../../schema/index.ts';
import { ROUNDING } from '../powers/authoring.ts';
import { houseDescription } from '../powers/damage-authoring.ts';
import { amountOf, figuresOf, withMode } from '../powers/figures.ts';
import type { Values } from '../powers/formula.ts';
import { assemblePlan, type ErrataOn, reachFigures } from '../powers/header.ts';
import type { Form, Plan } from '../powers/plan.ts';
import { black } from './spells/black.ts';
import { blue } from './spells/blue.ts';
import { crystal } from './spells/crystal.ts';
import { cyan } from './spells/cyan.ts';
import { elements } from './spells/elements.ts';
import { gray } from './spells/gray.ts';
import { green } from './spells/green.ts';
import { orange } from './spells/orange.ts';
import { purple } from './spells/purple.ts';
import { red } from './spells/red.ts';
import { chosen, type Descriptions, fixed, MR, printedLevel, type Spell, TARGET_MR } from './spells/shared.ts';
import { white } from './spells/white.ts';
import { yellow } from './spells/yellow.ts';

/** The formulas from every spell's description. A spell that is not here uses only its header. */
export const DESCRIPTIONS: Descriptions = {
  ...black,
  ...elements,
  ...blue,
  ...crystal,
  ...cyan,
  ...gray,
  ...green,
  ...orange,
  ...purple,
  ...red,
  ...white,
  ...yellow,
};

const HIGHEST_SEARCHED = 100;

function levelFromType(spell: Spell, errataOn: ErrataOn): Form {
  const { form, printed } = spell.type;
  if (form === 'fixed') return { level: fixed(printedLevel(spell), ...errataOn('type')) };
  if (form === 'resistance') return { inputs: [TARGET_MR], level: chosen(MR) };
  return form === 'any' || /^any/i.test(printed) ? {} : { level: chosen(printedLevel(spell)) };
}

/** Where any level may be cast, this sets the minimum to the first level whose effect does not round to nothing. */
function withLowestLevel<Own extends Form>(own: Own, whole: Form): Own {
  if (whole.level) return own;
  const valuesAt = (level: number): Values => ({ skill: 1, level });
  const effect = figuresOf(whole, valuesAt(1)).find(({ name }) => name === 'dv' || name === 'effect');
  if (!effect?.errata?.includes(ROUNDING)) return own;
  const works = (level: number): boolean => {
    const { count, plus } = amountOf(effect, valuesAt(level));
    return count > 0 || plus > 0;
  };
  const least = Array.from({ length: HIGHEST_SEARCHED }, (_, index) => index + 1).find(works) ?? 1;
  const reason = least > 1 ? { reason: 'because below that the effect rounds to nothing' } : {};
  return { ...own, level: { ...chosen(least, ROUNDING), ...reason } };
}

/** All that the casting panel needs to know of one spell: its header, and what its description adds. */
export function spellPlan(spell: Spell & HouseColumns, guide: Guide, errataOn: ErrataOn): Plan {
  const entry = spell.house ? houseDescription(spell, true) : (DESCRIPTIONS[spell.id] ?? {});
  const described = typeof entry === 'function' ? entry(spell, guide) : entry;
  const plan = assemblePlan(
    spell,
    'spells',
    reachFigures(spell),
    { ...levelFromType(spell, errataOn), ...described },
    errataOn,
  );
  if (!plan.modes) return withLowestLevel(plan, plan);
  return { ...plan, modes: plan.modes.map((mode) => withLowestLevel(mode, withMode(plan, mode))) };
}
