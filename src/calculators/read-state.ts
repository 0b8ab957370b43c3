// Gives a panel what the character's state does to its roll.
import type { Reader } from '../lib/query/reader.ts';
import { type StateEffects, stateEffects, TEMPERATURES } from '../rules/state/effects.ts';
import { type Circumstances, type Roll, STATES, type State } from '../rules/state/roll.ts';
import type { Outcome } from '../ui/kit/model.ts';

const TEMPERATURE_OPTIONS = [
  { value: 'freezing', label: 'Below freezing' },
  ...Object.keys(TEMPERATURES).map((value) => ({ value, label: `${value} °F` })),
];

function readCircumstances(read: Reader, { switches }: StateEffects): Circumstances {
  const readers = {
    night: () => read.flag('night', { label: 'Outdoors at night', hint: 'With no artificial light.' }),
    hearing: () => read.flag('hearing', { label: 'By hearing', hint: 'Your helm dulls it.' }),
    temperature: () =>
      read.choice('temperature', { label: 'Temperature', options: TEMPERATURE_OPTIONS, default: '70' }),
  };
  return Object.fromEntries(switches.map((key) => [key, readers[key]()]));
}

/** Reads the key `state`, and a switch for each circumstance that matters to this roll. */
export function readState(read: Reader, roll: Roll): StateEffects {
  const item = (text: string): State | undefined => STATES.find((each) => each === text);
  const state = read.list('state', { label: 'Character’s state', item, maxItems: STATES.length });
  const plain = stateEffects(state, roll);
  const field = read.fields.get('state');
  if (field?.fromCharacter) {
    // A copied link keeps only the facts that make a difference to this roll.
    const without = (fact: State): State[] => state.filter((each) => each !== fact);
    const needed = state.filter((fact) => JSON.stringify(stateEffects(without(fact), roll)) !== JSON.stringify(plain));
    field.text = needed.join() || undefined;
  }
  return stateEffects(state, roll, readCircumstances(read, plain));
}

export const readHeld = (read: Reader): number | null =>
  read.whole('held', { label: 'Ritual points held', min: 0, max: 99999, default: null });

/** Reads the ritual points held, for a plea to a deity that spends `cost` of them. */
export function readRitualPoints(read: Reader, cost: number): StateEffects {
  return stateEffects([], { kind: 'divine-aid', ritual: { held: readHeld(read), cost } });
}

/** The part of a summary that follows a roll's name: its odds, or what forbids it. */
export function oddsText(
  { target, chance }: Outcome['outputs'],
  { forbids, changes }: StateEffects,
  dice = '',
): string {
  if (forbids[0]) return `cannot be rolled. ${forbids.map(({ text }) => text).join(' ')}`;
  const odds = `roll ${target?.replace('-', '−')} or less${dice && ` on ${dice}`}, ${chance}.`;
  return [odds, ...changes.map(({ text }) => text)].join(' ');
}
