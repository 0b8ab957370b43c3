// A combatant's numbers and what happens to them, in words, for the screen, the log, a chat and paper.

import { chatMessage } from '../../lib/chat/message.ts';
import { groupBy } from '../../lib/group-by.ts';
import { capitalised, formatNumber, signed } from '../../lib/text.ts';
import { groupCovers, slotNames } from '../../rules/armour/cover.ts';
import { DAMAGE_KINDS } from '../../rules/armour/tables.ts';
import { livelihoodOf, type Sheet } from '../../rules/character/sheet.ts';
import type { AttackOption, Combatant, PoolId } from '../../rules/party/combatant.ts';
import { type Effect, statusOf, withEffect } from '../../rules/party/harm.ts';
import { absentNames, helmetText, POOL_NAMES } from '../saved-characters/wording.ts';
import type { Row } from './rows.ts';

const SKILLS_SHOWN = 8;

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}.` : [])).join(' ');

export const resistanceText = ({ mr, isImmune }: Combatant): string => (isImmune ? 'immune' : formatNumber(mr));

/** Someone's status, unless they are standing or a condition already says it. */
export function statusText({ status, combatant }: Row): string | false {
  const isSaid = combatant.conditions.some((text) => text.toLowerCase() === status);
  return status !== 'standing' && !isSaid && capitalised(status);
}

/** What an effect does to someone: "Endurance 24 to 19, Body 20 to 0. Now dead." */
export function effectText({ combatant, harm, status }: Row, effect: Effect): string {
  const after = withEffect(harm, effect);
  const pools = Object.entries(combatant.pools).map(([id, { now, most }]) => ({
    id: id as PoolId,
    from: now,
    now: most - after.lost[id as PoolId],
    most,
  }));
  const moves = pools
    .filter(({ from, now }) => from !== now)
    .map(({ id, from, now }) => `${POOL_NAMES[id]} ${formatNumber(from)} to ${formatNumber(now)}`);
  const next = statusOf({
    pools: Object.fromEntries(pools.map((pool) => [pool.id, pool])),
    conditions: after.conditions,
  });
  const added = (effect.add ?? []).filter((text) => next === status || text.toLowerCase() !== next);
  const removed = (effect.remove ?? []).map((text) => `No longer ${text}`);
  return sentences(moves.join(', '), ...added, ...removed, next !== status && `Now ${next}`) || 'Nothing changes.';
}

export function kindText({ sheet }: Row): string {
  if (!sheet) return 'Creature';
  return [sheet.ancestry.name, livelihoodOf(sheet)?.name.toLowerCase()].join(' ').trim();
}

function attacksText(attacks: AttackOption[]): string {
  const armed = attacks.filter(({ isUnarmed }) => !isUnarmed);
  const alike = groupBy(
    armed.length > 0 ? armed : attacks,
    ({ weapon, target, kind }) => `${weapon} ${target} (${kind}`,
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

/** Every power, and the best of the other skills, each with its saving throw. The weapons have a line of their own. */
function skillsText({ skills, weapons }: Sheet): string {
  const known = skills.lines
    .filter(
      ({ level, sst, learnable }) =>
        level > 0 && sst !== null && !weapons.some(({ weapon }) => weapon.skill?.id === learnable.id),
    )
    .sort((a, b) => b.level - a.level);
  const powers = known.filter(({ learnable }) => learnable.kind !== 'skills');
  const others = known.filter((line) => !powers.includes(line)).slice(0, SKILLS_SHOWN);
  return [
    ...powers.map(({ learnable, sst, level }) => `${learnable.name} ${sst} (level ${level})`),
    ...others.map(({ learnable, sst }) => `${learnable.name} ${sst}`),
  ].join(', ');
}

/** The numbers that a row shows without being opened, each with its name. */
export function chiefNumbers({ combatant }: Row): [name: string, value: string][] {
  const { observation, attacks, defences } = combatant;
  const [attack] = attacks;
  const best = (['parry', 'block', 'dodge'] as const).flatMap(
    (kind) => defences.find((defence) => defence.kind === kind && !defence.weapon?.isUnarmed) ?? [],
  );
  const numbers: [string, string][] = [
    ...best.map(({ kind, target }): [string, string] => [capitalised(kind), formatNumber(target)]),
    ['Observation', `${observation}`],
    ['MR', resistanceText(combatant)],
  ];
  return attack ? [[attack.weapon, `${attack.target}, DV ${formatNumber(attack.dv)}`], ...numbers] : numbers;
}

/** Names the entries of a character that the site lacks, since a row may then show a weaker attack than its player has. */
export function absentText({ sheet }: Row): string {
  const ids = sheet?.character.absent?.ids;
  return ids ? `Not on this site, so left out of these numbers: ${absentNames(ids)}` : '';
}

/** Six lines, each as a heading and its text. A bare number is one to roll at or under. */
export function statBlock(row: Row): [heading: string, text: string][] {
  const { name, member, sheet, combatant, numbers } = row;
  const { pools, conditions, observation, senses, attacks, defences } = combatant;
  const points = Object.entries(pools).map(
    ([id, { now, most }]) => `${POOL_NAMES[id as PoolId]} ${formatNumber(now)}/${most}`,
  );
  const feet = member.kind === 'creature' ? member.creature.feet : sheet?.vitals.feet.value;
  const moves = [
    typeof feet === 'number' && `${feet} feet`,
    numbers.movement !== undefined && `movement number ${numbers.movement}`,
    numbers.random !== undefined && `random action ${numbers.random}`,
  ].filter(Boolean);
  const guards = defences.filter(({ weapon }) => !weapon?.isUnarmed);
  const armour = armourText(combatant);
  return [
    [
      name,
      sentences(kindText(row), statusText(row), conditions.join(', '), capitalised(moves.join(', ')), absentText(row)),
    ],
    [
      'Points',
      sentences(
        points.join(', '),
        `MR ${resistanceText(combatant)}`,
        `Observation ${observation}${senses ? ` (${signed(senses)} in the helmet)` : ''}`,
      ),
    ],
    ['Attacks', sentences(attacksText(attacks) || 'None')],
    ['Defences', sentences(guards.map(({ label, target }) => `${label} ${formatNumber(target)}`).join(', ') || 'None')],
    ['Armour', sentences(armour ? `RDV (${DAMAGE_KINDS.join('/')}) ${armour}` : 'None', sheet && helmetText(sheet))],
    ['Skills', sentences((sheet && skillsText(sheet)) || 'None')],
  ];
}

export const statBlockText = (row: Row): string =>
  chatMessage({ blocks: statBlock(row).map((line) => line.join(': ')) });
