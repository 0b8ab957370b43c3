import { wordOptions } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { QueryChanges } from '../../lib/query/store.ts';
import { counted, signed } from '../../lib/text.ts';
import type { Cover } from '../../rules/armour/cover.ts';
import { HEAD } from '../../rules/armour/tables.ts';
import { HELMET_DICE, hasHelmet } from '../../rules/armour/wound.ts';
import { pointsLost } from '../../rules/cards/damage.ts';
import { cardName, type DamageCard, type Decks, draw, HEIGHTS, type Height } from '../../rules/cards/deck.ts';
import { AIMED_DICE, slotName, whereItLands } from '../../rules/cards/hit-location.ts';
import { type Random, roll } from '../../rules/dice/roll.ts';
import type { Step } from '../../rules/working.ts';
import { type Hit, readHit } from '../armour/hit.ts';
import type { ArmourData } from '../armour/model.ts';
import { CARDS_LABEL, labelled, readCards, readRolled, withSpecs } from './inputs.ts';

export interface HitWithCards extends Hit {
  /** Draws for a new blow, and returns the inputs that hold what was drawn. */
  changes?: (random: Random) => QueryChanges;
}

/** A spell that is `aimed` or `undirected` lands where the reader says, and only its modifier is left to chance. */
type Aim = 'random' | Height | 'aimed' | 'undirected';

/** What the draw says of the stacker's location and modifier, and the field that holds the draw. */
interface Placing {
  key: string;
  slot?: string | undefined;
  modifier: number;
  text: string;
  steps: Step[];
}

const heightOf = (aim: Aim): Height | 'random' => HEIGHTS.find((height) => height === aim) ?? 'random';
const isPlacedByCard = (aim: Aim): boolean => aim !== 'aimed' && aim !== 'undirected';

function readAim(read: Reader, deck: Decks['hit-location']): Aim {
  if (deck.length === 0) return 'random';
  const heights = HEIGHTS.filter((height) => deck.every((card) => card[height]));
  const options = [
    ...wordOptions<Aim>(['random', ...heights]),
    { value: 'aimed', label: 'Aimed spell' } as const,
    { value: 'undirected', label: 'Area spell' } as const,
  ];
  return read.choice<Aim>('aim', { label: 'Aim', options });
}

function readPlacing(read: Reader, deck: Decks['hit-location'], aim: Aim): Placing | undefined {
  if (aim === 'aimed') {
    const modifier = readRolled(read, 'card-die', 'Modifier roll', AIMED_DICE);
    if (modifier === null) return undefined;
    return { key: 'card-die', modifier, text: `The aimed spell’s modifier is ${signed(modifier)}.`, steps: [] };
  }
  const [card] = readCards(read, 'card-hit', 'Location card', deck);
  if (!card) return undefined;
  const { value, steps } = whereItLands(card, heightOf(aim));
  const slot = isPlacedByCard(aim) ? value.slot : undefined;
  const text = `Location ${cardName(card)}: ${slot ? slotName(slot) : 'modifier'} ${signed(value.modifier)}. ${card.text}`;
  return { key: 'card-hit', slot, modifier: value.modifier, text: text.trim(), steps };
}

function lossFrom(card: DamageCard, hit: Hit): Pick<Hit, 'outputs' | 'steps'> & { text: string } {
  const dv = hit.effective ?? 0;
  const { value, steps } = pointsLost(card, dv);
  const { edp, bdp, effect } = value;
  const losses = `${edp} endurance and ${counted(bdp, 'body point')} lost${effect ? `, ${effect}` : ''}`;
  return {
    outputs: { 'edp-lost': `${edp}`, 'bdp-lost': `${bdp}`, 'severity-effect': effect ?? 'none' },
    steps,
    text: `Damage ${cardName(card)}: ${losses}. ${dv > 0 ? card.text : ''}`.trim(),
  };
}

function drawBlow(decks: Decks, aim: Aim, chosenSlot: string, random: Random): QueryChanges {
  const [place] = aim === 'aimed' ? [] : draw(decks['hit-location'], 1, random);
  const drawnSlot = place && isPlacedByCard(aim) ? whereItLands(place, heightOf(aim)).value.slot : undefined;
  return {
    ...(drawnSlot && { hit: null }),
    ...(decks['hit-location'].length > 0 && { severity: null }),
    'card-hit': place?.number ?? null,
    'card-die': aim === 'aimed' ? roll(AIMED_DICE, random).total : null,
    'card-helmet': (drawnSlot ?? chosenSlot) === HEAD ? roll(HELMET_DICE, random).total : null,
    'card-damage': draw(decks.damage, 1, random)[0]?.number ?? null,
  };
}

/** A blow, with where it lands and the points that it costs read from the group's cards. */
export function hitWithCards(read: Reader, data: ArmourData, covers: Cover[], decks: Decks): HitWithCards {
  const locations = decks['hit-location'];
  if (locations.length + decks.damage.length === 0) return readHit(read, data, covers);
  const aim = readAim(read, locations);
  const drawn = readPlacing(read, locations, aim);
  const [damage] = readCards(read, 'card-damage', 'Damage card', decks.damage);
  // What was drawn is the default of each field. A damage card needs an effective value, and so a modifier.
  const readerFor = (modifier: number | undefined): Reader =>
    withSpecs(read, {
      hit: drawn?.slot ? { default: drawn.slot } : {},
      severity: { default: modifier ?? (damage ? 0 : null), ...(locations.length > 0 && { hint: undefined }) },
    });

  const { cover } = readHit(readerFor(drawn?.modifier), data, covers);
  const isOverruled =
    drawn && ((drawn.slot ?? cover.slot.id) !== cover.slot.id || read.fields.get('severity')?.value !== drawn.modifier);
  if (isOverruled) read.reject(drawn.key, 'Its modifier is not used, because another location or modifier is chosen.');
  const placing = isOverruled ? undefined : drawn;

  const helmetRoll = hasHelmet(cover) ? readRolled(read, 'card-helmet', 'Helmet roll', HELMET_DICE) : null;
  const hit = readHit(readerFor(placing?.modifier), data, covers, helmetRoll);

  const loss = damage && lossFrom(damage, hit);
  const cardTexts = [placing?.text, loss?.text].filter(Boolean).join(' ');
  const notes = [hit.note, cardTexts && `${CARDS_LABEL}: ${cardTexts}`];
  return {
    ...hit,
    note: notes.filter(Boolean).join(' ') || null,
    outputs: { ...hit.outputs, ...loss?.outputs },
    steps: [...labelled(placing?.steps ?? []), ...hit.steps, ...labelled(loss?.steps ?? [])],
    changes: (random) => drawBlow(decks, aim, cover.slot.id, random),
  };
}
