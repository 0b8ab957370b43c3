// What a spell, invocation or talent that has worked does to its targets. Every amount is one of the power's own figures.
import type { DamageKind } from '../armour/tables.ts';
import { totalOf } from '../dice/dice.ts';
import { amountOf, withMode } from '../powers/figures.ts';
import { evaluate, fillIn } from '../powers/formula.ts';
import type { Form, Plan } from '../powers/plan.ts';
import type { EntryRoll } from '../powers/what-follows.ts';
import { PHASES_IN_TURN } from '../time-span.ts';
import { phasesIn } from '../typed.ts';
import type { Combatant, PoolId } from './combatant.ts';
import { ASLEEP, type Effect } from './harm.ts';
import { type Resistance, resistanceTo, slumberOf } from './resistance.ts';
import { type Element, hasFortitude, healedInForest, healsInForest } from './target-traits.ts';

/** A roll that had its effect. */
export interface UsedPower extends EntryRoll {
  plan: Plan;
  /** The label of its mode. */
  mode?: string | undefined;
  /** What each further die showed, by its key. */
  shown: Record<string, number>;
  /** The names of the figures that the roll has replaced. */
  settled: string[];
}

/** A power's damage value, ready to be taken through the cards. */
export interface PowerBlow {
  dv: number;
  /** The damage value against metal armour, where that is another. */
  metalDv: number | undefined;
  /** It has none if it strikes no particular part of the body, and so meets no armour. */
  kind: DamageKind | undefined;
  /** The effect of severity modifier, where no hit location card decides it. */
  severity: number | undefined;
  element?: Element | undefined;
}

/** What the entries say in words. A key is a power's id, or its id and mode. */
interface Described {
  kind?: DamageKind;
  element?: Element;
  severity?: number;
  /** The pools that it takes from or restores, each with the figure or input that gives the amount. */
  takes?: Partial<Record<PoolId, string>>;
  restores?: Partial<Record<PoolId, string>>;
  /** The points restored for each of that input. */
  each?: number;
  condition?: string;
  /** A target who makes a saving throw is spared. */
  isSaved?: true;
  /** A target under Fortitude is immune. */
  stunsOrFrightens?: true;
}

const SLEEP = 'sleep';
export const DESCRIBED_POWERS: Record<string, Described> = {
  fire: { kind: 'edge', element: 'fire' },
  ice: { kind: 'impact', element: 'ice' },
  lightning: { kind: 'edge' },
  'tetharians-rock': { kind: 'impact' },
  'fire-swarm': { kind: 'impact', element: 'fire' },
  'lightning-cloud': { kind: 'edge' },
  // These two entries name no type of damage. Blow starts with our guess, which the gamemaster can change.
  'ram-of-destruction': { kind: 'impact' },
  'tridlitains-massive-arms': { kind: 'edge' },
  'crystal-death': { severity: 0 },
  'deadly-weapon': { condition: 'Deadly Weapon' },
  [SLEEP]: { condition: ASLEEP },
  paralysis: { condition: 'Paralysed' },
  stasis: { condition: 'In stasis', isSaved: true },
  'quivering-doom': { condition: 'Helpless', stunsOrFrightens: true },
  'stunning-blow': { condition: 'Stunned', stunsOrFrightens: true },
  fear: { condition: 'Fleeing', stunsOrFrightens: true },
  'vulths-demise': { condition: 'Fleeing' },
  'charm-person': { condition: 'Charmed' },
  bewilderment: { condition: 'Bewildered' },
  lethargy: { takes: { power: 'effect' } },
  'poisonous-cloud': { takes: { edp: 'effect' }, isSaved: true },
  'willpower-drain': { takes: { wdp: 'effect' } },
  'grave-walker': { takes: { wdp: 'effect' } },
  'blood-letting': { takes: { bdp: 'effect' }, condition: 'Bleeding' },
  'psionic-wrack': { takes: { wdp: 'effect' } },
  'hemispheric-annihilation': { takes: { wdp: 'effect', edp: 'target-edp' } },
  exorcism: { takes: { wdp: 'host-wdp' } },
  perseverance: { restores: { wdp: 'effect' } },
  'heal bdp': { restores: { bdp: 'effect' } },
  'heal edp': { restores: { edp: 'effect' } },
  'laying-of-the-hands endurance': { restores: { edp: 'healed' } },
  'laying-of-the-hands body': { restores: { bdp: 'healed' } },
  'laying-of-the-hands willpower': { restores: { wdp: 'healed' } },
  'mental-blend heal-one-body-damage-point': { restores: { bdp: 'repeats' } },
  'mental-blend heal-five-endurance-damage-points': { restores: { edp: 'repeats' }, each: 5 },
  'mental-blend restore-1-willpower-damage-point': { restores: { wdp: 'repeats' } },
};

function formOf({ plan, mode: label }: UsedPower): Form & Described {
  const mode = plan.modes?.find((each) => each.label === label);
  return { ...withMode(plan, mode), ...(DESCRIBED_POWERS[`${plan.id} ${mode?.value}`] ?? DESCRIBED_POWERS[plan.id]) };
}

