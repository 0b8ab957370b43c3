import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import type { PageReader, QueryChanges } from '../../lib/query/store.ts';
import { chanceAtMost, formatChance } from '../../rules/dice/odds.ts';
import type { Random } from '../../rules/dice/roll.ts';
import type { CardCost } from '../../rules/magic/spell-costs.ts';
import type { Attempt } from '../../rules/powers/consequences.ts';
import type { Modifier } from '../../rules/powers/target.ts';
import { ATTRIBUTE_SCORES } from '../../rules/skills/saving-throw.ts';
import type { StateEffects } from '../../rules/state/effects.ts';
import type { Step } from '../../rules/working.ts';
import type { Attribute } from '../../schema/table.ts';
import type { Player } from './turn/player.ts';

/** What every calculator's model returns. A model may add whatever else its island draws. */
export interface Outcome {
  /** The bare value of each `<output name>`: `23`, `83%`, `180 feet`. */
  outputs: Record<string, string>;
  /** The outputs whose zero is what the reader came to learn, so that it is shown like any other value. */
  showsZero?: readonly string[];
  /** The result in one line that stands alone in a chat. */
  summary: string;
  steps: Step[];
  /** Limits of the book that these inputs pass. The result is still given, since the gamemaster may allow it. */
  warnings: Step[];
  /** For a roll: what the character's state does to it. */
  state?: StateEffects | undefined;
}

/** A draw of cards that a roll may call for. */
export interface CardDraw {
  /** The text of its button. */
  label: string;
  /** Draws, and returns the inputs that hold what was drawn. */
  changes(random: Random): QueryChanges;
  /** What is to be paid. Its amount is unknown until a card is drawn. */
  due: CardCost;
  /** Names the card that was drawn, and gives its text. */
  note?: string;
}

/** The outcome of a panel that can be rolled. */
export interface RollableOutcome extends Outcome {
  attempt: Attempt & {
    name: string;
    /** The label of its mode. */
    mode?: string | undefined;
  };
  /** With decks in use: the draws, the inputs that hold their cards, and the way to change those. */
  cards?: { draws: CardDraw[]; keys: string[]; change(changes: QueryChanges): void };
  /** The results to list: each output's label, by its name. */
  labels?: Record<string, string>;
  /** A gloss to show under an output, by its name, such as a number of turns as clock time. */
  notes?: Record<string, string | undefined>;
}

/** A panel's inputs. Away from its own page, the reader also says whose turn it is and where a link should lead. */
export interface PanelReader extends PageReader {
  player?: Player;
  /** The active character, on a panel's own page. */
  activePlayer?: Player | undefined;
  /** The name under which the tab keeps the player's unpaid roll through a reload. */
  keptAs?: string | undefined;
  /** The inputs, where the panel holds them itself. They are kept with that roll. */
  inputs?: Query;
  /** The path at which this query string shows the panel. */
  linkTo?: (query: string) => string;
}

/** A field whose panel keeps its own inputs has this function, which takes the changes in place of the query string. */
export interface OwnState {
  change?: (changes: QueryChanges) => void;
}

/** The outputs of a roll at or under `target`. */
export function oddsOf(target: number, dice = 2): { target: string; chance: string } {
  return { target: `${target}`, chance: formatChance(chanceAtMost(target, dice)) };
}

const HIGHEST_SCORE = 99;
export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  AGL: 'Agility',
  COR: 'Coordination',
  DEX: 'Dexterity',
  EDC: 'Education',
  END: 'Endurance',
  HLH: 'Health',
  INT: 'Intuition',
  LAB: 'Learning Ability',
  MAG: 'Magic Affinity',
  OBS: 'Observation',
  PER: 'Perception',
  STR: 'Strength',
  WIL: 'Willpower',
};

/** A handbook attribute. Every calculator reads one this way, so that those on one page agree. */
export function readAttribute(read: Reader, code: Attribute): number {
  const { min, max, average } = ATTRIBUTE_SCORES;
  const score = read.whole(code, {
    label: `${ATTRIBUTE_NAMES[code]} (${code})`,
    min: 0,
    max: HIGHEST_SCORE,
    default: average,
  });
  const field = read.fields.get(code);
  if (field && (score < min || score > max)) field.hint = `Outside the usual ${min} to ${max}.`;
  return score;
}

export function readModifier(read: Reader): Modifier {
  const value = read.whole('modifier', { label: 'Modifier', min: -99, max: 99, default: 0 });
  return { rule: '/guide/rules/skills/#skill-saving-throw', text: 'The gamemaster’s modifier', value };
}
