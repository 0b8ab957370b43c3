import { describe, expect, it } from 'vitest';
import { guide, printedBooks, supplement } from '../../../src/content/books.build.ts';
import {
  deityNamed,
  grantsOf,
  groupNamed,
  learnableNamed,
  packItems,
  priceOfShield,
  priceOfWeapon,
  skillOfWeapon,
  skillsOfLivelihood,
  skillsOfRace,
} from '../../../src/content/references.build.ts';
import { slugOf } from '../../../src/lib/slug.ts';
import { rowOf } from './support.ts';

const grantedBy = (id: string) =>
  grantsOf(rowOf(guide.deities, id)).map((grant) =>
    'group' in grant ? `${grant.count} ${grant.group}` : `${grant.learnable.kind}/${grant.learnable.row.id}`,
  );

describe('references between tables', () => {
  it('finds anything learnable by its name or an alias', () => {
    for (const kind of ['skills', 'spells', 'invocations', 'talents'] as const) {
      for (const row of guide[kind]) {
        for (const name of [row.name, ...row.aliases]) expect(learnableNamed(name), name).toEqual({ kind, row });
      }
    }
    expect(learnableNamed('basket weaving')).toBeUndefined();
  });

  it('resolves every grant of every deity', () => {
    const grants = guide.deities.flatMap(({ id }) => grantedBy(id));
    expect(grants).toHaveLength(guide.deities.flatMap((deity) => deity.grants).length);
    expect(grants.filter((grant) => /^(spells|talents)/.test(grant))).toEqual([]);
    expect(grantedBy('solus')).toEqual(['1 Wilderness', 'invocations/star-burst']);
    expect(grantedBy('krume')).toEqual(['invocations/fire-swarm']);
    expect(grantedBy('gargoth-forn')).toEqual(['skills/pole-arm']);
    expect(grantedBy('verge')).toEqual(['2 Education']);
  });

  it('names the deity and the grant that match nothing', () => {
    expect(() => grantsOf(rowOf(printedBooks.guide.deities, 'krume'))).toThrow(`Krume's grant "fire storm"`);
  });

  it('resolves every livelihood skill, or offers a choice', () => {
    const choices = new Map(
      guide.livelihoods
        .flatMap(skillsOfLivelihood)
        .flatMap((entry) => ('choice' in entry ? [[entry.choice, entry.options.map(({ id }) => id)] as const] : [])),
    );
    expect([...choices.keys()].sort()).toEqual(['Education Skill', 'Melee Weapon', 'Weapon Skill']);
    expect(choices.get('Melee Weapon')).toContain('hafted-weapon');
    expect(choices.get('Melee Weapon')).not.toContain('bow');
    expect(choices.get('Weapon Skill')).toEqual(expect.arrayContaining(['hafted-weapon', 'bow']));
    expect(choices.get('Education Skill')).toContain('litigation');
  });

  it('resolves the skills and choices of every race', () => {
    expect(guide.races.flatMap(skillsOfRace).map(({ id }) => id)).toEqual([
      'smithing',
      'caving',
      'artistry',
      'bow',
      'camouflage',
      'farming',
      'stealth',
      'trident',
    ]);
    expect(guide.races.flatMap(({ choices }) => choices.map(groupNamed))).toEqual(['General', 'Guild']);
  });

  it('gives every weapon a combat skill', () => {
    const codes = new Set([...guide.melee, ...guide.missile].flatMap(({ skill }) => skill ?? []));
    expect([...codes].map((code) => skillOfWeapon(code).group)).toEqual(Array(16).fill('Combat'));
    expect(['Q', 'H', 'U', 'Tw'].map((code) => skillOfWeapon(code).id)).toEqual([
      'quarterstaff',
      'hafted-weapon',
      'unarmed-melee',
      'thrown-weapon',
    ]);
  });

  it('prices every weapon that is sold, from the weapons and not the tools', () => {
    const ids = [...new Set([...guide.melee, ...guide.missile].map(({ id }) => id))];
    expect(ids.filter((id) => !priceOfWeapon(id))).toEqual([
      'furniture',
      'kick',
      'punch',
      'shield-smash-b',
      'shield-smash-k',
      'shield-smash-r',
      'weapon',
    ]);
    expect(['axe-throwing', 'net', 'bec-de-corbin'].map((id) => priceOfWeapon(id)?.price.cp)).toEqual([80, 275, 1000]);
  });

  it('prices every shield', () => {
    expect(guide.shields.map(({ id }) => priceOfShield(id).price.cp)).toEqual([350, 200, 1300, 2600]);
  });

  it.each(guide.packs)('adds up the contents of $name to its total', (pack) => {
    expect(packItems(pack).reduce((total, { price, count }) => total + price.price.cp * count, 0)).toBe(pack.total);
  });

  it('resolves the spells and deities that other tables list', () => {
    const runes = [...supplement['elemental-runes'], ...supplement['dark-runes']];
    const known = supplement.spells.flatMap(({ name, aliases, code }) =>
      [name, ...aliases].map((each) => slugOf(`${each} ${code}`)),
    );
    expect(runes.filter(({ spell, code }) => !known.includes(slugOf(`${spell} ${code}`)))).toEqual([]);
    expect(guide['permanent-spells'].filter(({ spell }) => learnableNamed(spell)?.kind !== 'spells')).toEqual([]);
    expect(guide['possession-deities'].filter(({ result }) => !deityNamed(result))).toEqual([]);
  });
});
