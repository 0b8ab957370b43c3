import { listed, type Step, step, type Worked } from '../working.ts';
import { type ArmourSkill, type BalanceNumbers, balanceModifier, balanceNumbers, maximumLoad } from './balance.ts';
import { type Cover, coversOf, groupCovers, slotNames } from './cover.ts';
import type { Outfit } from './outfit.ts';
import { type ArmourTables, RULES, type Shield } from './tables.ts';
import { costOf, loadOf, shieldOf } from './weight-and-cost.ts';

export interface Wearer extends ArmourSkill {
  ridingSst?: number | null;
  /** The material that the skin protects as: see `TOUGH_SKINS`. */
  skin?: string | null;
}

/** What one load does to the wearer's balance. It fills one column of the Combat Data Sheet. */
export interface LoadEffect {
  encumbrance: number;
  modifier: number;
  onFoot: BalanceNumbers;
  riding: BalanceNumbers | null;
}

export interface Assessment {
  covers: Cover[];
  shield: Shield | null;
  cost: number;
  maximum: number;
  /** `worn` leaves out the shield and `total` includes it. They are the same when there is no shield. */
  worn: LoadEffect;
  total: LoadEffect;
  /** The rules that the outfit breaks. It is legal when there are none. */
  faults: Step[];
}

function loadEffect(tables: ArmourTables, wearer: Wearer, encumbrance: number): Worked<LoadEffect> {
  const modifier = balanceModifier(tables.balance, wearer, encumbrance);
  const onFoot = balanceNumbers(wearer.sst, modifier.value);
  const riding = wearer.ridingSst ? balanceNumbers(wearer.ridingSst, modifier.value, true) : null;
  return {
    value: { encumbrance, modifier: modifier.value, onFoot: onFoot.value, riding: riding?.value ?? null },
    steps: [...modifier.steps, ...onFoot.steps, ...(riding?.steps ?? [])],
  };
}

function slotFaults({ materials }: ArmourTables, covers: readonly Cover[]): Step[] {
  const heavy = groupCovers(covers, ({ overLimit, weight, slot }) =>
    overLimit ? `the encumbrance is ${weight}, where the limit is ${slot.location.limit}` : '',
  ).map(([words, alike]) =>
    step(RULES.encumbrance, `Too much is worn on the ${slotNames(alike)}: ${words}.`, 'encumbrance-limits'),
  );
  const loose = materials.flatMap((material) => {
    const lacking = covers.filter(({ unbacked }) => unbacked.includes(material));
    if (lacking.length === 0) return [];
    const text = `${material.name} on the ${slotNames(lacking)} must be fixed to ${listed(material.backings, 'or')}.`;
    return step(RULES.types, text, material.id === 'studs' && 'stud-backing');
  });
  return [...heavy, ...loose];
}

/** Everything that the Combat Data Sheet records about an outfit. */
export function assessOutfit(tables: ArmourTables, outfit: Outfit, wearer: Wearer): Worked<Assessment> {
  const covers = coversOf(tables, outfit, wearer.skin);
  const shield = shieldOf(tables, outfit);
  const load = loadOf(covers, shield);
  const cost = costOf(tables, outfit, covers);
  const worn = loadEffect(tables, wearer, load.value.worn);
  const total = loadEffect(tables, wearer, load.value.total);
  const maximum = maximumLoad(tables.balance, wearer.sst);

  const faults = slotFaults(tables, covers);
  if (load.value.total > maximum) {
    const text = `Encumbrance ${load.value.total} is more than the ${maximum} that a saving throw of ${wearer.sst} allows. The table ends there, so its last penalty is shown.`;
    faults.push(step(RULES.encumbrance, text, 'encumbrance-limits', 'balance-load-cap'));
  }
  const second = step(RULES.sheet, 'With the shield, a second modifier replaces the first.', 'shield-balance');
  return {
    value: { covers, shield, cost: cost.value, maximum, worn: worn.value, total: total.value, faults },
    steps: [...load.steps, ...worn.steps, ...(shield ? [second, ...total.steps] : []), ...cost.steps],
  };
}
