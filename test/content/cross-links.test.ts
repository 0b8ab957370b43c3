import fc from 'fast-check';
import { toString as textOf } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { describe, expect, it } from 'vitest';
import { entries } from '../../src/content/catalog/kinds.build.ts';
import { namesakesOf, relatedTo } from '../../src/content/catalog/related.build.ts';
import { TERMS } from '../../src/content/catalog/terms.build.ts';
import { crossLink } from '../../src/content/markdown/cross-links.build.ts';
import { parseMdx } from '../../src/content/markdown/mdx.build.ts';

function linksIn(source: string, book: 'guide' | 'supplement' = 'guide', ownPath = '') {
  const tree = parseMdx(source);
  crossLink(tree, TERMS[book], ownPath);
  const links: string[] = [];
  visit(tree, 'link', (link) => {
    links.push(`${textOf(link)} ${link.url}`);
  });
  return links;
}

const entryAt = (path: string) => entries.filter((entry) => entry.path === path)[0];

describe('automatic links', () => {
  it('find names of several words in any case, the longest first', () => {
    expect(linksIn('She tried dispel magic on the Fire Swarm.')).toEqual([
      'dispel magic /guide/spells/dispel-magic/',
      'Fire Swarm /guide/invocations/fire-swarm/',
    ]);
  });

  it('leave plain English alone', () => {
    expect(linksIn('Fear kept them from sleep beside the fire. Fire is warm.')).toEqual([]);
  });

  it.each([
    ['a name turned round in a price list', 'Oil, Cooking', 'guide'],
    ['the end of a title', 'Master of the Bow', 'guide'],
    ['the end of a compound', 'An IBM-PC', 'guide'],
    ['a phrase that is plain English', 'A thrown weapon gave a false magic reading.', 'guide'],
    ['a die that looks like a spell code', 'It takes d3 damage.', 'supplement'],
  ])('leave alone %s', (_, text, book) => {
    expect(linksIn(text, book)).toEqual([]);
  });

  it('take a capital in mid-sentence, or the noun that follows, as a name', () => {
    expect(linksIn('He answers with Fear, then a sleep spell.')).toEqual([
      'Fear /guide/spells/fear/',
      'sleep /guide/spells/sleep/',
    ]);
  });

  it('stay within their own book', () => {
    const text = 'Roll INT, then cast Heal.';
    expect(linksIn(text)).toEqual(['INT /guide/glossary/#intuition', 'Heal /guide/spells/heal/']);
    expect(linksIn(text, 'supplement')).toEqual([
      'INT /supplement/rules/glossary/#intelligence-int',
      'Heal /supplement/spells/heal/',
    ]);
  });

  it('follow the supplement’s codes, misprinted names included', () => {
    expect(linksIn('Compare Invisiblity (m2) and Hide (lo2), or any other (e3).', 'supplement')).toEqual([
      'Invisiblity (m2) /supplement/spells/invisibility/',
      'Hide (lo2) /supplement/spells/hide-lore/',
      'e3 /supplement/spells/?sphere=elemental&level=3',
    ]);
  });

  it('link a term once in each section, and never to the page itself', () => {
    expect(linksIn('A DV and a DV.\n\n## Next\n\nOne more DV.')).toHaveLength(2);
    expect(linksIn('Use Herb Lore.', 'guide', '/guide/skills/herb-lore/')).toEqual([]);
  });

  it('never change the text', () => {
    const word = fc.constantFrom(
      'the',
      'Fire',
      'spell',
      'DV',
      'Herb',
      'Lore',
      'Tharda’s',
      'Bane',
      'Zar,',
      'Edë',
      '(MR)',
      'İ',
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), (words) => {
        const tree = parseMdx(words.join(' '));
        crossLink(tree, TERMS.guide, '');
        expect(textOf(tree)).toBe(words.join(' '));
      }),
    );
  });
});

describe('what refers to an entry', () => {
  const namesUnder = (path: string, label: string) =>
    relatedTo(entryAt(path))
      .find((group) => group.label === label)
      ?.parts.map(({ text }) => text);

  it('lists the deities, livelihoods, races and weapons of a skill', () => {
    expect(namesUnder('/guide/skills/bow/', 'Deities')).toEqual(['Aglin', 'Lumther']);
    expect(namesUnder('/guide/skills/bow/', 'Livelihoods')).toEqual(['Warrior']);
    expect(namesUnder('/guide/skills/bow/', 'Races')).toEqual(['Elf']);
    expect(namesUnder('/guide/skills/bow/', 'Weapons')).toEqual(['Bow, Long', 'Bow, Short']);
  });

  it('points same-named spells of the two books at each other', () => {
    expect(namesakesOf(entryAt('/guide/spells/heal/'))).toMatchObject([{ path: '/supplement/spells/heal/' }]);
    expect(namesakesOf(entryAt('/supplement/spells/heal/'))).toMatchObject([{ path: '/guide/spells/heal/' }]);
  });
});
