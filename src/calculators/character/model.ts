import type { WholeSpec } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import { blankCharacter, type Character } from '../../rules/character/character.ts';
import { recorded } from '../../rules/character/record.ts';
import type { Rulebook } from '../../rules/character/rulebook.ts';
import { openViolations, type Sheet } from '../../rules/character/sheet.ts';
import type { Outcome } from '../../ui/kit/model.ts';

export interface CharacterData {
  book: Rulebook;
  /** The characters that `?example=` opens, by their slugs. */
  examples: Record<string, Partial<Character>>;
}

export const ANY = 'any';
export const SEED: WholeSpec<number> = { label: 'Seed', min: 0, max: 999_999_999, default: 0 };

export function nameOf({ name }: Pick<Character, 'name'>): string {
  return name.trim() || 'Unnamed';
}

/** The example that a link names, if it names one. */
export function readExample(read: Reader, { book, examples }: CharacterData): Character | undefined {
  if (!read.has('example')) return undefined;
  const options = Object.entries(examples).map(([value, { name = value }]) => ({ value, label: name }));
  const example = examples[read.choice('example', { label: 'Example', options })];
  return recorded(book, { ...blankCharacter(book), ...example });
}

export function outcomeOf(sheet: Sheet): Outcome {
  const vitals = Object.entries(sheet.vitals);
  const outputs = Object.fromEntries(
    vitals.map(([name, { value }]) => [name, value === undefined ? '–' : formatNumber(value)]),
  );
  const { mr, edp, bdp, wdp, feet } = outputs;
  return {
    outputs,
    summary: `${nameOf(sheet.character)}: MR ${mr}, EDP ${edp}, BDP ${bdp}, WDP ${wdp}, ${feet} feet.`,
    steps: vitals.flatMap(([, { steps }]) => steps),
    warnings: openViolations(sheet),
  };
}