/** A figure's amount as it was rolled and multiplied, or else an input's. */
function amountIn({ figures = [], values = {}, multipliers = {}, shown }: UsedPower, name: string): number | undefined {
  const figure = figures.find((each) => each.name === name);
  if (!figure) return values[name];
  return Math.max(0, totalOf(amountOf(figure, values, multipliers[figure.follows ?? name]), shown[name] ?? 0));
}

function textOf(used: UsedPower, name: string): string {
  return fillIn(used.figures?.find((each) => each.name === name)?.text ?? '', `${amountIn(used, name)}`);
}

export const isSparedBySave = (used: UsedPower): boolean => formOf(used).isSaved ?? false;

/** How many it can be used on at once. An area holds any number. */
export function mostTargets(used: UsedPower): number {
  const area = textOf(used, 'area');
  if (/^(self|character touched)$/.test(area)) return 1;
  const [, count] = /^(\d+) (target|person|people|creature|humanoid|being)/.exec(area) ?? [];
  return used.values?.globs ?? (count ? Number(count) : Number.POSITIVE_INFINITY);
}

/** Returns undefined for a power that deals no damage value. */
export function blowOf(used: UsedPower): PowerBlow | undefined {
  const { kind, element, severity = used.shown.severity, condition, follows = [], directed } = formOf(used);
  const dv = amountIn(used, 'dv');
  if (dv === undefined || condition) return undefined;
  const isUndirected = follows.some(({ rule }) => rule?.endsWith('#undirected-spells'));
  const metalDv = used.plan.id === 'lightning' ? amountIn(used, 'effect') : undefined;
  // A house's aimed spell meets armour as the book's do, but names no type of damage. The gamemaster can change our guess.
  const aimedKind = kind ?? (directed && 'impact');
  return { dv, metalDv, kind: isUndirected ? undefined : aimedKind, severity, element };
}

type Target = Pick<Combatant, 'mr' | 'isImmune' | 'pools' | 'race' | 'conditions'>;

/** What to give a spell's input `mr` so that it reaches all these targets. */
export function resistanceToBeat(id: string, targets: Target[]): number | undefined {
  const isSafe = (target: Target): boolean => Boolean(DESCRIBED_POWERS[id]?.stunsOrFrightens) && hasFortitude(target);
  const numbers = targets.flatMap((target) => (target.isImmune || isSafe(target) ? [] : target.mr));
  return numbers.length > 0 ? numbers.reduce((all, mr) => (id === SLEEP ? all + mr : Math.max(all, mr))) : undefined;
}

function verdictsOn(used: UsedPower, targets: Target[]): Resistance[] {
  const { values = {} } = used;
  const level = values.level ?? 0;
  const least = formOf(used).level?.least;
  if (used.plan.id === SLEEP) return slumberOf(level, targets);
  if (least === undefined || !('mr' in values)) return targets.map(() => 'affected');
  // The spell's own rule gives the level that each target's MR calls for.
  return targets.map(({ mr, isImmune }) => resistanceTo(level, { isImmune, mr: evaluate(least, { ...values, mr }) }));
}

/** A power that lasts, and has no condition of its own, marks its target with its name. */
function conditionsOf(used: UsedPower): Pick<Effect, 'add' | 'phases'> {
  const { condition, takes, restores } = formOf(used);
  const lasts = textOf(used, 'duration');
  const isLasting = !takes && !restores && /^(\d|until|while)/.test(lasts);
  const name = condition ?? (isLasting && used.plan.name);
  // A table of the entry's may have replaced the duration, as a natural 2 does for Hex.
  const isReplaced = used.settled.includes('duration') && !('duration' in used.shown);
  const phases = isReplaced ? 0 : Math.round(phasesIn(lasts) ?? 0);
  if (!name || phases === 0) return { add: name ? [{ name }] : [] };
  return { add: [{ name, turns: Math.ceil(phases / PHASES_IN_TURN) }], ...(phases % PHASES_IN_TURN > 0 && { phases }) };
}

/** Whether a forest would add to what the power restores to any of these targets. */
export const gainsFromForest = (used: UsedPower, targets: Target[]): boolean =>
  formOf(used).restores !== undefined && targets.some(healsInForest);

/** What a power with no damage value does to each target. */
export function effectsOn(
  used: UsedPower,
  targets: Target[],
  isInForest = false,
): { verdict: Resistance; effect: Effect }[] {
  const { takes = {}, restores = {}, each = 1, stunsOrFrightens } = formOf(used);
  const points = (pools: object, times: number): [PoolId, number][] =>
    Object.entries(pools).map(([id, name]) => [id as PoolId, times * (amountIn(used, name) ?? 0)]);
  return verdictsOn(used, targets).map((verdict, at) => {
    const target = targets[at] as Target;
    if (stunsOrFrightens && hasFortitude(target)) return { verdict: 'immune', effect: {} };
    const healed = points(restores, each).map(([id, amount]): [PoolId, number] => [
      id,
      -(isInForest && healsInForest(target) ? healedInForest(amount) : amount),
    ]);
    const lose = [...points(takes, 1), ...healed].flatMap(([id, amount]) => {
      const pool = target.pools[id];
      // A source of power is never drained below 0.
      return pool ? [[id, id === 'power' ? Math.min(amount, Math.max(0, pool.now)) : amount]] : [];
    });
    return {
      verdict,
      effect: verdict === 'affected' ? { lose: Object.fromEntries(lose), ...conditionsOf(used) } : {},
    };
  });
}
