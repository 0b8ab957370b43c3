// One blow, read from a panel's inputs. It goes as far as they allow, and then says what it needs next.

import { NONE, type Query, wordOptions } from '../../../lib/query/fields.ts';
import { faultsOf, type Reader, readQuery } from '../../../lib/query/reader.ts';
import { formatNumber } from '../../../lib/text.ts';
import { DAMAGE_KINDS } from '../../../rules/armour/tables.ts';
import { brokenCondition } from '../../../rules/character/state.ts';
import { formatDice } from '../../../rules/dice/dice.ts';
import type { Random } from '../../../rules/dice/roll.ts';
import type { AttackOption, Defence } from '../../../rules/party/combatant.ts';
import { attackRoll, attackTarget, breakRoll, defenceRoll, defencesAgainst } from '../../../rules/party/exchange.ts';
import { type Effect, isSleep } from '../../../rules/party/harm.ts';
import { ELEMENTS, type Element, resistancesTo } from '../../../rules/party/target-traits.ts';
import { MAX_SST } from '../../../rules/skills/saving-throw.ts';
import { type Action, harming } from '../changes.ts';
import { idOf, type PartyRow } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { barredText, effectText } from '../wording.ts';
import { type Ending, type Hit, type Progress, readDice, readWound, type Table, tell, type Waiting } from './wound.ts';

export interface Duel {
  attacker: PartyRow;
  defender: PartyRow;
}

export interface BlowResult extends Omit<Progress, 'read'> {
  /** What the blow does to the defender, once nothing more is needed. */
  end: Waiting | Ending;
}

const OTHER = 'other';
export const NO_ARMOUR = 'none';

export const WOUND_KEYS = ['edp', 'bdp', 'effect'];
export const RESISTING_KEYS = ['dwarf-roll', 'protection-roll'];

/** The keys with which a power hands over its damage value, and an attack's element. They last for one attack. */
export const POWER_KEYS = ['power', 'next-targets', 'set-severity', 'element', 'fire'];

/** The keys of all that is rolled, drawn or typed from a card, which a new blow starts without. */
// biome-ignore format: A list of names reads better across the page.
export const ROLLED_KEYS = [
  'attack-roll', 'defence-roll', 'break-roll', 'card-hit', 'location', 'severity', 'helmet-roll', 'card-damage',
  ...RESISTING_KEYS, ...WOUND_KEYS,
];

interface Attack extends AttackOption, Hit {
  /** Whether all its numbers are known. */
  isWhole: boolean;
}

/** An attack that is not on the sheet. A power has already been rolled, so it needs no number to hit on. */
function readOtherAttack(read: Reader, power: string | undefined): Attack {
  const amount = { min: 0, max: PARTY_LIMITS.number, default: null };
  const target = power ? 0 : read.whole('other-target', { ...amount, label: 'Hits on', max: MAX_SST });
  const dv = read.whole('other-dv', { ...amount, label: 'Damage value' });
  const metalDv = read.has('metal-dv') ? read.whole('metal-dv', { ...amount, label: 'Against metal' }) : null;
  const options = [...wordOptions(DAMAGE_KINDS), { value: NO_ARMOUR, label: 'No armour' } as const];
  const kind = read.choice('other-kind', { label: 'Damage type', options });
  const label = power ?? 'Another attack';
  const severity = read.peek('set-severity');
  return {
    weapon: label,
    label,
    isMissile: Boolean(power) || !read.flag('other-melee', { label: 'It can be parried' }),
    target: target ?? 0,
    dv: dv ?? 0,
    moreOnMetal: metalDv === null ? 0 : metalDv - (dv ?? 0),
    kind: kind === NO_ARMOUR ? 'impact' : kind,
    ignoresArmour: kind === NO_ARMOUR,
    severity: severity === undefined ? undefined : Number(severity),
    isWhole: target !== null && dv !== null,
  };
}

/** Attacks that can do no damage are left out. */
function readAttack(read: Reader, { combatant: { attacks, barred } }: PartyRow): Attack {
  const options = attacks.flatMap(({ label, target, dv }, at) =>
    dv > 0 ? { value: `${at}`, label: `${label}: ${target} or less, DV ${formatNumber(dv)}` } : [],
  );
  const chosen = read.choice('attack', {
    label: 'Attack',
    hint: barredText(barred?.attacks),
    options: [...options, { value: OTHER, label: 'Another attack' }],
  });
  const attack = attacks[Number(chosen)];
  return attack ? { ...attack, isWhole: true } : readOtherAttack(read, undefined);
}

/** The handbook gives no defence against a power, so there is none unless the gamemaster allows one. */
function readDefence(read: Reader, defender: PartyRow, attack: Attack, isPower: boolean): Defence | undefined {
  const defences = isPower && attack.ignoresArmour ? [] : defencesAgainst(defender.combatant, attack);
  if (defences.length === 0) return undefined;
  const options = defences.map(({ label, target }, at) => ({
    value: `${at}`,
    label: `${label}: ${formatNumber(target)} or less`,
  }));
  const spec = {
    label: 'Defence',
    hint: barredText(defender.combatant.barred?.defences),
    options: [...options, { value: NONE, label: 'None' }],
  };
  return defences[Number(read.choice('defence', { ...spec, default: isPower ? NONE : undefined }))];
}

