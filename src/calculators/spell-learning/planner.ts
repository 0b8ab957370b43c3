import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import { sum } from '../../rules/rounding.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import {
  learningCost,
  learningPoints,
  type SkillBounds,
  SPELL_RULE,
  skillBounds,
} from '../../rules/supplement/learning.ts';
import type { SupplementRow } from '../../schema/index.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { HIGHEST_INT, HIGHEST_SKILL, HIGHEST_SPHERE, MOST_POINTS } from './limits.ts';
import { learningWarnings } from './model.ts';

export type PlannerSpell = Pick<SupplementRow<'spells'>, 'id' | 'name' | 'sphere' | 'level'> & {
  /** The rulings that settle its sphere or level. */
  errata?: string[];
};

export interface PlanRow extends SkillBounds {
  spell: PlannerSpell;
  /** Undefined while the spell is not in the plan. */
  raises: number | undefined;
}

/** The part of a caster that the planner sets. */
export type Learned = Pick<Caster, 'intelligence' | 'points' | 'spheres' | 'spells'>;

export interface Plan extends Outcome {
  learned: Learned;
  /** The spells that can be learned, and any in the plan that cannot. */
  rows: PlanRow[];
  /** The times that each planned spell is raised, by its id. Raises, unlike levels, hold when a sphere changes. */
  raises: Map<string, number>;
}

/** `fireball:2,heal` is Fireball raised twice, and Heal as first learned. */
export function formatPlan(raises: Map<string, number>): string {
  return [...raises].map(([id, times]) => (times > 0 ? `${id}:${times}` : id)).join(',');
}

/** The inputs that show what a caster has learned, without any spell that this site lacks. */
export function planQuery({ intelligence, points, spheres, spells: known }: Learned, spells: PlannerSpell[]): Query {
  const raises = Object.entries(known).filter(([id]) => spells.some((spell) => spell.id === id));
  const levels = Object.entries(spheres).map(([sphere, level]) => [sphere, String(level)]);
  return {
    ...Object.fromEntries(levels),
    INT: `${intelligence}`,
    points: `${points}`,
    plan: formatPlan(new Map(raises)),
  };
}

function readRaises(read: Reader, spells: PlannerSpell[]): Map<string, number> {
  const item = (text: string): [string, number] | undefined => {
    const [, id = '', times = '0'] = /^([^:]+)(?::(\d+))?$/.exec(text) ?? [];
    return spells.some((spell) => spell.id === id) && Number(times) <= HIGHEST_SKILL ? [id, Number(times)] : undefined;
  };
  return new Map(read.list('plan', { label: 'Planned spells', maxItems: spells.length, item }));
}

export function planner(read: Reader, spells: PlannerSpell[]): Plan {
  const spheres = new Map(
    [...new Set(spells.map(({ sphere }) => sphere))].map((sphere) => [
      sphere,
      read.whole(sphere.toLowerCase(), { label: sphere, min: 0, max: HIGHEST_SPHERE, default: 0 }),
    ]),
  );
  const intelligence = read.whole('INT', { label: 'INT', min: 0, max: HIGHEST_INT, default: 2 });
  const points = read.whole('points', { label: 'Points for spells', min: 0, max: MOST_POINTS, default: 1 });
  const budget = learningPoints(intelligence, points);
  const raises = readRaises(read, spells);

  const sphereOf = (spell: PlannerSpell): number => spheres.get(spell.sphere) ?? 0;
  const all = spells.map((spell) => ({
    spell,
    raises: raises.get(spell.id),
    ...skillBounds(sphereOf(spell), spell.level).value,
  }));
  const chosen = all.flatMap(({ spell, start, raises }) =>
    raises === undefined ? [] : { spell, skill: start + raises, cost: learningCost(spell.level, raises) },
  );
  const spent = sum(chosen.map(({ cost }) => cost.value));
  const left = budget.value - spent;

  const warnings = chosen.flatMap(({ spell, skill }) =>
    learningWarnings(`${spell.name} (${spell.sphere})`, sphereOf(spell), spell.level, skill),
  );
  if (left < 0) warnings.push({ rule: SPELL_RULE, text: `The plan takes ${-left} SLP more than these points buy.` });
  const names = chosen.map(({ spell, skill }) => `${spell.name} ${skill}`).join(', ') || 'no spells yet';
  return {
    outputs: {
      left: formatNumber(left),
      budget: String(budget.value),
      spent: String(spent),
      learnable: String(all.filter(({ start }) => start > 0).length),
    },
    summary: `Spell plan (magic supplement): ${names}. ${spent} of ${budget.value} SLP.`,
    steps: [
      ...budget.steps,
      ...chosen.flatMap(({ spell, cost }) =>
        cost.steps.map((step) => ({
          ...step,
          text: `${spell.name} (${spell.sphere}). ${step.text}`,
          errata: spell.errata ?? [],
        })),
      ),
    ],
    warnings,
    rows: all.filter(({ start, raises }) => start > 0 || raises !== undefined),
    raises,
    learned: {
      intelligence,
      points,
      spheres: Object.fromEntries(
        [...spheres].flatMap(([name, level]) => (level ? [[name.toLowerCase(), level]] : [])),
      ),
      spells: Object.fromEntries(raises),
    },
  };
}
