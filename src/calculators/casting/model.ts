import type { Reader } from '../../lib/query/reader.ts';
import {
  castingLimits,
  damageCapModifier,
  failedSpell,
  type ModifierTable,
  methodModifiers,
  PROCEDURE,
} from '../../rules/magic/casting.ts';
import { effectiveLevel } from '../../rules/magic/effective-level.ts';
import type { Rank } from '../../rules/magic/rank.ts';
import type { SourceSaves } from '../../rules/magic/spell-costs.ts';
import { amountOf, figuresOf, limitsExceeded, workFigures } from '../../rules/powers/figures.ts';
import { evaluate, explain, sentence } from '../../rules/powers/formula.ts';
import { type LevelRule, PARAMETERS, type Plan } from '../../rules/powers/plan.ts';
import { modifiedTarget, ROLL_OF_TWELVE } from '../../rules/powers/target.ts';
import { skillSavingThrow } from '../../rules/skills/saving-throw.ts';
import { clockTime } from '../../rules/typed.ts';
import { oddsOf, readAttribute, readModifier } from '../../ui/kit/model.ts';
import { labelsOf, type PowerOutcome, readPower, summaryOf } from '../powers/read-power.ts';
import { readState } from '../read-state.ts';
import { LEVEL_FIELD } from '../spell-level/model.ts';
import { rankAndCost, readMethod, readSource } from './inputs.ts';
import { readWantedMultipliers } from './multipliers.ts';

export interface CastingData {
  plan: Plan;
  modifiers: ModifierTable;
  ranks: Rank[];
  saves: SourceSaves;
}

export interface CastingOutcome extends PowerOutcome {
  levelKind: LevelRule['kind'];
}

function readLevel(read: Reader, kind: LevelRule['kind'], least: number): number {
  if (kind === 'fixed' && !read.has('level')) return least;
  return read.whole('level', {
    ...LEVEL_FIELD,
    default: least,
    disabled: kind === 'fixed' ? `Always level ${least}.` : undefined,
  });
}

/** Where the default mode has a fixed level, a link that gives another mode's level means that mode. */
function modeAtLevel(read: Reader, { modes = [] }: Plan): string | undefined {
  const asked = Number(read.peek('level'));
  if (modes[0]?.level?.kind !== 'fixed' || !asked) return undefined;
  const exact = modes.find(({ level }) => level?.kind === 'fixed' && level.least === asked);
  return (exact ?? modes.find(({ level }) => level?.kind !== 'fixed'))?.value;
}

export function casting(read: Reader, { plan, modifiers, ranks, saves }: CastingData): CastingOutcome {
  const { rule } = plan;
  const { skill, title, form, values, ownKeys, attempt } = readPower(read, plan, modeAtLevel(read, plan));
  const sst = skillSavingThrow(skill, [readAttribute(read, 'MAG')]);

  const { kind, least: lowest, reason, errata = [] }: LevelRule = form.level ?? { kind: 'chosen', least: 1 };
  const least = Math.max(1, evaluate(lowest, values));
  const level = readLevel(read, kind, least);
  const method = readMethod(read, form.directed);
  Object.assign(values, { level, incant: +method.incant, [method.aim]: 1 });

  const figures = figuresOf(form, values);
  const multipliers = readWantedMultipliers(read, figures, values);
  const worked = workFigures(form, values, rule, multipliers);
  for (const name of PARAMETERS) {
    // On a phone, the results have scrolled away by the time that the multipliers are in reach.
    const field = read.fields.get(name);
    if (field) field.hint = worked.value[name];
  }
  const effective = effectiveLevel(level, multipliers);

  const capped = figures.filter((figure) => figure.capped);
  const caps = capped.map((figure) => damageCapModifier(amountOf(figure, values), skill));
  const target = modifiedTarget(sst, [...methodModifiers(modifiers, method), ...caps, readModifier(read)], PROCEDURE);
  const cost = rankAndCost(read, ranks, level, effective.value);
  const funding = {
    ...readSource(read),
    level,
    effectiveLevel: effective.value,
    cards: cost.cards,
    power: cost.power,
    brewWeeks: method.brew,
    saves,
  };
  const source = funding.isEndurance ? undefined : funding;
  const { channelling } = cost;
  const state = readState(read, { kind: 'spell', id: plan.id, level: skill, channelling, source });

  const outputs = {
    ...oddsOf(target.value),
    sst: `${sst.value}`,
    'spell-level': `${level}`,
    'effective-level': `${effective.value}`,
    ...worked.value,
    ...cost.outputs,
  };
  const labels = labelsOf(figures);
  // A link may set a level other than the one that the inputs give.
  const levelLead =
    kind === 'chosen' || level !== least ? 'The lowest spell level that works is' : 'The spell level is';
  const levelText = sentence(
    `${levelLead} ${least}`,
    reason ?? (evaluate(lowest, values) ? explain([lowest], form, values) : ''),
  );
  return {
    outputs,
    showsZero: ['dv'],
    labels,
    ownKeys,
    state,
    levelKind: kind,
    notes: { duration: clockTime(worked.value.duration) },
    attempt: { ...attempt, kind: 'spell', target: target.value, figures, multipliers, funding },
    summary: summaryOf(
      `${title} at level ${level}`,
      outputs,
      {
        ...labels,
        ...(effective.value > level && { 'effective-level': 'Effective level' }),
        ...('power' in outputs && { power: 'Power points' }),
      },
      state,
    ),
    steps: [
      { rule, text: levelText, errata },
      ...worked.steps,
      ...target.steps,
      ...effective.steps,
      ...cost.steps,
      failedSpell(level),
      ROLL_OF_TWELVE,
    ],
    warnings: [
      ...limitsExceeded(form, { ...values, ...multipliers }, rule),
      ...castingLimits({ level, least, prepare: method.prepare }, rule),
      ...(channelling === 0 ? [] : cost.warnings),
    ],
  };
}
