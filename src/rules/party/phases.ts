// Who may do what when a phase is drawn. The handbook's chapter on time is missing, so this follows its glossary, record
// sheet and magic rules: you act when one of your own numbers comes up.
import { cardName, type PHASE_KINDS, type PhaseCard } from '../cards/deck.ts';
import { type Check, checkOfSkill, type Subject } from '../character/checks.ts';
import { CHANNELLING, PIETY } from '../character/magic-and-piety.ts';
import type { Sheet } from '../character/sheet.ts';
import { listed, type Step, type Worked } from '../working.ts';
import { isBare, usableChecks } from './combatant.ts';

/** Something done in a skill action phase. */
export interface TimedSkill {
  label: string;
  /** The number that it waits for. */
  number: number;
  /** The skill whose saving throw that number is, where it is not the subject's own. */
  timedBy?: string | undefined;
  /** Its place on a character's sheet. A creature's attack has none. */
  subject?: Subject | undefined;
}

/** A combatant's numbers. A creature with typed numbers may lack the last two. */
export interface PhaseNumbers {
  skills: TimedSkill[];
  movement?: number | undefined;
  random?: number | undefined;
}

export interface PhaseActions {
  /** The skills that may be used, weapons first. */
  skills: TimedSkill[];
  moves: boolean;
  /** Whether the combatant may do something minor, such as light a torch. */
  randomAction: boolean;
}

const rule = '/guide/rules/combat/#turns-and-phases';
const TIMED_BY: Partial<Record<Subject['kind'], string>> = { spell: CHANNELLING, invocation: PIETY };

/** The numbers of the weapons, skills and powers that a character can use. Attributes and defences wait for no phase. */
export function phaseNumbersOf(sheet: Sheet): PhaseNumbers {
  const usable = usableChecks(sheet);
  // Someone with a weapon in hand is not called for every punch and kick as well.
  const isArmed = usable.some(({ weapon }) => weapon && !isBare(sheet, weapon));
  const checks = usable.filter(({ weapon }) => !(isArmed && weapon && isBare(sheet, weapon)));
  const weaponSkills = usable.flatMap(({ weapon, skill }) => (weapon && skill ? skill.learnable.id : []));
  function timed({ kind, id, label, target, skill, state }: Check): TimedSkill[] {
    // A weapon stands for its skill, and can be used untrained.
    const isListed = kind === 'weapon' || (kind !== 'defence' && skill?.level && !weaponSkills.includes(id));
    const timer = TIMED_BY[kind] && checkOfSkill(sheet, TIMED_BY[kind], state);
    const number = timer ? timer.target : target;
    if (!isListed || number === null) return [];
    return [{ label, number, timedBy: timer ? timer.label : undefined, subject: { kind, id } }];
  }
  return { skills: checks.flatMap(timed), movement: sheet.vitals.movement.value, random: sheet.vitals.phase.value };
}

/**
 * What a combatant may do in a phase. A house's card says which numbers take which kind of action. A bare number is
 * compared with all three kinds, since only the missing card could tell them apart.
 */
export function actionsInPhase(phase: number | PhaseCard, numbers: PhaseNumbers): Worked<PhaseActions> {
  const isCalled = (kind: (typeof PHASE_KINDS)[number], number: number | undefined): boolean =>
    number !== undefined &&
    (typeof phase === 'number'
      ? number === phase
      : phase[kind].some(({ from, to = number }) => number >= from && number <= to));
  const skills = numbers.skills.filter(({ number }) => isCalled('skill', number));
  const moves = isCalled('movement', numbers.movement);
  const randomAction = isCalled('random', numbers.random);

  const name = `Phase ${typeof phase === 'number' ? phase : cardName(phase)}`;
  const uses = skills.map(({ label, number, timedBy }) => `${label} (${timedBy ? `${timedBy} ` : ''}${number})`);
  const texts = [
    uses.length > 0 && `${name} calls the saving throw for ${listed(uses)}.`,
    moves && `${name} calls the movement number of ${numbers.movement}, which we take to allow a move.`,
    randomAction && `${name} calls the random action phase of ${numbers.random}, which allows a minor action.`,
  ].filter((text) => text !== false);
  const steps: Step[] = (texts.length > 0 ? texts : [`${name} calls none of these numbers.`]).map((text) => ({
    rule,
    text,
  }));
  if (typeof phase === 'number') {
    const text =
      'The phase cards are not in the handbook, so the gamemaster says which kinds of action this one allows.';
    steps.push({ rule, text, errata: ['combat-cards', 'combat-chapter'] });
  }
  return { value: { skills, moves, randomAction }, steps };
}
