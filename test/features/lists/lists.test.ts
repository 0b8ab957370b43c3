import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/content/catalog/entry-text.build.ts';
import { KINDS, kindOf } from '../../../src/content/catalog/kinds.build.ts';
import { priceListing } from '../../../src/content/catalog/listing.build.ts';
import { entryListing, hasReach, reachPlanOf } from '../../../src/features/lists/powers.build.ts';
import { countsUnder, readChosen, rowsWith } from '../../../src/lib/facets.ts';
import { matchesWords } from '../../../src/lib/match-words.ts';
import { faultsOf, readQuery } from '../../../src/lib/query/reader.ts';

const listingAt = (key) => (key === 'guide/equipment' ? priceListing() : entryListing(kindOf(key)));

function filter(key, query) {
  const { facets, rows } = listingAt(key);
  const read = readQuery(query);
  const chosen = readChosen(read, facets);
  const found = rowsWith(rows, chosen).filter(({ words }) => matchesWords(read.peek('q') ?? '', words));
  return { ids: found.map(({ id }) => id), faults: faultsOf(read), chosen, rows };
}
const spells = (query) => filter('guide/spells', query).ids;

describe('a facet', () => {
  it('takes several values in any letter case, and every facet must be met', () => {
    const either = [...spells('colour=black'), ...spells('colour=red')].sort();
    expect(spells('Colour=BLACK, Red').sort()).toEqual(either);
    expect(spells('colour=black,red&column=i')).toEqual(spells('column=i').filter((id) => either.includes(id)));
    expect(spells('colour=black')).toHaveLength(11);
  });

  it('names an unknown value, and keeps the others', () => {
    const { ids, faults } = filter('guide/spells', 'colour=black,plaid');
    expect(ids).toEqual(spells('colour=black'));
    expect(faults).toEqual(['Colour: Not known, so left out: “plaid”.']);
  });

  it('finds nothing for a value that is real, but that no row has', () => {
    expect(filter('guide/talents', 'purpose=summon&targets=several')).toMatchObject({ ids: [], faults: [] });
    expect(filter('guide/deities', 'grants=swimming-in-lava')).toMatchObject({ ids: [], faults: [expect.any(String)] });
  });

  it.each([
    ['guide/deities', 'race=any&focus=any&grants=any'],
    ['guide/equipment', 'category=all'],
  ])('of %s is switched off by %s', (key, query) => {
    const { ids, faults, rows } = filter(key, query);
    expect([ids.length, faults]).toEqual([rows.length, []]);
  });

  it('counts each value under the other facets, but not under its own', () => {
    const { rows, chosen } = filter('guide/spells', 'colour=red&purpose=attack');
    const counts = countsUnder('colour', rows, chosen);
    expect(counts.get('colour=black')).toBe(spells('colour=black&purpose=attack').length);
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(spells('purpose=attack').length);
  });
});

it.each([
  ['guide/spells', 'purpose=attack&targets=area&resisted=no', 'fire', 'charm-person'],
  ['guide/spells', 'resisted=yes&duration=days', 'charm-person', 'fire'],
  ['guide/spells', 'duration=instantaneous', 'fire', 'mystical-armour'],
  ['guide/spells', 'duration=turns', 'fire', 'disintegration'],
  ['guide/spells', 'purpose=attack&duration=turns', 'fire', 'tetharians-rock'],
  ['guide/spells', 'targets=single&duration=turns', 'lungs', 'fire'],
  ['guide/spells', 'purpose=defend&targets=single', 'elemental-protection', 'tetharians-rock'],
  ['guide/invocations', 'resisted=yes', 'threshold', 'hex'],
  ['guide/talents', 'resisted=yes', 'psionic-wrack', 'telepathy'],
  ['guide/invocations', 'targets=several', 'fire-swarm', 'insect-plague'],
  ['guide/invocations', 'targets=area', 'insect-plague', 'fire-swarm'],
  ['supplement/spells', 'targets=several', 'terror', 'fireball'],
  ['supplement/spells', 'targets=area', 'fireball', 'fear'],
  ['guide/invocations', 'purpose=heal', 'remedy', 'hex'],
  ['guide/talents', 'purpose=communicate', 'telepathy', 'telekinesis'],
  ['supplement/spells', 'duration=enchantment', 'holy-blade', 'cure-sense'],
  ['guide/spells', 'q=damage', 'fire', 'forget'],
  ['guide/spells', 'q=bane+thardas', 'thardas-bane', 'fire'],
  ['guide/spells', 'q=armor', 'mystical-armour', 'fire'],
  ['guide/invocations', 'q=healing', 'remedy', 'hex'],
  ['guide/weapons', 'q=longsword', 'sword-long', 'spear'],
  ['guide/skills', 'q=lockpick', 'lock-picking', 'bow'],
  ['guide/equipment', 'q=lockpick', 'lock-pick-tool', 'torch'],
  ['guide/equipment', 'q=torches', 'torch', 'rope'],
  ['guide/equipment', 'q=longbow', 'bow-long', 'bow-short'],
  ['guide/equipment', 'q=leather+boots', 'boots-leather', 'rope'],
  ['guide/equipment', 'q=HORSEMAN’S', 'hammer-horsemans', 'saddle'],
  ['guide/deities', 'q=fire+storm', 'krume', 'loma'],
])('%s?%s finds %s and not %s', (key, query, found, other) => {
  const { ids, faults, rows } = filter(key, query);
  expect(faults).toEqual([]);
  expect(ids).toContain(found);
  expect(rows.map(({ id }) => id)).toContain(other);
  expect(ids).not.toContain(other);
});

it('labels only modes that an entry has, and gives each of its labels to some mode', () => {
  for (const entry of KINDS.filter(hasReach).flatMap(({ entries }) => entries)) {
    const text = textOf(entry);
    if (!text.modes) continue;
    const modes = reachPlanOf(entry).modes.map(({ value }) => value);
    expect(modes, entry.id).toEqual(expect.arrayContaining(Object.keys(text.modes)));
    for (const name of ['purposes', 'targets'])
      expect(new Set(modes.flatMap((mode) => text.modes[mode]?.[name] ?? text[name])), entry.id).toEqual(
        new Set(text[name]),
      );
  }
});

it('counts each value as the number of rows that ticking it would show', () => {
  const { rows, chosen } = filter('guide/spells', 'purpose=attack&targets=single');
  const counts = countsUnder('duration', rows, chosen);
  expect(counts.size).toBeGreaterThan(1);
  for (const [tag, count] of counts) expect(spells(`purpose=attack&targets=single&${tag}`), tag).toHaveLength(count);
});

it('finds a colour in either spelling, and every attack by the word "damage"', () => {
  const colour = listingAt('guide/spells').facets.find(({ key }) => key === 'colour');
  const { value } = colour.options.find((option) => /^gr[ae]y$/.test(option.value));
  for (const word of ['grey', 'gray'])
    expect(spells(`q=${word}`)).toEqual(expect.arrayContaining(spells(`colour=${value}`)));
  expect(spells('q=damage')).toEqual(expect.arrayContaining(spells('purpose=attack')));
});

it('gives each deity a lead of its own, whatever its name', () => {
  const { entries } = kindOf('guide/deities');
  expect(new Set(entries.map((entry) => textOf(entry).lead.replace(entry.name, ''))).size).toBe(entries.length);
});
