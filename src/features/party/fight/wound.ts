// The second half of a blow: where it lands, what the armour stops, and the points lost.

import type { Dealers, Dealt } from '../../../calculators/party/dealers.ts';
import { NONE, optionsOf, wordOptions } from '../../../lib/query/fields.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import type { QueryChanges } from '../../../lib/query/store.ts';
import { formatNumber, signed } from '../../../lib/text.ts';
import type { Cover } from '../../../rules/armour/cover.ts';
import { ABSORBED_DV, type Blow, rdvAgainst } from '../../../rules/armour/hit.ts';
import type { ArmourTables } from '../../../rules/armour/tables.ts';
import { HELMET_DICE, hasHelmet, woundOf } from '../../../rules/armour/wound.ts';
import type { Loss } from '../../../rules/cards/damage.ts';
import type { Landing } from '../../../rules/cards/deck.ts';
import { rangeOf } from '../../../rules/dice/dice.ts';
import { type Random, roll } from '../../../rules/dice/roll.ts';
import type { Combatant } from '../../../rules/party/combatant.ts';
import { conditionFor, type Effect } from '../../../rules/party/harm.ts';
import { STUN_STOPPED, shrugsOff } from '../../../rules/party/target-traits.ts';
import { SAVING_DICE } from '../../../rules/powers/consequences.ts';
import { rolledIn } from '../../../rules/typed.ts';
import { snareOf } from '../../../rules/weapons/follows.ts';
import type { Step } from '../../../rules/working.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';

export interface Table {
  armourTables: ArmourTables;
  dealers: Dealers;
}

/** A blow so far: its full working, and the shorter sentences for the log. */
export interface Progress {
  read: Reader;
  steps: Step[];
  told: string[];
}

export function tell(progress: Progress, steps: Step[], text: string): void {
  progress.steps.push(...steps);
  progress.told.push(text);
}

/** What a blow needs next. `draw` rolls or draws it, unless it has to be typed. */
export interface Waiting {
  needs: string;
  draw?: (random: Random) => QueryChanges;
}

/** How a blow came out, and what it does to the defender. */
export interface Ending {
  verdict: string;
  effect: Effect;
}

/** A blow that has landed, with what its weapon or power brings to it. */
export interface Hit extends Blow {
  /** The id of its weapon, if that is from the tables. */
  id?: string;
  /** It strikes no particular part of the body, so no armour counts. */
  ignoresArmour?: boolean;
  /** The damage value that it gains if it meets metal. */
  moreOnMetal?: number;
  /** Its effect of severity modifier, if no location card is drawn for it. */
  severity?: number | undefined;
}

const EFFECTS = wordOptions([NONE, 'stunned', 'unconscious', 'death']);

export function readDice(read: Reader, key: string, label: string, dice = SAVING_DICE): number | Waiting {
  return (
    read.whole(key, { label, ...rangeOf(dice), default: null, parse: (text) => rolledIn(text, dice) }) ?? {
      needs: `${label}: roll it here, or type what your dice show.`,
      draw: (random) => ({ [key]: roll(dice, random).total }),
    }
  );
}

function fromCard<Value>(progress: Progress, dealt: Dealt<Value>, name: string): Value | Waiting {
  if ('draw' in dealt) return { needs: `Draw a ${name} card here, or type the number of yours.`, draw: dealt.draw };
  tell(progress, dealt.steps, dealt.text);
  return dealt.value;
}

function typedLanding(read: Reader, covers: Cover[], { ignoresArmour, severity }: Hit): Landing | Waiting {
  const options = [{ value: NONE, label: 'Choose…' }, ...optionsOf(covers.map(({ slot }) => slot))];
  const slot = ignoresArmour ? (covers[0] as Cover).slot.id : read.choice('location', { label: 'Location', options });
  const label = ignoresArmour ? 'Severity modifier' : 'Its modifier';
  const modifier = severity ?? read.whole('severity', { label, min: -99, max: 99, default: null }) ?? 0;
  if (slot !== NONE) return { slot, modifier };
  if (severity !== undefined) return { needs: 'Say where it was aimed.' };
  return { needs: 'The handbook lacks the hit location cards, so say where it lands.' };
}

