// A combatant's numbers and what happens to them, in words, for the screen, the log, a chat and paper.

import { chatMessage } from '../../lib/chat/message.ts';
import { groupBy } from '../../lib/group-by.ts';
import { capitalised, counted, formatNumber, signed } from '../../lib/text.ts';
import { groupCovers, slotNames } from '../../rules/armour/cover.ts';
import { DAMAGE_KINDS } from '../../rules/armour/tables.ts';
import { livelihoodOf, type Sheet } from '../../rules/character/sheet.ts';
import { type AttackOption, type Combatant, type PoolId, usableChecks } from '../../rules/party/combatant.ts';
import { addedBy, type Effect, harmed, statusOf, withEffect } from '../../rules/party/harm.ts';
import { listed } from '../../rules/working.ts';
import { absentNames, conditionText, helmetText, POOL_NAMES } from '../saved-characters/wording.ts';
import type { PartyRow } from './rows.ts';

const SKILLS_SHOWN = 8;
const POWERS_SHOWN = 2;

const usablePowers = ({ powers }: PartyRow): PartyRow['powers'] =>
  powers.filter(({ effects }) => effects.forbids.length === 0);

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');

export const resistanceText = ({ mr, isImmune }: Combatant): string => (isImmune ? 'immune' : formatNumber(mr));

/** Someone's status, unless they are standing or a condition already says it. */
export function statusText({ status, combatant }: PartyRow): string | false {
  const isSaid = status === 'helpless' || combatant.conditions.some((text) => text.toLowerCase() === status);
  return status !== 'standing' && !isSaid && capitalised(status);
}

/** Each pool that differs: "Endurance 24 to 19". */
export function poolChanges({ pools }: Combatant, after: Combatant): string[] {
  return Object.entries(pools).flatMap(([id, { now }]) => {
    const next = after.pools[id as PoolId]?.now ?? now;
    return next === now ? [] : `${POOL_NAMES[id as PoolId]} ${formatNumber(now)} to ${formatNumber(next)}`;
  });
}

/** What an effect does to someone: "Endurance 24 to 19, Body 20 to 0. Now dead." */
export function effectText({ combatant, harm, status }: PartyRow, effect: Effect): string {
  const after = harmed(combatant, withEffect(harm, effect));
  const moves = poolChanges(combatant, after);
  const next = statusOf(after);
  const added = addedBy(effect)
    .map((each) => (effect.phases ? `${each.name} for ${counted(effect.phases, 'phase')}` : conditionText(each)))
    .filter((text) => next === status || text.toLowerCase() !== next);
  const removed = (effect.remove ?? []).map((text) => `No longer ${text}`);
  return (
    sentences(moves.join(', '), ...added, ...removed, next !== status && next !== 'helpless' && `Now ${next}`) ||
    'Nothing changes.'
  );
}

function kindText({ sheet }: PartyRow): string {
  if (!sheet) return 'Creature';
  return [sheet.ancestry.name, livelihoodOf(sheet)?.name.toLowerCase()].join(' ').trim();
}

/** Names the attacks or defences that someone's state forbids. It is empty if there are none. */
export const barredText = (barred: string[] = []): string => (barred.length > 0 ? `Ruled out: ${listed(barred)}` : '');

function attacksText(attacks: AttackOption[]): string {
  const armed = attacks.filter(({ isUnarmed }) => !isUnarmed);
  const alike = groupBy(
    armed.length > 0 ? armed : attacks,
    ({ weapon, label, target, kind, isMissile }) =>
      `${weapon} ${target} (${isMissile && label === weapon ? 'missile, ' : ''}${kind}`,
  );
  const damage = ({ weapon, label, dv }: AttackOption): string =>
    `${label.slice(`${weapon}, `.length)} ${formatNumber(dv)}`.trim();
  return [...alike].map(([head, ways]) => `${head} DV: ${ways.map(damage).join(', ')})`).join('; ');
}

