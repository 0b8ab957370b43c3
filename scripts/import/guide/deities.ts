import { grantOf } from '../../../src/content/cells/entries.build.ts';
import { BRACKETED, findAll, groupsOf, NO_CAPITALS, re } from '../../../src/content/cells/patterns.build.ts';
import { bullets, paragraph, subheading } from '../markdown/nodes.ts';
import type { BlockParser } from '../reading/blocks.ts';
import { draftOf } from '../reading/cells.ts';
import { type EntryKind, readFields, refuseLostEntry } from '../reading/entries.ts';
import { commaList } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';

const FIELDS = ['Focus', 'Sphere of Control', 'Place of Worship', 'Colour', 'Symbol', 'Skills'];
const DEITY = re`[A-Z][A-Z'-]{1,40}(?: [A-Z][A-Z'-]{1,40}){0,3}(?= ${NO_CAPITALS} Focus: )`;

const deityEntries: EntryKind = {
  heading: DEITY,
  read(name, body, cursor): string {
    const [variant = '', titles = '', rest = ''] = groupsOf(
      body,
      /^(?:\(([^)]+)\) )?(.+?) (Focus: .*)$/,
      '"Title, Title Focus: …"',
    );
    cursor.write(paragraph(variant ? `(${variant}) ${titles}` : titles));
    const { values, description } = readFields(rest, FIELDS, cursor);
    const grants = (values.at(-1) ?? '').split(/(?<=\))(?: ?,| and) /).map(grantOf);
    const special = { name, aliases: variant ? [variant] : [], titles: commaList(titles), grants };
    cursor.describe('guide/deities', draftOf('guide/deities', values, special));
    return description;
  },
};

/** Most ideas are one word. These first words, a bracket or an "and" make a longer one. */
const IDEA = re`(?:(?:Body|Dark|Growing|Light|Lime|Musical|Mythical|The) )?\S{1,40}(?: ${BRACKETED}| and \w+ \w+)?`;

function ideas(heading: string, list: string, columns: 1 | 2): BlockParser {
  return {
    name: 'a list of ideas',
    from: heading,
    read(body, cursor): void {
      refuseLostEntry(body, /:/);
      const items = findAll(body, IDEA).map(([item]) => item);
      // Two columns are interleaved, and ran down in alphabetical order.
      if (columns === 2) items.sort();
      cursor.write([subheading(heading), bullets(items)]);
      cursor.parsed.add('guide/deity-design', { list, items });
    },
  };
}

export const deities: ChapterOutline = {
  id: 'deities',
  title: 'Deities and Demi-Gods',
  sections: [
    'Deities and Demi-Gods',
    {
      title: 'Creating Deities',
      parsers: [
        ideas('ADDRESSES and TITLES', 'Titles', 2),
        ideas('SPHERE OF CONTROL', 'Spheres', 1),
        ideas('PLACES OF WORSHIP', 'Places', 1),
        ideas('COLOURS', 'Colours', 2),
        ideas('SYMBOLS', 'Symbols', 2),
        ideas('FOCUS', 'Focus', 2),
      ],
    },
    { title: 'The Deities', heading: re`(?=${DEITY})`, ours: null, entries: deityEntries },
  ],
};