/** Returns undefined if the defence fails. */
function defend(progress: Progress, defence: Defence): BlowResult['end'] | undefined {
  const { label, target, weapon } = defence;
  const rolled = readDice(progress.read, 'defence-roll', 'Defence roll');
  if (typeof rolled !== 'number') return rolled;
  const { value, steps } = defenceRoll(defence, rolled);
  tell(progress, steps, `${label}: ${rolled} against ${formatNumber(target)}.`);
  if (!value.stops) return undefined;
  const effect: Effect = { lose: { shield: value.shield } };
  const verdict = { parry: 'Parried', block: 'Blocked', deflect: 'Deflected', dodge: 'Dodged' }[defence.kind];
  if (!weapon || weapon.breaks === null) return { verdict, effect };
  const strain = readDice(progress.read, 'break-roll', 'Break roll');
  if (typeof strain !== 'number') return strain;
  const broken = breakRoll(weapon.breaks, strain);
  tell(progress, broken.steps, `Breakage: ${strain} against ${formatNumber(weapon.breaks)}.`);
  return { verdict, effect: broken.value ? { add: [brokenCondition(weapon.name)] } : effect };
}

/** A power names its element. For any other attack, the gamemaster is asked only if fire would make a difference. */
function readElement(read: Reader, { combatant }: PartyRow, isPower: boolean): Element | undefined {
  if (isPower) return ELEMENTS.find((element) => element === read.peek('element'));
  const matters = resistancesTo('fire', false, combatant).length > 0;
  return matters && read.flag('fire', { label: 'A fire attack' }) ? 'fire' : undefined;
}

export function readBlow(read: Reader, { attacker, defender }: Duel, table: Table): BlowResult {
  const power = read.peek('power');
  const attack = power ? readOtherAttack(read, power) : readAttack(read, attacker);
  const defence = readDefence(read, defender, attack, Boolean(power));
  const resistances = resistancesTo(readElement(read, defender, Boolean(power)), Boolean(power), defender.combatant);
  const modifier = power ? 0 : read.whole('modifier', { label: 'To the attack', min: -20, max: 20, default: 0 });
  const extra = read.whole('extra-dv', { label: 'To the damage value', min: -999, max: 999, default: 0 });
  const hasDecks = table.dealers.location ?? table.dealers.damage;
  const dealers = hasDecks && read.flag('typed', { label: 'Type the cards’ results' }) ? {} : table.dealers;
  const { value: target, steps } = attackTarget(attack, modifier);
  const progress: Progress = { read, steps: [...steps], told: [] };

  /** Returns undefined if the attack is on target. */
  function aim(): BlowResult['end'] | undefined {
    const rolled = readDice(read, 'attack-roll', 'Attack roll');
    if (typeof rolled !== 'number') return { ...rolled, needs: `It hits on ${formatNumber(target)} or less.` };
    const swing = attackRoll(attack, target, rolled);
    const reminders = attacker.member.kind === 'creature' ? [] : swing.reminders;
    tell(progress, swing.steps, `${attack.label}: ${rolled} against ${formatNumber(target)}.`);
    for (const reminder of reminders) tell(progress, [reminder], reminder.text);
    return swing.value ? undefined : { verdict: 'Missed', effect: {} };
  }

  function wound(): BlowResult['end'] {
    const { conditions } = defender.combatant;
    let dv = attack.dv + extra;
    for (const { key, name, dice, rule } of resistances) {
      const rolled = readDice(read, key, `${name} (${formatDice(dice)})`, dice);
      if (typeof rolled !== 'number') return rolled;
      dv = Math.max(0, dv - rolled);
      const text = `${name} takes off ${rolled}, which leaves DV ${dv}.`;
      tell(progress, [{ rule, text }], text);
    }
    const end = readWound(progress, { ...attack, dv }, defender.combatant, { ...table, dealers });
    // A touch ends the spell Sleep, and so does a blow.
    const woken = conditions.filter(isSleep);
    return 'needs' in end || woken.length === 0 ? end : { ...end, effect: { ...end.effect, remove: woken } };
  }

  function play(): BlowResult['end'] {
    if (!attack.isWhole) return { needs: `Type ${power ? '' : 'the number that it hits on, and '}its damage value.` };
    if (power) tell(progress, [], `${power}, DV ${attack.dv}.`);
    return (power ? undefined : aim()) ?? (defence && defend(progress, defence)) ?? wound();
  }
  const end = play();
  const isFaulty = faultsOf(read).length > 0;
  return { steps: progress.steps, told: progress.told, end: isFaulty ? { needs: 'Mend the marked field.' } : end };
}

/** Rolls and draws all that the blow still needs, up to anything that must be typed, and returns the new inputs. */
export function rollBlow(inputs: Query, duel: Duel, table: Table, random: Random): Query {
  const { end } = readBlow(readQuery(inputs), duel, table);
  if (!('draw' in end && end.draw)) return inputs;
  const drawn = Object.entries(end.draw(random)).map(([key, value]) => [key, `${value}`]);
  return rollBlow({ ...inputs, ...Object.fromEntries(drawn) }, duel, table, random);
}

/** A finished blow, as one entry of the log. */
export function striking({ attacker, defender }: Duel, told: string[], { verdict, effect }: Ending): Action {
  const outcome = `${attacker.name} attacks ${defender.name}: ${verdict.toLowerCase()}. ${effectText(defender, effect)}`;
  return {
    text: [outcome, ...told].join(' '),
    blow: { attacker: idOf(attacker), target: idOf(defender) },
    changes: [harming(defender, effect)],
  };
}
