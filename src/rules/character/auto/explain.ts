import type { Random } from '../../dice/roll.ts';
import { listed, present } from '../../working.ts';
import { avoidsMetal } from '../armour.ts';
import type { Character, SkillKind } from '../character.ts';
import { FREE_COLOUR } from '../faith.ts';
import type { Rulebook } from '../rulebook.ts';
import { livelihoodOf, type Sheet, sheetOf } from '../sheet.ts';
import { suitsLivelihood } from './choices.ts';
import { completeCharacter } from './random-character.ts';

export { newcomer } from './random-character.ts';

type Explain = (before: Sheet, after: Sheet) => string | false | undefined;

const MOST_NAMED = 5;

const callingOf = (sheet: Sheet): string => `the ${livelihoodOf(sheet)?.name.toLowerCase() ?? 'adventurer'}`;

function shortList(names: string[]): string {
  return listed(
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names,
  );
}

/** The names of what gained points, starting with the one that gained most. */
function raised(before: Sheet, after: Sheet, kind: SkillKind): string[] {
  return after.skills.lines
    .map(({ learnable, bought }) => ({ learnable, gain: bought - (before.character.bought[learnable.id] ?? 0) }))
    .filter(({ learnable, gain }) => learnable.kind === kind && gain > 0)
    .sort((first, second) => second.gain - first.gain)
    .map(({ learnable }) => learnable.name);
}

const livelihood: Explain = (before, after) =>
  before.character.livelihood !== after.character.livelihood &&
  `You had no livelihood, so it took ${callingOf(after)}, which fits your attributes as well as any.`;

const attributes: Explain = (before, after) => {
  const gain = ({ code }: Sheet['book']['attributes'][number]): number =>
    after.character.attributes[code] - before.character.attributes[code];
  const names = after.book.attributes
    .filter((attribute) => gain(attribute) > 0)
    .sort((first, second) => gain(second) - gain(first))
    .map(({ name }) => name);
  const reason = livelihoodOf(after) ? `, favouring what ${callingOf(after)} uses` : '';
  return names.length > 0 && `It raised ${shortList(names)}${reason}.`;
};

const deity: Explain = (before, after) => {
  const chosen = after.faith.deity;
  if (!chosen || before.faith.deity) return false;
  const suits = suitsLivelihood(after, chosen) ? ` and suits ${callingOf(after)}` : '';
  return `Your deity is ${chosen.name}, ${chosen.focus}, who accepts your race${suits}.`;
};

const spells: Explain = (before, after) => {
  const names = raised(before, after, 'spells');
  if (names.length === 0) return false;
  const { colour } = after;
  const usual = livelihoodOf(after)?.colour;
  const wasRolled = !after.dice.some(({ result }) => result === FREE_COLOUR) && !after.character.colour;
  const unusual = usual && usual !== colour ? `, where ${callingOf(after)}’s is usually ${usual}` : '';
  const reason = colour
    ? `${wasRolled ? 'The dice made your colour' : 'Your colour is'} ${colour}${unusual}. Spells of your own colour tend to cost less power, so it favoured those that your rank can cast`
    : 'The dice gave you no colour, so it looked for spells that your rank can cast';
  return `${reason}. Points went to ${listed(names)}.`;
};

const invocations: Explain = (before, after) => {
  const names = raised(before, after, 'invocations');
  return names.length > 0 && `It bought ${listed(names)}, within the number of invocations that your Piety allows.`;
};

const skills: Explain = (before, after) => {
  const names = raised(before, after, 'skills');
  return names.length > 0 && `Skill points went to ${shortList(names)}, with the needs of ${callingOf(after)} first.`;
};

const weapons: Explain = (before, after) => {
  const added = after.weapons.slice(before.character.weapons.length, after.character.weapons.length);
  const names = added.map(({ weapon }) => weapon.name);
  return names.length > 0 && `It chose your weapons to match your skills, Strength and purse: ${names.join('; ')}.`;
};

const armour: Explain = (before, after) =>
  after.armour.value.cost > before.armour.value.cost &&
  `Your new armour costs you no balance${avoidsMetal(after.skills) ? ', and has no metal to hinder you' : ''}.`;

const PARTS = [livelihood, attributes, deity, spells, invocations, skills, weapons, armour];
const ONLY_DICE = 'It rolled the dice that were left, and made the choices that go with them.';

/** Finishes a character, and says in a few sentences what was chosen and why. */
export function finishAndExplain(
  book: Rulebook,
  start: Character,
  random: Random,
): { character: Character; lines: string[] } {
  const before = sheetOf(book, start);
  const character = completeCharacter(before, random);
  const after = sheetOf(book, character);
  const lines = present(...PARTS.map((explain) => explain(before, after)));
  return { character, lines: lines.length > 0 ? lines : [ONLY_DICE] };
}
