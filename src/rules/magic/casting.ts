import * as settings from '#settings';
import { type DiceFormula, formatDice, rangeOf } from '../dice/dice.ts';
import type { Modifier } from '../powers/target.ts';
import { present, type Step, step } from '../working.ts';

export const PROCEDURE = '/guide/rules/magic/#procedure-for-casting-spells';
const DAMAGE = '/guide/rules/magic/#spells-and-damage';

export const GESTURE_DEXTERITY = settings.gestureDexterity;

/** A caster whose Dexterity is not given is taken to have enough. */
export const allowsGestures = (dexterity?: number | null): boolean =>
  (dexterity ?? GESTURE_DEXTERITY) >= GESTURE_DEXTERITY;
const MOST_PREPARATION = 3;
const DV_PER_PENALTY = settings.damagePerPenalty;
export const AIM_PENALTIES = { random: 0, general: -3, aimed: -5 };
export type Aim = keyof typeof AIM_PENALTIES;

/** The table of casting modifiers, arranged for look-up. */
export interface ModifierTable {
  /** The modifiers are indexed by the number of hands, and each pair is without and with an incantation. */
  actions: [silent: number, incanted: number][];
  aid: number;
  brew: number;
  prepare: number;
}

export interface CastingMethod {
  hands: number;
  incant: boolean;
  /** If this is null, the caster is assumed to have enough Dexterity for gestures. */
  dexterity: number | null;
  /** The number of phases spent preparing. */
  prepare: number;
  aid: boolean;
  /** The number of weeks spent on a brew. */
  brew: number;
  aim: Aim;
}

export const HANDS = ['No hands', 'One hand', 'Two hands'];

export function methodModifiers(table: ModifierTable, method: CastingMethod): Modifier[] {
  const { incant, dexterity, prepare, aid, brew, aim } = method;
  const clumsy = method.hands > 0 && !allowsGestures(dexterity);
  const hands = clumsy ? 0 : method.hands;
  const gestures = clumsy ? 'too little Dexterity for gestures' : HANDS[hands]?.toLowerCase();
  return [
    {
      rule: PROCEDURE,
      text: `Casting with ${gestures} and ${incant ? 'an' : 'no'} incantation`,
      value: table.actions[hands]?.[+incant] ?? 0,
      errata: present(clumsy && 'gesture-dexterity', incant && !hands && 'incantation-only'),
    },
    { rule: PROCEDURE, text: 'Preparing', value: prepare * table.prepare },
    { rule: '/guide/skills/succour/', text: 'Aid from one helper', value: +aid * table.aid },
    { rule: PROCEDURE, text: 'The brew', value: brew * table.brew, errata: brew ? ['brew-benefits'] : [] },
    { rule: DAMAGE, text: `${aim === 'aimed' ? 'An aimed' : 'A general'} hit`, value: AIM_PENALTIES[aim] },
  ];
}

/** The penalty for a DV above the skill level. Only a house's DV has dice, which are rolled after the casting. */
export function damageCapModifier(dice: DiceFormula, skill: number): Modifier {
  const { min, max } = rangeOf(dice);
  const dv = Math.floor((min + max) / 2);
  const shown = min < max ? `${formatDice(dice)}, counted as ${dv},` : dv;
  const over = Math.max(0, dv - skill);
  const text = `Damage value ${shown} is ${over} above skill level ${skill}, which`;
  return { ...step(DAMAGE, text, over && 'damage-cap-rounding'), value: 0 - Math.ceil(over / DV_PER_PENALTY) };
}

/** Returns a warning if the spell level is below the `least` that does what is asked, or the preparation is too long. */
export function castingLimits(
  { level, least, prepare }: Record<'level' | 'least' | 'prepare', number>,
  rule: string,
): Step[] {
  const tooLong = `The book allows ${MOST_PREPARATION} phases of preparation. All ${prepare} are counted here.`;
  return present(
    level < least && { rule, text: `This needs spell level ${least} or more to work.` },
    prepare > MOST_PREPARATION && { rule: PROCEDURE, text: tooLong },
  );
}

export function failedSpell(level: number): Step {
  const text = `A failed spell costs no power, but you draw a damage card at damage value ${level}. Take its endurance damage and effect of severity, but no body damage.`;
  return step('/guide/rules/magic/#failed-spells', text, 'combat-cards', 'failed-spell-power');
}
