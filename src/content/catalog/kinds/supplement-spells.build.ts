import { slugOf } from '../../../lib/slug.ts';
import type { SupplementRow } from '../../../schema/index.ts';
import { sphere } from '../../../schema/supplement.ts';
import { commonest } from '../../house/entries/learnable.build.ts';
import { COMMAS, choice, mana } from '../../house/entries/values.build.ts';
import type { Description, KindDefinition } from '../entry.build.ts';
import { minor, narrow, orderedBy } from '../stats.build.ts';

type Keyword = SupplementRow<'keywords'>;

/** The defined keyword that a spell's keyword is a form of: "enchant creature" is Enchant, "INT roll" is Roll. */
function definitionOf(keyword: string, defined: Keyword[]): Keyword | undefined {
  const slug = slugOf(keyword);
  return defined.find(({ id }) => id === slug) ?? defined.find(({ id }) => slug.includes(id));
}

export const supplementSpells: KindDefinition<SupplementRow<'spells'>> = {
  book: 'supplement',
  id: 'spells',
  title: 'Spells',
  singular: 'Spell',
  emblem: 'spell',
  summary: 'Every spell of the six spheres, with its level, mana and keywords.',
  chapter: '/supplement/rules/casting/',
  columns: ['Sphere', 'Level', 'Mana', 'Keywords'],
  facets: { sphere: 'Sphere', level: 'Level', keyword: 'Keyword', mana: 'Mana' },
  isPowers: true,
  readHeader(header, { books: { supplement } }) {
    const used = [...new Set(supplement.spells.flatMap(({ keywords }) => keywords))];
    const defined = supplement.keywords.map(({ keyword }) => keyword.toLowerCase());
    const given = header.read({
      sphere: { example: 'Nature', parse: choice(sphere.options) },
      level: { example: '2', parse: choice([...new Set(supplement.spells.map(({ level }) => String(level)))]) },
      mana: { example: 'X+1', parse: mana },
      keywords: {
        example: 'sorcery, touch',
        separator: COMMAS,
        // The book puts any noun after "enchant", and any attribute before "roll".
        parse: (text) =>
          /^enchant \w|\w roll$/i.test(text) ? text : choice([...new Set([...used, ...defined])])(text),
      },
    });
    if (!given) return undefined;
    const level = Number(given.level);
    const peers = supplement.spells.filter((row) => row.sphere === given.sphere && row.level === level);
    return { spells: { ...given, level, code: commonest(peers.map(({ code }) => code)) } };
  },

  describe({ id, sphere, level, code, mana, keywords }, { supplement, stat }): Description {
    const defined = keywords.map((text) => ({ text, as: definitionOf(text, supplement.keywords) }));
    const parts = defined.map(({ text, as }) => ({ text, path: as && `/supplement/rules/keywords/#${as.id}` }));
    const accent = slugOf(sphere);
    return {
      label: `${sphere} spell`,
      group: sphere,
      accent,
      stats: [
        ...narrow([
          stat('Level', String(level), 'level'),
          orderedBy(stat('Mana', mana.printed, 'mana'), mana.base + mana.perX),
        ]),
        stat('Keywords', parts, 'keywords'),
        ...minor([stat('Sphere', { text: sphere, accent }, 'sphere'), stat('Code', code, 'code')]),
      ],
      brief: `Level ${level} · mana ${mana.printed} · ${keywords.join(', ')}`,
      facets: {
        sphere: [sphere],
        level: [String(level)],
        keyword: [...new Set(defined.map(({ text, as }) => as?.keyword ?? text))],
        mana: [mana.perX > 0 ? 'Varies with X' : String(mana.base)],
      },
      calculators: [{ title: 'Cast it', props: { id: 'mana', entry: id } }],
    };
  },
};
