import { byId } from '../../lib/by-id.ts';
import { counted } from '../../lib/text.ts';
import { sum } from '../rounding.ts';
import {
  type LevelCosts,
  levelForPoints,
  levelReached,
  obscureLanguageCosts,
  pointsForLevel,
  STARTING_LEVEL_CAP,
} from '../skills/advancement.ts';
import { invocationMastery, masteryAt } from '../skills/mastery.ts';
import { attributeScore, skillSavingThrow } from '../skills/saving-throw.ts';
import { present, type Step, step } from '../working.ts';
import type { Character, Scores } from './character.ts';
import type { FreePoints } from './free-skills.ts';
import { PIETY } from './magic-and-piety.ts';
import { generationRule, type Learnable, type Rulebook } from './rulebook.ts';

/** One line of the record sheet. */
export interface SkillLine {
  learnable: Learnable;
  costs: LevelCosts;
  rolled: number;
  bought: number;
  /** The most livelihood points that it can take in all. */
  room: number;
  startingLevel: number;
  points: number;
  level: number;
  /** Points already paid towards the next level. */
  spare: number;
  /** Points still needed for the next level. */
  short: number;
  mastery: string;
  score: number | null;
  /** The skill saving throw, or null if the skill cannot be rolled. */
  sst: number | null;
  steps: Step[];
}

export interface Learner {
  book: Rulebook;
  character: Character;
  scores: Scores;
  free: FreePoints[];
}

/** The book's skills, spells, invocations and talents, and the character's own. */
export function learnablesOf(book: Rulebook, { custom }: Character): Learnable[] {
  return [
    ...book.learnables,
    ...custom.map((own) => ({ ...own, group: 'Custom', trainedOnly: own.kind !== 'skills' })),
  ];
}

function sourcesStep(skillGrants: FreePoints[], others: Record<'bought' | 'earned' | 'practised', number>): Step {
  const { bought, earned, practised } = others;
  const parts = present(
    ...skillGrants.map(({ source, points }) => `rolled ${counted(points, 'point')} (${source})`),
    bought > 0 && `bought ${counted(bought, 'point')}`,
    earned > 0 && `put in ${counted(earned, 'earned point')}`,
    practised !== 0 && `${practised > 0 ? 'gained' : 'lost'} ${counted(Math.abs(practised), 'point')} in play`,
  );
  const text = `You ${parts.join(', then ') || 'have no points in this yet'}.`;
  return step(generationRule('assigning-skills'), text, skillGrants.length > 1 && 'repeated-free-skills');
}

/** Works out the record sheet's line for anything learnable, even if the character has no points in it. */
export function lineFor(learner: Learner, learnable: Learnable): SkillLine {
  const { book, character, scores, free } = learner;
  const { id, column, obscure, attributes } = learnable;
  const costs = obscure ? obscureLanguageCosts(book.levelCosts[column]) : book.levelCosts[column];
  const skillGrants = free.filter(({ skill }) => skill === id);
  const rolled = sum(skillGrants.map(({ points }) => points));
  const bought = character.bought[id] ?? 0;
  const later = { earned: character.play.improved[id] ?? 0, practised: character.play.practised[id] ?? 0 };
  const points = Math.max(0, rolled + bought + sum(Object.values(later)));

  const reached = levelReached(costs, 0, points);
  const { level, spare, short } = reached.value;
  const titles = book.titles[learnable.mastery];
  const mastery =
    learnable.kind === 'invocations'
      ? invocationMastery(titles, lineFor(learner, byId(book.learnables, PIETY)).level)
      : masteryAt(titles, level);
  const used = attributes.map((code) => scores[code]);
  const save = used.length > 0 && (level > 0 || !learnable.trainedOnly) ? skillSavingThrow(level, used) : null;
  return {
    learnable,
    costs,
    rolled,
    bought,
    room: Math.max(0, pointsForLevel(costs, STARTING_LEVEL_CAP) - rolled),
    startingLevel: levelForPoints(costs, rolled + bought),
    points,
    level,
    spare,
    short,
    mastery: mastery.value,
    score: used.length > 0 ? attributeScore(used) : null,
    sst: save?.value ?? null,
    steps: [sourcesStep(skillGrants, { bought, ...later }), ...reached.steps, ...mastery.steps, ...(save?.steps ?? [])],
  };
}
