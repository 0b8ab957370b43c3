import fc from 'fast-check';
import { expect } from 'vitest';
import { errata } from '../../src/content/books.build.ts';
import type { Field, Query } from '../../src/lib/query/fields.ts';
import { formatQuery, queryOf, type Reader, readQuery } from '../../src/lib/query/reader.ts';
import { shortQueryOf } from '../../src/lib/query/shared.ts';
import type { Outcome } from '../../src/ui/kit/model.ts';

const RULINGS = new Set(errata.map(({ id }) => id));
const NONSENSE = ['', ' ', 'abc', '-1', '0', '1.5', '1e9', '9'.repeat(400), 'NaN', '%', ',,', ':', '__proto__', '<b>'];

function sensible(field: Field, pick: number): string | undefined {
  if (field.kind === 'flag') return String(pick % 2);
  if (field.kind === 'choice') return field.options[pick % field.options.length]?.value;
  if (field.kind !== 'whole') return undefined;
  const { min, max } = field;
  return String([min, max, Math.min(max, min + (pick % 13)), min + (pick % (max - min + 1))][pick % 4]);
}

/**
 * Fills in a model's fields at random, with good values and nonsense, and checks that it always gives
 * a whole result that its own link restores. `samples` are good values for its lists and texts.
 */
export function expectSoundOnAnyQuery(
  model: (read: Reader) => Outcome,
  samples: Record<string, string[]> = {},
  numRuns = 200,
) {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.option(fc.oneof(fc.constantFrom(...NONSENSE), fc.string()), { freq: 2 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12, size: 'max' }), (edits) => {
      const query: Query = {};
      let read = readQuery(query);
      let outcome = model(read);
      for (const [which, pick, nonsense] of edits) {
        const field = [...read.fields.values()][which % read.fields.size];
        if (!field) continue;
        const known = samples[field.key];
        query[field.key] = nonsense ?? known?.[pick % known.length] ?? sensible(field, pick) ?? '';
        read = readQuery(query);
        outcome = model(read);
      }

      const { outputs, summary, steps, warnings } = outcome;
      for (const text of [...Object.values(outputs), summary, ...[...steps, ...warnings].map((step) => step.text)]) {
        expect(text, formatQuery(query)).toMatch(/\S/);
        expect(text, formatQuery(query)).not.toMatch(/(?<!“)NaN|undefined|Infinity|\bnull\b|\[object/);
      }
      const cited = [...steps, ...warnings].flatMap((step) => step.errata ?? []);
      expect(cited.filter((id) => !RULINGS.has(id))).toEqual([]);
      expect(model(readQuery(formatQuery(queryOf(read)))).outputs).toEqual(outputs);
      expect(model(readQuery(formatQuery(shortQueryOf(read)))), formatQuery(query)).toMatchObject({ outputs, summary });
    }),
    { numRuns },
  );
}
