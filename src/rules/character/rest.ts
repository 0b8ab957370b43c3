// What rest restores and counts down, on a sheet and in the tracker alike. The handbook gives a rate for a source of
// power. Wounds heal only at a rate that a house has set.

import * as settings from '#settings';
import { byId } from '../../lib/by-id.ts';
import { counted, formatNumber } from '../../lib/text.ts';
import { DAMAGE_POOLS } from '../party/harm.ts';
import { sum } from '../rounding.ts';
import { CELL_DRAIN, CONDITIONS } from '../state/conditions.ts';
import { convertTime, type TimeUnits } from '../time-span.ts';
import { type Step, step, type Worked, worked } from '../working.ts';
import { withoutCondition } from './changes.ts';
import type { Play } from './character.ts';
import { poolsOf } from './play.ts';
import { type Sheet, sheetOf } from './sheet.ts';

const POWER_RULE = '/guide/rules/magic/#regaining-lost-power-points';
const HEALING_RULE = '/guide/rules/combat/#healing-wounds';
const ROD_PER_HOUR = 100;
const FOREST_HEALING = 2;
const HEALING = { edp: settings.healedEndurance, bdp: settings.healedBody, wdp: settings.healedWillpower };
const HEALED_NAMES = { edp: 'endurance point', bdp: 'body point', wdp: 'willpower point' };

export const HOURS_IN_DAY = convertTime(1, 'day', 'hours');
/** The handbook does not say how long a night is, so the hours are an input, and this default is ours. */
export const NIGHT_HOURS = 8;
export const HAS_NATURAL_HEALING = Object.values(HEALING).some(Boolean);

export const NO_HEALING: Step = {
  rule: HEALING_RULE,
  text: 'The handbook gives no rate of natural healing, so wounds stay as they are.',
  errata: ['natural-healing'],
};

export interface Rest {
  /** The hours of each day, or of the whole rest if it lasts no whole days. */
  asleep: number;
  /** It counts only without `days`, each of which is spent awake but for its sleep. */
  awake?: number;
  days?: number;
  isInForest?: boolean;
}

/** The part of someone's record that rest changes. */
export type Resting = Pick<Play, 'lost' | 'conditions' | 'source' | 'restOwed' | 'hoursPrayed'>;

/** A character or a creature that can rest. */
export interface Rester {
  play: Resting;
  /** The maximum of each pool that it has. */
  most: Partial<Record<keyof Play['lost'], number>>;
  /** The power points that its source regains in an hour. */
  powerPerHour?: { asleep: number; awake: number } | undefined;
  healsInForest?: boolean;
}

export function resterOf(sheet: Sheet): Rester {
  const { book, character, magic } = sheet;
  const rateWhen = (state: string): number =>
    character.source === 'rod' ? ROD_PER_HOUR : byId(book.tables['power-recovery'], state).perHour;
  // Any rest outlasts a rage, so its totals are those without one.
  const calm = sheetOf(book, withoutCondition(character, CONDITIONS.rage));
  return {
    play: character.play,
    most: Object.fromEntries(poolsOf(calm).map(({ id, most }) => [id, most])),
    powerPerHour: magic.power ? { asleep: rateWhen('sleeping'), awake: rateWhen('active') } : undefined,
    healsInForest: character.race === 'gnome',
  };
}

export const hoursOf = ({ asleep, awake = 0, days }: Rest): number => (days ? days * HOURS_IN_DAY : asleep + awake);

/** The hours asleep and awake after the first `skipped` hours of a rest. Each day starts with its sleep. */
function hoursAfter(rest: Rest, skipped = 0): { asleep: number; awake: number } {
  const nights = Array.from({ length: rest.days || 1 }, (_, day) => day * HOURS_IN_DAY + rest.asleep);
  const asleep = sum(nights.map((waking) => Math.min(rest.asleep, Math.max(0, waking - skipped))));
  return { asleep, awake: Math.max(0, hoursOf(rest) - skipped - asleep) };
}

/** The hours of a rest that are spent under a condition. */
function hoursUnder({ conditions }: Resting, name: string, rest: Rest): number {
  const { turns = Number.POSITIVE_INFINITY } = conditions.find((each) => each.name === name) ?? { turns: 0 };
  return Math.min(hoursOf(rest), convertTime(turns, 'turns', 'hours'));
}

/** What a summoner's cell takes from the source during a rest. */
function powerDrained({ play, most }: Rester, rest: Rest): Worked<number> {
  const hours = hoursUnder(play, CONDITIONS.cell, rest);
  if (!hours || play.source?.isDestroyed) return { value: 0, steps: [] };
  const value = Math.min(Math.floor(hours * CELL_DRAIN), Math.max(0, (most.power ?? 0) - play.lost.power));
  const text = `At ${CELL_DRAIN} an hour, the magic cell drains ${value} power points. None is regained while it is held.`;
  return worked(value, step('/guide/spells/summon/', text, 'cell-drain'));
}

