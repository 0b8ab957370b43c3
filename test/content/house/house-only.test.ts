import { expect, it, vi } from 'vitest';
import { withHouse } from './support.ts';

vi.mock('../../../src/content/catalog/kinds/house-only.build.ts', async () => {
  const { z } = await import('zod');
  const { named, table } = await import('../../../src/schema/table.ts');
  const ships = {
    book: 'guide',
    id: 'ships',
    title: 'Ships',
    singular: 'Ship',
    emblem: 'term',
    summary: 'Our ships.',
    chapter: '/guide/rules/introduction/',
    columns: [],
    facets: {},
    table: table('Ships', { ...named, masts: z.number().max(5) }),
    read: (header) => ({ ships: header.read({ masts: { example: '2', parse: Number } }) }),
    describe: ({ masts }) => ({ label: 'Ship', stats: [], brief: `${masts} masts` }),
  };
  return { HOUSE_KINDS: [ships] };
});

const shownWith = (files) =>
  withHouse(files, async () => {
    const { KINDS, kindOf } = await import('../../../src/content/catalog/kinds.build.ts');
    const { listsOf, NAVIGATION } = await import('../../../src/content/catalog/navigation.build.ts');
    const { PUBLISHED } = await import('../../../src/content/published.build.ts');
    const places = [KINDS, listsOf('guide'), NAVIGATION.flatMap(({ links }) => links), PUBLISHED];
    return {
      entries: kindOf('guide/ships').entries,
      isShown: places.map((each) => each.some(({ path }) => path.includes('/ships'))),
      json: PUBLISHED.find(({ id }) => id === 'ships')?.document(),
    };
  });

it('an empty kind has no list, tile, link or JSON', { timeout: 120_000 }, async () => {
  expect((await shownWith({})).loaded).toEqual({ entries: [], isShown: [false, false, false, false] });
});

it('one declaration gives a house’s kind its folder, pages, links and JSON', { timeout: 120_000 }, async () => {
  const { loaded, faults } = await shownWith({
    'ships/a.md': '---\nname: Heron\nmasts: 2\n---\nShe is [fast](/guide/ships/).',
  });
  expect(faults).toEqual([]);
  expect(loaded).toMatchObject({
    entries: [{ path: '/guide/ships/heron/', brief: '2 masts', house: 'added' }],
    isShown: [true, true, true, true],
    json: { rows: [{ id: 'heron', masts: 2, summary: 'She is fast.' }] },
  });
});

it('checks such an entry against its table', { timeout: 120_000 }, async () => {
  const { faults } = await shownWith({ 'ships/a.md': '---\nname: Heron\nmasts: 9\n---' });
  expect(faults).toEqual([expect.stringMatching(/^ships\/a.md:3: masts/)]);
});
