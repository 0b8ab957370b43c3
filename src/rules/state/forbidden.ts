// The rules that forbid a roll.
import { counted } from '../../lib/text.ts';
import type { Attribute } from '../../schema/table.ts';
import { PRAYER, RITUAL_POINTS_RULE } from '../religion/piety.ts';
import { present, step } from '../working.ts';
import type { Circumstances, Effect, Roll, State } from './roll.ts';

export const STATE_RULES = {
  status: '/guide/rules/combat/#unconsciousness-and-death',
  casting: '/guide/rules/magic/#restrictions-on-casting-spells',
  channelling: '/guide/rules/magic/#power-channelling',
  source: '/guide/rules/magic/#source-of-power',
  invoking: '/guide/rules/religion/#clerical-invocations',
  shields: '/guide/rules/arms-and-armour/#shields',
  weapons: '/guide/rules/arms-and-armour/#weapon-tables',
  reptiliad: '/guide/races/reptiliad/',
  paralysis: '/guide/spells/paralysis/',
  toll: '/guide/rules/religion/#divine-intervention',
};

/** The longest reach that the book gives a weapon in the hand, in feet. */
const LONGEST_REACH = 10;
/** The attributes that a body saves against without acting. */
const PASSIVE: Attribute[] = ['END', 'HLH', 'WIL'];
/** The attributes that mark a skill as a physical action. */
const PHYSICAL: Attribute[] = ['AGL', 'COR', 'DEX', 'STR'];

export const effect = (label: string, text: string, rule: string, ...errata: string[]): Effect => ({
  label,
  ...step(rule, text, ...errata),
});

export type Has = (state: State) => boolean;
type Found = Effect | false | undefined;

function helpless(has: Has, { kind, attributes = [] }: Roll, { temperature }: Circumstances): Found[] {
  const isPassive = kind === 'attribute' && attributes.some((code) => PASSIVE.includes(code));
  const isPhysical =
    kind === 'skill'
      ? attributes.some((code) => PHYSICAL.includes(code))
      : ['weapon', 'defence', 'invocation'].includes(kind);
  const { status, reptiliad, paralysis, toll } = STATE_RULES;
  return [
    has('dead') && effect('Dead', 'A character whose body or willpower points have run out is dead.', status),
    !isPassive &&
      has('unconscious') &&
      effect('Unconscious', 'An unconscious character cannot act.', status, 'unconscious-saves'),
    kind !== 'attribute' &&
      has('helpless') &&
      effect('Cannot act', 'A character who is asleep or otherwise helpless cannot act.', status, 'helpless-rolls'),
    isPhysical &&
      has('paralysed') &&
      effect('Paralysed', 'Paralysis stops every physical action, and invocations.', paralysis, 'helpless-rolls'),
    (kind === 'spell' || kind === 'invocation') &&
      has('powerless') &&
      effect('Deity’s toll', 'Your deity has taken away your spells and invocations for a time.', toll),
    !isPassive && temperature === 'freezing' && effect('Dormant', 'Below freezing, a reptiliad is dormant.', reptiliad),
  ];
}

function casting(has: Has, { channelling, source }: Roll): Found[] {
  const rule = STATE_RULES.casting;
  const instead = 'Choose “Cast from endurance” instead.';
  return [
    has('metal-armour') && effect('In metal armour', 'No spell can be cast in metal armour or a metal helmet.', rule),
    has('metal-shield') &&
      effect('Metal shield', 'No spell can be cast while you hold a metal shield.', rule, 'shield-in-hand'),
    channelling === 0 &&
      effect('No Power Channelling', 'Every spell needs a level in Power Channelling.', STATE_RULES.channelling),
    source &&
      (has('shut-source') || (source.left ?? 0) < 0) &&
      effect('Source shut down', `The source cannot be drawn on. ${instead}`, '/guide/rules/magic/#negative-power'),
    source && has('no-source') && effect('No source', `You have no source to draw on. ${instead}`, STATE_RULES.source),
  ];
}

function tooFewRitualPoints({ kind, ritual }: Roll): Found {
  const { held = null, cost = 1 } = ritual ?? {};
  if (held === null || held >= cost) return false;
  const has = `You hold ${counted(held, 'ritual point')}`;
  const text =
    kind === 'invocation'
      ? `${has}, less than it can cost, so it must fail${held ? ' and take them all' : ''}. Prayer earns more.`
      : `${has}, and cannot spend ${cost}.`;
  return effect('Too few ritual points', text, RITUAL_POINTS_RULE);
}

function outOfRange({ range }: Roll): Found {
  if (!range?.feet || range.feet <= (range.maximum ?? LONGEST_REACH)) return false;
  const { feet, maximum } = range;
  const rule = STATE_RULES.weapons;
  return maximum
    ? effect('Out of range', `A target at ${feet} feet is past the maximum range of ${maximum} feet.`, rule)
    : effect('Out of reach', `No weapon in the hand reaches past ${LONGEST_REACH} feet.`, rule, 'melee-reach');
}

/** All that forbids a roll, the gravest first. */
export function forbidding(has: Has, roll: Roll, circumstances: Circumstances): Effect[] {
  const { kind, id = '', level } = roll;
  const { invoking, shields, weapons } = STATE_RULES;
  return present(
    ...helpless(has, roll, circumstances),
    level === 0 && effect('Not learnt', 'It cannot be tried at level 0.', '/guide/rules/skills/#learning-skills'),
    ...(kind === 'spell' ? casting(has, roll) : []),
    kind === 'invocation' &&
      has('no-piety') &&
      effect('No Piety', 'Every invocation needs a level in Piety.', invoking),
    tooFewRitualPoints(roll),
    id === PRAYER.skill &&
      has('prayed-out') &&
      effect('Hours used', `Today’s ${PRAYER.hours} hours are used. Rest to begin a new day.`, RITUAL_POINTS_RULE),
    id === 'martial-arts' &&
      has('metal-armour') &&
      effect('In metal armour', 'Martial Arts cannot be used in metal armour.', '/guide/skills/martial-arts/'),
    (id === 'block' || id.startsWith('shield-smash')) &&
      has('destroyed-shield') &&
      effect('Shield destroyed', 'A shield with no hits left is beyond use.', shields),
    has('broken-weapon') && effect('Broken', 'This weapon has broken.', weapons),
    outOfRange(roll),
  );
}