/** The net gain in power points, which is negative if a cell drains more than comes back. */
function powerRegained(rester: Rester, rest: Rest): Worked<number> {
  const { play, most, powerPerHour } = rester;
  const { source } = play;
  const drained = powerDrained(rester, rest);
  const lost = play.lost.power + drained.value;
  if (!powerPerHour || lost === 0 || source?.isDestroyed) return { value: 0, steps: [] };
  const hours = hoursAfter(rest, Math.max(source?.shutHours ?? 0, hoursUnder(play, CONDITIONS.cell, rest)));
  const spans = (['asleep', 'awake'] as const).filter((how) => hours[how] > 0);
  const regained = (how: keyof typeof hours): number => Math.floor(hours[how] * powerPerHour[how]);
  const offered = sum(spans.map(regained));
  const steps: Step[] = spans.map((how) => ({
    rule: POWER_RULE,
    text: `At ${powerPerHour[how]} an hour, ${counted(hours[how], 'hour')} ${how} can restore ${regained(how)} power points.`,
  }));
  if (source?.shutHours)
    steps.unshift({ rule: POWER_RULE, text: 'A source regains nothing while it is shut down.', errata: ['resting'] });
  if (offered > lost) {
    const text = `The source stops at ${formatNumber(most.power ?? 0)}, which is its maximum.`;
    steps.push({ rule: POWER_RULE, text, errata: ['source-maximum'] });
  }
  return { value: Math.min(lost, offered) - drained.value, steps: [...drained.steps, ...steps] };
}

function healed({ play, healsInForest }: Rester, rest: Rest): Worked<Play['lost']> {
  const { lost } = play;
  const asleep = (id: keyof typeof HEALING): number =>
    hoursAfter(rest, id === 'edp' ? hoursUnder(play, CONDITIONS.mindShield, rest) : 0).asleep;
  const factor = healsInForest && rest.isInForest ? FOREST_HEALING : 1;
  const offered = (id: keyof typeof HEALING): number =>
    Math.floor(asleep(id) / settings.healingHours) * HEALING[id] * factor;
  const pools = DAMAGE_POOLS.filter((id) => lost[id] > 0 && HEALING[id] > 0);
  const steps = pools.map((id) => ({
    rule: HEALING_RULE,
    text: `At ${HEALING[id]} for each full ${counted(settings.healingHours, 'hour')}${factor > 1 ? ', doubled for a gnome in a forest' : ''}, ${counted(asleep(id), 'hour')} asleep can restore ${counted(offered(id), HEALED_NAMES[id])}.`,
    errata: ['natural-healing'],
  }));
  const after = pools.map((id) => [id, Math.max(0, lost[id] - offered(id))]);
  return { value: { ...lost, ...Object.fromEntries(after) }, steps };
}

/** What is left of an amount of time after some hours. It is kept to whole turns, so that thirds of a day add up. */
function timeLeft(amount: number, unit: TimeUnits, hours: number): number {
  const turns = Math.round(convertTime(amount, unit, 'turns') - convertTime(hours, 'hours', 'turns'));
  return Math.max(0, convertTime(turns, 'turns', unit));
}

/** Someone's record after a rest. The caller leaves out the dead. */
export function rested(rester: Rester, rest: Rest): Worked<Resting> {
  const { conditions, source: { shutHours = 0, ...lasting } = {}, restOwed = [], hoursPrayed } = rester.play;
  const hours = hoursOf(rest);
  const [power, wounds] = [powerRegained(rester, rest), healed(rester, rest)];
  const source = { ...lasting, ...(shutHours > hours && { shutHours: timeLeft(shutHours, 'hours', hours) }) };
  const owed = restOwed
    .map((each) => ({ ...each, amount: timeLeft(each.amount, each.unit, hours) }))
    .filter(({ amount }) => amount > 0);
  const value = {
    lost: { ...wounds.value, power: wounds.value.power - power.value },
    conditions: conditions
      .map((each) => (each.turns === undefined ? each : { ...each, turns: timeLeft(each.turns, 'turns', hours) }))
      .filter(({ turns }) => turns !== 0),
    source: Object.keys(source).length > 0 ? source : undefined,
    restOwed: owed.length > 0 ? owed : undefined,
    hoursPrayed: rest.asleep > 0 || hours >= HOURS_IN_DAY ? undefined : hoursPrayed,
  };
  return { value, steps: [...power.steps, ...wounds.steps] };
}

/** Whether a long enough rest would change anything. */
export function hasUseForRest({ lost, conditions, restOwed, source, hoursPrayed }: Resting): boolean {
  const heals = DAMAGE_POOLS.some((id) => lost[id] > 0 && HEALING[id] > 0);
  const movesPower =
    !source?.isDestroyed && (lost.power > 0 || conditions.some(({ name }) => name === CONDITIONS.cell));
  const runsOut = conditions.some(({ turns }) => turns !== undefined);
  return heals || movesPower || runsOut || Boolean(restOwed?.length || source?.shutHours || hoursPrayed);
}

/** The hours until no rest is owed and the source works again. */
export function hoursOwed({ source, restOwed = [] }: Resting): number {
  return Math.max(source?.shutHours ?? 0, ...restOwed.map(({ amount, unit }) => convertTime(amount, unit, 'hours')));
}
