// The casting modifiers that a spell's own description gives.
import { counted } from '../../lib/text.ts';

export interface Situations {
  label: string;
  /** Each case and its modifier. The first is the default. */
  cases: [name: string, modifier: number][];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

const SITUATIONS: Record<string, (x: number) => Situations> = {
  'animal-form': () => ({
    label: 'Kind of animal',
    cases: [
      ['Left to chance', 0],
      ['Chosen, of a similar size', -2],
    ],
  }),
  'call-lightning': () => ({
    label: 'Clouds',
    cases: [
      ['Storm clouds', 0],
      ['Other clouds', -1],
      ['Small clouds', -2],
    ],
  }),
  'mass-invisibility': (x) => ({
    label: 'The largest counts as',
    cases: upTo(x).map((size) => [counted(size, 'target'), 1 - size]),
  }),
  'summon-elemental': () => ({
    label: 'Great source of the element',
    cases: [
      ['Nearby', 0],
      ['None nearby', -4],
    ],
  }),
  'demonic-portal': () => ({
    label: 'Length of the ritual',
    cases: upTo(5).map((spans) => [`${5 * spans} minutes`, spans - 5]),
  }),
};

export function situationsOf(spell: string, x: number): Situations | undefined {
  return Object.hasOwn(SITUATIONS, spell) ? SITUATIONS[spell]?.(x) : undefined;
}
