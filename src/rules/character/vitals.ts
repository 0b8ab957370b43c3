import * as settings from '#settings';
import { byId } from '../../lib/by-id.ts';
import { formatNumber } from '../../lib/text.ts';
import { HALF_ELF } from '../deities.ts';
import { d6 } from '../dice/dice.ts';
import { halfUp } from '../rounding.ts';
import { step, type Worked, worked } from '../working.ts';
import type { Scores } from './character.ts';
import { type RollSpec, requireRoll, type SheetContext } from './context.ts';
import type { Ancestry } from './race.ts';
import { generationRule } from './rulebook.ts';

export interface Vitals {
  mr: Worked<number>;
  edp: Worked<number>;
  bdp: Worked<number>;
  wdp: Worked<number>;
  feet: Worked<number>;
  movement: Worked<number | undefined>;
  phase: Worked<number>;
}

const COMBAT = generationRule('combat-data-sheet');
const RESISTANCE_BASE = 10;
const EDP_PER_ENDURANCE = 2;
const FEET = { perPoint: 3, nearest: 5 };
const roundFeet =
  settings.feetRounding === 'nearest' ? halfUp : settings.feetRounding === 'up' ? Math.ceil : Math.floor;

/** `reason` ends the sentence "Your <name> is <value>: …". */
function vital(name: string, value: number, reason: string, erratum?: string | false, rule = COMBAT): Worked<number> {
  return worked(value, step(rule, `Your ${name} is ${formatNumber(value)}: ${reason}.`, erratum));
}

const plus = (amount: number, why: string): string =>
  amount ? `, ${amount > 0 ? 'plus' : 'minus'} ${Math.abs(amount)} for ${why}` : '';

export function vitalsOf(context: SheetContext, ancestry: Ancestry, scores: Scores): Vitals {
  const { tables } = context.book;
  const { race, play } = context.character;
  const { DEX, END, HLH, INT, MAG, STR, WIL } = scores;
  const { rmr } = byId(tables['racial-resistance'], race);
  const { bdp } = byId(tables['base-bdp'], race);
  const exactFeet = FEET.perPoint * (END + STR) + ancestry.feet;

  const spec: RollSpec = { key: 'movement', stage: 'attributes', label: 'Movement number', dice: d6(1), rule: COMBAT };
  const die = requireRoll(context, spec);
  if (die.total) die.result = `${die.total + INT}, with Intuition`;
  return {
    mr: vital(
      'magic resistance (MR)',
      RESISTANCE_BASE - MAG + WIL + rmr + play.resistance,
      `${RESISTANCE_BASE}, minus your Magic Affinity of ${MAG}, plus your Willpower of ${WIL}${plus(rmr, 'your race')}${plus(play.resistance, 'spells and items')}`,
      false,
      generationRule('magic-resistance'),
    ),
    edp: vital(
      'total of endurance damage points (EDP)',
      EDP_PER_ENDURANCE * END + HLH + ancestry.edp,
      `${EDP_PER_ENDURANCE} times your Endurance of ${END}, plus your Health of ${HLH}${plus(ancestry.edp, 'your race')}`,
      race === HALF_ELF && ancestry.edp > 0 && 'half-elf-endurance',
    ),
    bdp: vital(
      'total of body damage points (BDP)',
      bdp + STR,
      `${bdp} for your race, plus your Strength of ${STR}`,
      'body-points-formula',
    ),
    wdp: vital(
      'total of willpower damage points (WDP)',
      ancestry.wdpPerWillpower * WIL,
      `${ancestry.wdpPerWillpower} times your Willpower of ${WIL}`,
      race === 'halfling' && 'halfling-willpower',
    ),
    feet: vital(
      'move in feet per movement action',
      roundFeet(exactFeet / FEET.nearest) * FEET.nearest,
      `${FEET.perPoint} times the sum of your Endurance of ${END} and Strength of ${STR}${plus(ancestry.feet, 'your race')}, rounded ${settings.feetRounding === 'nearest' ? '' : `${settings.feetRounding} `}to the nearest ${FEET.nearest}`,
      'feet-per-map',
    ),
    movement: die.total
      ? vital('movement number', INT + die.total, `your Intuition of ${INT}, plus your roll of ${die.total}`)
      : { value: undefined, steps: [] },
    phase: vital('random action phase', DEX, 'the same as your Dexterity'),
  };
}
