import { describe, expect, it } from 'vitest';
import { TOOLS } from '../../../src/calculators/registry.build.ts';
import { guide } from '../../../src/content/books.build.ts';
import { chapters } from '../../../src/content/catalog/chapters.build.ts';
import { entries, KINDS, kindOf } from '../../../src/content/catalog/kinds.build.ts';
import { priceOfWeapon } from '../../../src/content/references.build.ts';
import { INDEX_FILES } from '../../../src/features/search/indexing/files.build.ts';
import { search } from '../../../src/features/search/rank/search.ts';
import { wordsOf } from '../../../src/lib/terms.ts';
import { hitsFor, index, namesOnly, titlesFor } from './index.ts';

const keyOf = (name: string) => wordsOf(name).join('');
const weaponPrices = new Set(kindOf('guide/weapons').entries.map(({ id }) => priceOfWeapon(id)));
const places = [
  ...entries,
  ...KINDS.map(({ title, path }) => ({ name: title, path })),
  ...chapters.flatMap(({ sections }) => sections.map(({ title, path }) => ({ name: title, path }))),
  ...guide.prices
    .filter((price) => !weaponPrices.has(price))
    .map(({ id, name }) => ({ name, path: `/guide/equipment/#${id}` })),
  ...TOOLS.map((tool) => ({ name: tool.title, path: tool.path })),
];

describe('every name', () => {
  it.each([
    ['before', namesOnly],
    ['after', index],
  ])('ranks its own entry first, beside any namesakes, %s the topics arrive', (_, stage) => {
    const wrong = places.filter(({ name, path }) => {
      const found = search(stage, name).map((id) => stage.hits[id]);
      const rank = found.findIndex((hit) => hit.path === path);
      // Both glossaries have “Strength (STR)”, which is a name and an abbreviation.
      const isNamesake = (hit) => [hit.name, `${hit.name} ${hit.code}`].map(keyOf).includes(keyOf(name));
      return rank < 0 || !found.slice(0, rank).every(isNamesake);
    });
    expect(wrong.map(({ name }) => name)).toEqual([]);
  });

  it('of a chapter or a subheading leads there', () => {
    const lost = chapters.flatMap(({ title, path, sections }) => [
      ...(hitsFor(title).some((hit) => hit.name === title && hit.path.startsWith(path)) ? [] : [title]),
      ...sections
        .flatMap(({ subheadings }) => subheadings)
        .filter((heading) => !hitsFor(heading.title).some((hit) => hit.path === `${path}#${heading.id}`))
        .map((heading) => heading.title),
    ]);
    expect(lost).toEqual([]);
  });

  it('is found under each form that the books print', () => {
    const lost = entries.flatMap(({ aliases, path }) =>
      aliases.filter(
        (alias) =>
          !hitsFor(alias)
            .slice(0, 2)
            .some((hit) => hit.path === path),
      ),
    );
    expect(lost).toEqual([]);
  });

  it('keeps its place when the topics arrive, however much of it is typed', () => {
    const moved = entries
      .flatMap(({ name }) => [name.slice(0, 4), name])
      .filter((typed) => {
        const early = search(namesOnly, typed);
        return search(index, typed).slice(0, early.length).join() !== early.join();
      });
    expect(moved).toEqual([]);
  });
});

describe('each thing is one hit', () => {
  it('puts every abbreviation on its meaning', () => {
    for (const { code } of guide.abbreviations) {
      const [first] = hitsFor(code);
      expect([first.code, ...first.aliases], code).toContain(code);
    }
    expect(titlesFor('EDP').filter((title) => title.startsWith('Endurance Damage'))).toEqual([
      'Endurance Damage Points (EDP)',
    ]);
  });

  it('shows a weapon’s price on the weapon', () => {
    const found = search(index, 'rapier').filter((id) => index.hits[id].name === 'Rapier');
    expect(found.map((id) => index.hits[id].path)).toEqual(['/guide/weapons/rapier/']);
    expect(JSON.parse(INDEX_FILES.details.body)[found[0]][0]).toContain('800 cp');
  });

  it('shows a section once when its subheading matches', () => {
    expect(hitsFor('rod')[0].path).toBe('/guide/rules/magic/#rod');
    expect(titlesFor('rod').filter((title) => title === 'Source of Power')).toHaveLength(1);
  });
});