function typedLoss(read: Reader, dv: number): Loss | Waiting {
  const points = { min: 0, max: PARTY_LIMITS.number, default: null };
  const edp = read.whole('edp', { label: 'Endurance lost', ...points });
  const bdp = dv > 0 ? read.whole('bdp', { label: 'Body lost', ...points }) : null;
  const effect = dv > 0 ? read.choice('effect', { label: 'Effect of severity', options: EFFECTS }) : NONE;
  if (edp !== null || bdp !== null || effect !== NONE)
    return { edp: edp ?? 0, bdp: bdp ?? 0, effect: effect === NONE ? undefined : effect };
  const lost = dv > 0 ? `points lost at DV ${dv}` : `endurance lost at DV ${ABSORBED_DV}`;
  return { needs: `The handbook lacks the damage cards, so type the ${lost}.` };
}

export function readWound(progress: Progress, hit: Hit, target: Combatant, table: Table): Waiting | Ending {
  const { covers } = target;
  const { armourTables, dealers } = table;
  const { read } = progress;
  const landing =
    dealers.location && hit.severity === undefined
      ? fromCard(progress, dealers.location(read), 'location')
      : typedLanding(read, covers, hit);
  if ('needs' in landing) return landing;
  const struck = covers.find(({ slot }) => slot.id === landing.slot) as Cover;
  const snare = snareOf(hit.id, struck.slot);
  const held = snare ? [snare.condition] : [];
  if (snare?.isHarmless) return { verdict: 'Hit', effect: { add: held } };
  const worn = hit.ignoresArmour ? { ...struck, wornLayers: [], skin: null } : struck;
  const helmetRoll = hasHelmet(worn) ? readDice(read, 'helmet-roll', 'Helmet roll', HELMET_DICE) : null;
  if (helmetRoll !== null && typeof helmetRoll !== 'number') return helmetRoll;
  const woundBy = (blow: Blow): ReturnType<typeof woundOf> =>
    woundOf(armourTables, worn, blow, { helmetRoll, modifier: landing.modifier });
  // A blow that ignores armour finds metal if its target wears any.
  const met = hit.ignoresArmour ? covers : [woundBy(hit).value.cover];
  const isOnMetal = met.some(({ wornLayers }) => wornLayers.some(({ material }) => material.metal));
  const blow = { ...hit, dv: hit.dv + (isOnMetal ? (hit.moreOnMetal ?? 0) : 0) };
  const wound = woundBy(blow);
  const { cover, helmetText, through, effective } = wound.value;
  const dv = effective ?? 0;
  const modified = through > 0 && landing.modifier ? ` and ${signed(landing.modifier)} for the location` : '';
  if (helmetText) tell(progress, [], helmetText);
  const dealt = `DV ${formatNumber(blow.dv)}`;
  const against = hit.ignoresArmour
    ? `${dealt} past any armour`
    : `${cover.slot.name}: ${dealt} less RDV ${rdvAgainst(cover, blow)}`;
  tell(progress, wound.steps, `${against}${modified} ${dv > 0 ? `leaves ${dv}` : 'is absorbed'}.`);

  const loss = dealers.damage ? fromCard(progress, dealers.damage(read, dv), 'damage') : typedLoss(read, dv);
  if ('needs' in loss) return loss;
  const { edp, bdp, effect } = loss;
  const isStopped = shrugsOff(target, effect);
  if (isStopped) tell(progress, [STUN_STOPPED], STUN_STOPPED.text);
  return {
    verdict: dv > 0 ? 'Hit' : 'Absorbed',
    effect: { lose: { edp, bdp }, add: effect && !isStopped ? [...held, conditionFor(effect)] : held },
  };
}
