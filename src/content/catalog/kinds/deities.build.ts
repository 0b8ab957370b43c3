import pluralize from 'pluralize';
import type { Option } from '../../../lib/query/fields.ts';
import { slugOf } from '../../../lib/slug.ts';
import { capitalised } from '../../../lib/text.ts';
import { accepts, grantRange, HALF_ELF } from '../../../rules/deities.ts';
import { listed } from '../../../rules/working.ts';
import { skillGroup } from '../../../schema/guide/entries.ts';
import { badgedName } from '../../../schema/house.ts';
import type { Guide, GuideRow } from '../../../schema/index.ts';
import { anyText, COMMAS, choice, grant } from '../../house/entries/values.build.ts';
import type { CellRuling } from '../../overlay.build.ts';
import type { Grant } from '../../references.build.ts';
import type { Description, KindDefinition, StatPart } from '../entry.build.ts';
import { linkTo } from '../stats.build.ts';

/** The site shows this where a value is not given. */
const BLANK = '–';

const PROBABLY_EVIL: StatPart = { text: 'Probably evil', path: '/errata/#evil-deities' };

/** "God of thieves and vagabonds" has two. */
function topicsOf({ focus }: GuideRow<'deities'>): string[] {
  const topics = focus
    .toLowerCase()
    .replace(/^\S+ of /, '')
    .split(' and ');
  return topics.map((topic) => capitalised(topic.replace(/^the /, '')));
}

/** What a grant can give. A free choice gives its group, and every skill in it. */
function grantOptions(grant: Grant, guide: Guide): Option[] {
  if ('learnable' in grant) return [{ value: grant.learnable.row.id, label: badgedName(grant.learnable.row) }];
  const skills = guide.skills.filter(({ group }) => group === grant.group);
  return [
    { value: slugOf(grant.group), label: `Any ${grant.group.toLowerCase()} skill` },
    ...skills.map((skill) => ({ value: skill.id, label: badgedName(skill) })),
  ];
}

/** The book's own names for the grants that an erratum renames, such as "fire storm". */
function printedGrantsOf(marks: CellRuling[] = []): string[] {
  return marks.filter(({ field }) => /^grants\.\d+\.name$/.test(field ?? '')).map(({ printed }) => String(printed));
}

function grantPart(grant: Grant): StatPart {
  const { min, max } = grantRange(grant.dice);
  const note = `${grant.dice.printed}: ${min}–${max} points${grant.count > 1 ? ' each' : ''}`;
  if ('learnable' in grant) return { ...linkTo(grant.learnable.kind, grant.learnable.row), note };
  const text = pluralize(`${grant.group} skill`, grant.count, true);
  return { text, path: `/guide/skills/?group=${slugOf(grant.group)}`, note };
}

function spherePart(sphere: string, guide: Guide): StatPart {
  const race = guide.races.find(({ id }) => id === pluralize.singular(sphere));
  return race ? { ...linkTo('races', race), text: sphere } : { text: sphere };
}

export const deities: KindDefinition<GuideRow<'deities'>> = {
  book: 'guide',
  id: 'deities',
  title: 'Deities',
  singular: 'Deity',
  emblem: 'deity',
  summary: 'The gods and goddesses, the races that follow them and the skills that they grant.',
  chapter: '/guide/rules/deities/',
  columns: ['Focus', 'Followers', 'Symbol', 'Grants'],
  facets: { race: 'Your race', focus: 'Focus', grants: { label: 'Grants', partial: true, searched: true } },
  notes: {
    [`race=${HALF_ELF}`]: {
      text: 'No deity names half-elves. Those of elves and humans are listed by a house rule.',
      path: '/errata/#half-elf-deities',
    },
  },
  compared: ['Focus', 'Followers', 'Grants', 'Place of worship', 'Colour', 'Symbol', 'Titles'],
  calculator: 'deities',
  readHeader(header, { books: { guide }, names }) {
    const race = choice([...new Set(guide.deities.flatMap(({ spheres }) => spheres))]);
    const otherwise = 'Name a skill, spell, invocation or talent of the handbook or of your own.';
    const granted = choice(names.learnables, otherwise);
    const given = header.read({
      focus: { example: 'God of bridges', parse: anyText },
      races: { separator: COMMAS, parse: (text) => race(/^(?:all|undead)$/i.test(text) ? text : pluralize(text)) },
      titles: { separator: COMMAS, parse: anyText },
      place: { parse: anyText },
      colour: { parse: anyText },
      symbol: { parse: anyText },
      grants: {
        example: 'Masonry d66 - 10',
        spellings: ['skills'],
        separator: /(?<=[\d)])(?: ?[,;]| and) /,
        parse(text): GuideRow<'deities'>['grants'][number] {
          const read = grant(text);
          return { ...read, name: (read.choice ? choice(skillGroup.options) : granted)(read.name) };
        },
      },
    });
    if (!given) return undefined;
    const { focus, races, titles, place = BLANK, colour = BLANK, symbol = BLANK, grants } = given;
    return { deities: { focus, spheres: races.length > 0 ? races : ['all'], place, colour, symbol, titles, grants } };
  },

  describe(deity, { guide, marks, references: { deityNamed, grantsOf }, stat }): Description {
    // The book's own marks for evil deities are lost. The masters of demons are the best evidence left.
    const hasDemons = guide['possession-deities'].some(({ result }) => deityNamed(result) === deity);
    const spheres = deity.spheres.map((sphere) => spherePart(sphere, guide));
    const grants = grantsOf(deity).map(grantPart);
    const granted = listed(grants.map(({ text }) => text));
    const followers = deity.spheres.includes('all') ? 'all races' : listed(deity.spheres);
    return {
      label: 'Deity',
      stats: [
        { ...stat('Focus', deity.focus, 'focus'), order: topicsOf(deity).join() },
        stat('Followers', spheres, 'spheres'),
        stat('Grants', grants, 'grants'),
        stat('Place of worship', deity.place, 'place'),
        stat('Colour', deity.colour, 'colour'),
        stat('Symbol', deity.symbol, 'symbol'),
        stat('Titles', deity.titles.join(' · ') || '–', 'titles'),
      ],
      // The size of a religion is rolled for, and no deity's entry gives one, so none is preset.
      calculators: [
        { title: 'Divine intervention', props: { id: 'divine-intervention' } },
        { title: 'Divine guidance', props: { id: 'divine-guidance' } },
      ],
      brief: `${deity.focus} · ${deity.spheres.join(', ')}`,
      lead: `${deity.name}, ${deity.focus.toLowerCase()}, is followed by ${followers}, whose characters start with points in ${granted}.`,
      facets: {
        race: guide.races.filter(({ id }) => accepts(deity, id)).map(({ id, name }) => ({ value: id, label: name })),
        focus: topicsOf(deity),
        grants: grantsOf(deity).flatMap((each) => grantOptions(each, guide)),
      },
      listed: {
        blurb: deity.titles.join(' · '),
        caution: !('house' in deity) && hasDemons ? PROBABLY_EVIL : undefined,
        words: printedGrantsOf(marks.get(`guide/deities/${deity.id}`)),
      },
    };
  },
};