function armourText({ covers }: Combatant): string {
  const groups = groupCovers(covers, ({ rdv }) =>
    DAMAGE_KINDS.some((kind) => rdv[kind] > 0) ? DAMAGE_KINDS.map((kind) => rdv[kind]).join('/') : '',
  );
  return groups
    .map(([rdv, alike]) => `${rdv} ${alike.length === covers.length ? 'all over' : `on ${slotNames(alike)}`}`)
    .join('; ');
}

/** Every power that can be used, and the best of the other skills, each with its saving throw. The weapons have a line of their own. */
function skillsText(row: PartyRow, sheet: Sheet): string {
  const others = usableChecks(sheet)
    .filter(({ kind, skill, target }) => kind === 'skill' && skill?.level && target !== null)
    .filter(({ id }) => !sheet.weapons.some(({ weapon }) => weapon.skill?.id === id))
    .sort((a, b) => (b.skill?.level ?? 0) - (a.skill?.level ?? 0))
    .slice(0, SKILLS_SHOWN);
  return [
    ...usablePowers(row).map(({ label, target, skill }) => `${label} ${target} (level ${skill?.level})`),
    ...others.map(({ label, target }) => `${label} ${target}`),
  ].join(', ');
}

/** The numbers that a row shows without being opened, each with its name. A caster's powers lead. */
export function chiefNumbers(row: PartyRow): [name: string, value: string][] {
  const { combatant } = row;
  const [[attack], [defence]] = [combatant.attacks, combatant.defences];
  const numbers: [string, string][] = [['MR', resistanceText(combatant)]];
  if (defence) numbers.unshift([capitalised(defence.kind), formatNumber(defence.target)]);
  if (attack) numbers.unshift([attack.weapon, `${attack.target}, DV ${formatNumber(attack.dv)}`]);
  const powers = usablePowers(row).slice(0, POWERS_SHOWN);
  return [...powers.map(({ label, target }): [string, string] => [label, `${target}`]), ...numbers];
}

/** Names the entries of a character that the site lacks, since a row may then show a weaker attack than its player has. */
export function absentText({ sheet }: PartyRow): string {
  const ids = sheet?.character.absent?.ids;
  return ids ? `Not on this site, so left out of these numbers: ${absentNames(ids)}` : '';
}

/** Six lines, each as a heading and its text. A bare number is one to roll at or under. */
export function statBlock(row: PartyRow): [heading: string, text: string][] {
  const { name, member, sheet, combatant, harm, numbers } = row;
  const { observation, senses, attacks, defences, barred } = combatant;
  const points = row.pools.map(({ id, now, most }) => `${POOL_NAMES[id]} ${formatNumber(now)}/${most}`);
  const feet = member.kind === 'creature' ? member.creature.feet : sheet?.vitals.feet.value;
  const moves = [
    typeof feet === 'number' && `${feet} feet`,
    numbers.movement !== undefined && `movement number ${numbers.movement}`,
    numbers.random !== undefined && `random action ${numbers.random}`,
  ].filter(Boolean);
  const notes = member.kind === 'creature' && member.creature.notes;
  const guards = defences.filter(({ weapon }) => !weapon?.isUnarmed);
  const guardsText = guards.map(({ label, target }) => `${label} ${formatNumber(target)}`).join(', ');
  const conditions = harm.conditions.map(conditionText).join(', ');
  const sight = `Observation ${observation}${senses ? ` (${signed(senses)} in the helmet)` : ''}`;
  const armour = armourText(combatant);
  return [
    [name, sentences(kindText(row), statusText(row), conditions, capitalised(moves.join(', ')), absentText(row))],
    ['Points', sentences(points.join(', '), `MR ${resistanceText(combatant)}`, sight)],
    ['Attacks', sentences(attacksText(attacks) || 'None', barredText(barred?.attacks))],
    ['Defences', sentences(guardsText || 'None', barredText(barred?.defences))],
    ['Armour', sentences(armour ? `RDV (${DAMAGE_KINDS.join('/')}) ${armour}` : 'None', sheet && helmetText(sheet))],
    notes ? ['Notes', notes] : ['Skills', sentences((sheet && skillsText(row, sheet)) || 'None')],
  ];
}

export const statBlockText = (row: PartyRow): string =>
  chatMessage({ blocks: statBlock(row).map((line) => line.join(': ')) });
