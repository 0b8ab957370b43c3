import { beforeAll, describe, expect, test } from 'vitest';
import { importBooks } from '../../../scripts/import/index.ts';
import { pathOf } from '../../../src/content/catalog/printed.build.ts';
import { textsOf } from '../../content/support/figures.ts';
import { isComponent, passages, usesOf } from '../../content/support/passages.ts';
import { EXCUSES } from './excuses.ts';
import { demandsOf, forms, metBy, unmet } from './support.ts';

// An entry's text makes a demand when it has dice, a save or a cost to its user. Each must be met by a figure or by
// something that follows, or be excused. The check sees that a demand is met somewhere in the entry, not in which mode.

const ours = new Map(
  [...forms.keys()].map((path) => {
    const body = passages.get(path).body.filter((node) => !isComponent(node, 'Example'));
    const notes = usesOf('Table', body).map((table) => table.notes ?? '');
    return [path, [...body.map((node) => textsOf(node).join('')), ...notes].join(' \n ')];
  }),
);

const excused = (book: 'ours' | 'printed') =>
  EXCUSES.filter(({ only = book }) => only === book).flatMap(({ demands }) => demands);

test('the check covers every spell, invocation, talent, skill and weapon', () => {
  const kinds = Object.groupBy(forms.keys(), (path) => path.split('/')[2]);
  expect(Object.values(kinds).map((paths) => paths.length)).toEqual([123, 20, 13, 106, 64]);
});

test('dice, saves and costs are found in a text', () => {
  const text = 'Roll 2d6 + 1. The victim makes a WIL saving throw. You must rest, and lose 1d6 WDP. Ink costs 5 cp.';
  expect(demandsOf(text)).toEqual(['2d6', '1d6', 'save', 'cost']);
  expect(demandsOf('It glows, if you make the skill saving throw.')).toEqual([]);
});

test('an entry that loses what follows from it is noticed', () => {
  const path = '/guide/skills/battle-cry/';
  expect(unmet(ours, forms)).not.toContain('skills/battle-cry: cost');
  expect(unmet(new Map([[path, ours.get(path)]]), new Map([[path, [{}]]]))).toEqual([
    'skills/battle-cry: 1d6',
    'skills/battle-cry: cost',
  ]);
  expect(metBy(forms.get('/guide/spells/stasis/'))).toEqual(new Set(['3d6', 'save']));
});

test('in our text, every demand is met or excused, and no excuse is stale', () => {
  expect(unmet(ours, forms).sort()).toEqual(excused('ours').sort());
});

describe.runIf(process.env.BOOKS)('with the books', () => {
  const printed = new Map<string, string>();
  beforeAll(async () => {
    const { books } = await importBooks({ books: process.env.BOOKS });
    for (const { entry, blocks } of books.flatMap(({ chapters }) => chapters.flatMap(({ parts }) => parts))) {
      const path = entry && pathOf({ entry: `${entry.table}/${entry.row.id}` });
      if (forms.has(path)) printed.set(path, blocks.flatMap(textsOf).join(' '));
    }
  });

  test('in the printed text, every demand is met or excused, and no excuse is stale', () => {
    expect(printed.size).toBe(260);
    expect(unmet(printed, forms).sort()).toEqual(excused('printed').sort());
  });
});
