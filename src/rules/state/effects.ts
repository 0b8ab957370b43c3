// What a character's state does to a roll. The sheet, the panels, the printed sheet and the tracker all ask here.
import { signed } from '../../lib/text.ts';
import type { Attribute } from '../../schema/table.ts';
import { CLOSED_HELMETS, RULES } from '../armour/tables.ts';
import { sum } from '../rounding.ts';
import { listed, present } from '../working.ts';
import { effect, forbidding, type Has, STATE_RULES } from './forbidden.ts';
import type { Circumstances, Effect, Roll, State } from './roll.ts';

const NIGHT_SIGHT = 2;
/** What each temperature, in °F, adds to a reptiliad's Strength and Endurance. */
export const TEMPERATURES: Record<string, number> = { 32: -7, 40: -5, 50: -3, 60: -1, 70: 0, 80: 1 };

/** A change to an attribute's score, for this roll. */
export interface ScoreChange extends Effect {
  attribute: Attribute;
  by: number;
}

export interface StateEffects {
  /** The rules that forbid the roll, the gravest first. */
  forbids: Effect[];
  changes: ScoreChange[];
  /** Rules that may apply, where only the player knows. */
  reminders: Effect[];
  /** The circumstances that would matter to this roll. */
  switches: (keyof Circumstances)[];
}

const NAMES = { OBS: 'Observation', PER: 'Perception', STR: 'Strength', END: 'Endurance' };

function changesTo(has: Has, { attributes = [] }: Roll, { night, hearing, temperature }: Circumstances): ScoreChange[] {
  function change(attribute: keyof typeof NAMES, by: number, cause: string, rule: string, id: string): ScoreChange[] {
    if (!by || !attributes.includes(attribute)) return [];
    const text = `${NAMES[attribute]} counts ${Math.abs(by)} ${by > 0 ? 'higher' : 'lower'} ${cause}.`;
    return [{ ...effect(`${attribute} ${signed(by)} ${cause}`, text, rule, id), attribute, by }];
  }
  const dulled = (attribute: 'OBS' | 'PER'): ScoreChange[] =>
    change(attribute, CLOSED_HELMETS.modifier, 'in the helm', RULES.helmets, 'changed-scores');
  const warmth = TEMPERATURES[temperature ?? ''] ?? 0;
  return [
    ...(has('closed-helm') ? [...dulled('OBS'), ...(hearing ? dulled('PER') : [])] : []),
    ...change('OBS', night ? NIGHT_SIGHT : 0, 'at night', '/guide/races/elf/', 'changed-scores'),
    ...(['STR', 'END'] as const).flatMap((code) =>
      change(code, warmth, `at ${temperature} °F`, STATE_RULES.reptiliad, 'reptiliad-temperature'),
    ),
  ];
}

function spellReminders(has: Has, { source }: Roll): Effect[] {
  const { casting, paralysis, source: rule } = STATE_RULES;
  const isUnpowered = !source && (has('no-source') || has('shut-source'));
  return present(
    has('paralysed') && effect('No gestures', 'While paralysed, you can neither gesture nor incant.', paralysis),
    has('armed') && effect('No metal in hand', 'You cannot cast with a metal weapon in hand, or in melee.', casting),
    isUnpowered && effect('Costs endurance', 'With no source of power to draw on, you pay in endurance.', rule),
    source && has('object-source') && effect('Touch your source', 'You must touch or wear your source.', rule),
    source && has('familiar-source') && effect('Familiar near', 'Your familiar must be within a mile.', rule),
  );
}

function invocationReminders(has: Has): Effect[] {
  const held = listed(present(has('armed') && 'weapon', has('shield') && 'shield'));
  const limit = '/guide/rules/religion/#maximum-invocations';
  const tooMany = 'You know more invocations than your Piety lets you use.';
  return present(
    held &&
      effect(
        'Hands free',
        `Your hands must be free, so put your ${held} away.`,
        STATE_RULES.invoking,
        'shield-in-hand',
      ),
    has('past-piety') && effect('Past Piety’s limit', tooMany, limit, 'granted-invocations'),
  );
}

function remindersFor(has: Has, roll: Roll): Effect[] {
  const { kind, id, isWeaponTwoHanded } = roll;
  const { weapons, toll } = STATE_RULES;
  const isSkill = kind !== 'attribute';
  const needsBalance = (kind === 'defence' && !id) || id === 'moving-in-armour';
  const restOwed = 'You still owe rest. The gamemaster says what you can do before you take it.';
  return present(
    ...(kind === 'spell' ? spellReminders(has, roll) : []),
    ...(kind === 'invocation' ? invocationReminders(has) : []),
    has('halved-attributes') &&
      effect('Attributes halved', 'Your deity’s toll halves the attributes shown here.', toll),
    isSkill &&
      has('halved-saves') &&
      effect('Halve this', 'Your deity’s toll halves the saving throw shown here.', toll),
    isWeaponTwoHanded &&
      has('shield') &&
      effect('Both hands', 'It takes both hands, so put your shield away.', weapons),
    needsBalance &&
      has('overloaded') &&
      effect('Overloaded', 'You wear more armour than the limits allow.', RULES.encumbrance),
    isSkill && has('owes-rest') && effect('Rest owed', restOwed, '/guide/skills/battle-rage/', 'rest-owed'),
  );
}

/** Says what a character's state does to a roll. A circumstance counts only where it is among the switches. */
export function stateEffects(state: readonly State[], roll: Roll, asked: Circumstances = {}): StateEffects {
  const has: Has = (each) => state.includes(each);
  const uses = (...codes: Attribute[]): boolean => codes.some((code) => roll.attributes?.includes(code));
  const offered = {
    night: has('night-sight') && uses('OBS'),
    hearing: has('closed-helm') && uses('PER'),
    temperature: has('cold-blooded') && uses('STR', 'END'),
  };
  const switches = (['night', 'hearing', 'temperature'] as const).filter((key) => offered[key]);
  const circumstances: Circumstances = Object.fromEntries(switches.map((key) => [key, asked[key]]));
  return {
    forbids: forbidding(has, roll, circumstances),
    changes: changesTo(has, roll, circumstances),
    reminders: remindersFor(has, roll),
    switches,
  };
}

/** An attribute's score for a roll. None falls below 0. */
export function changedScore({ changes }: Pick<StateEffects, 'changes'>, attribute: Attribute, score: number): number {
  return Math.max(0, score + sum(changes.filter((change) => change.attribute === attribute).map(({ by }) => by)));
}
