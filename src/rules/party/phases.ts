// Who may do what when a phase is drawn. The handbook's chapter on time is missing, so this follows its glossary, record
// sheet and magic rules: you act when one of your own numbers comes up.
import type { PHASE_KINDS, PhaseCard } from '../cards/deck.ts';
import { type Check, checkOfSkill, type Subject } from '../character/checks.ts';
import { CHANNELLING, PIETY } from '../character/magic-and-piety.ts';
import type { Sheet } from '../character/sheet.ts';
import { isBare, usableChecks } from './combatant.ts';

/** Something done in a skill action phase. */
export interface TimedSkill {
  label: string;
  /** The number that it waits for. */
  number: number;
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
    return [{ label, number, subject: { kind, id } }];
  }
  return { skills: checks.flatMap(timed), movement: sheet.vitals.movement.value, random: sheet.vitals.phase.value };
}

/**
 * What a combatant may do in a phase. A house's card says which numbers take which kind of action. A bare number is
 * compared with all three kinds, since only the missing card could tell them apart.
 */
export function actionsInPhase(phase: number | PhaseCard, numbers: PhaseNumbers): PhaseActions {
  const isCalled = (kind: (typeof PHASE_KINDS)[number], number: number | undefined): boolean =>
    number !== undefined &&
    (typeof phase === 'number'
      ? number === phase
      : phase[kind].some(({ from, to = number }) => number >= from && number <= to));
  return {
    skills: numbers.skills.filter(({ number }) => isCalled('skill', number)),
    moves: isCalled('movement', numbers.movement),
    randomAction: isCalled('random', numbers.random),
  };
}
