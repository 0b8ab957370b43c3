// One blow, read from a panel's inputs. It goes as far as they allow, and then says what it needs next.

import type { Dealers } from '../../../calculators/party/dealers.ts';
import { NONE, type Query, wordOptions } from '../../../lib/query/fields.ts';
import { faultsOf, type Reader, readQuery } from '../../../lib/query/reader.ts';
import { formatNumber } from '../../../lib/text.ts';
import { type ArmourTables, DAMAGE_KINDS } from '../../../rules/armour/tables.ts';
import { brokenCondition } from '../../../rules/character/state.ts';
import type { Random } from '../../../rules/dice/roll.ts';
import type { AttackOption, Defence } from '../../../rules/party/combatant.ts';
import { attackRoll, attackTarget, breakRoll, defenceRoll, defencesAgainst } from '../../../rules/party/exchange.ts';
import type { Effect } from '../../../rules/party/harm.ts';
import { MAX_SST } from '../../../rules/skills/saving-throw.ts';
import { type Action, harming } from '../changes.ts';
import { idOf, type Row } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { effectText } from '../wording.ts';
import { type Ending, type Progress, readDice, readWound, type Waiting } from './wound.ts';

export interface Duel {
  attacker: Row;
  defender: Row;
}

export interface Table {
  armourTables: ArmourTables;
  dealers: Dealers;
}

export interface BlowResult extends Omit<Progress, 'read'> {
  /** What the blow does to the defender, once nothing more is needed. */
  end: Waiting | Ending;
}

const OTHER = 'other';
const NO_ARMOUR = 'none';

/** The keys of all that is rolled, drawn or typed from a card, which a new attack or target starts without. */
// biome-ignore format: A list of names reads better across the page.
export const ROLLED_KEYS = [
  'attack-roll', 'defence-roll', 'break-roll', 'card-hit', 'location', 'severity', 'helmet-roll', 'card-damage', 'edp',
  'bdp', 'effect',
];

/** An attack that is not on the sheet, such as a bolt of fire. It is whole once its numbers are typed. */
function readOtherAttack(read: Reader): [AttackOption, isWhole: boolean, meetsArmour: boolean] {
  const target = read.whole('other-target', { label: 'Hits on', min: 0, max: MAX_SST, default: null });
  const dv = read.whole('other-dv', { label: 'Damage value', min: 0, max: PARTY_LIMITS.number, default: null });
  const options = [...wordOptions(DAMAGE_KINDS), { value: NO_ARMOUR, label: 'No armour' } as const];
  const kind = read.choice('other-kind', { label: 'Damage type', options });
  const isMissile = !read.flag('other-melee', { label: 'It can be parried' });
  const names = { weapon: 'Another attack', label: 'Another attack', isMissile };
  return [
    { ...names, target: target ?? 0, dv: dv ?? 0, kind: kind === NO_ARMOUR ? 'impact' : kind },
    target !== null && dv !== null,
    kind !== NO_ARMOUR,
  ];
}

function readAttack(read: Reader, { combatant: { attacks } }: Row): ReturnType<typeof readOtherAttack> {
  const options = attacks.map(({ label, target, dv }, at) => ({
    value: `${at}`,
    label: `${label}: ${target} or less, DV ${formatNumber(dv)}`,
  }));
  const chosen = read.choice('attack', {
    label: 'Attack',
    options: [...options, { value: OTHER, label: 'A spell, or another attack' }],
  });
  const attack = attacks[Number(chosen)];
  return attack ? [attack, true, true] : readOtherAttack(read);
}

function readDefence(read: Reader, defender: Row, attack: AttackOption): Defence | undefined {
  const defences = defencesAgainst(defender.combatant, attack);
  const options = defences.map(({ label, target }, at) => ({
    value: `${at}`,
    label: `${label}: ${formatNumber(target)} or less`,
  }));
  return defences[
    Number(read.choice('defence', { label: 'Defence', options: [...options, { value: NONE, label: 'None' }] }))
  ];
}

/** Returns undefined if the defence fails. */
function defend(progress: Progress, defence: Defence): BlowResult['end'] | undefined {
  const { label, target, weapon } = defence;
  const rolled = readDice(progress.read, 'defence-roll', 'Defence roll');
  if (typeof rolled !== 'number') return rolled;
  const { value, steps } = defenceRoll(defence, rolled);
  progress.steps.push(...steps);
  progress.told.push(`${label}: ${rolled} against ${formatNumber(target)}.`);
  if (!value.stops) return undefined;
  const effect: Effect = { lose: { shield: value.shield } };
  const verdict = { parry: 'Parried', block: 'Blocked', deflect: 'Deflected', dodge: 'Dodged' }[defence.kind];
  if (!weapon || weapon.breaks === null) return { verdict, effect };
  const strain = readDice(progress.read, 'break-roll', 'Break roll');
  if (typeof strain !== 'number') return strain;
  const broken = breakRoll(weapon.breaks, strain);
  progress.steps.push(...broken.steps);
  progress.told.push(`Breakage: ${strain} against ${formatNumber(weapon.breaks)}.`);
  return { verdict, effect: broken.value ? { add: [brokenCondition(weapon.name)] } : effect };
}

export function readBlow(read: Reader, { attacker, defender }: Duel, table: Table): BlowResult {
  const [attack, isWhole, meetsArmour] = readAttack(read, attacker);
  const defence = readDefence(read, defender, attack);
  const modifier = read.whole('modifier', { label: 'To the attack', min: -20, max: 20, default: 0 });
  const extra = read.whole('extra-dv', { label: 'To the damage value', min: -999, max: 999, default: 0 });
  const hasDecks = table.dealers.location ?? table.dealers.damage;
  const dealers = hasDecks && read.flag('typed', { label: 'Type the cards’ results' }) ? {} : table.dealers;
  const { value: target, steps } = attackTarget(attack, modifier);
  const progress: Progress = { read, steps: [...steps], told: [] };

  function play(): BlowResult['end'] {
    if (!isWhole) return { needs: 'Type the number that it hits on, and its damage value.' };
    const rolled = readDice(read, 'attack-roll', 'Attack roll');
    if (typeof rolled !== 'number') return { ...rolled, needs: `It hits on ${formatNumber(target)} or less.` };
    const swing = attackRoll(attack, target, rolled);
    const reminders = attacker.member.kind === 'creature' ? [] : swing.reminders;
    progress.steps.push(...swing.steps, ...reminders);
    progress.told.push(
      `${attack.label}: ${rolled} against ${formatNumber(target)}.`,
      ...reminders.map(({ text }) => text),
    );
    if (!swing.value) return { verdict: 'Missed', effect: {} };
    const blow = { ...attack, dv: attack.dv + extra };
    const covers = defender.combatant.covers.map((cover) =>
      meetsArmour ? cover : { ...cover, wornLayers: [], skin: null },
    );
    return (defence && defend(progress, defence)) ?? readWound(progress, blow, covers, { ...table, dealers });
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
