import { slugOf } from '../../../lib/slug.ts';
import { colour } from '../../../schema/guide/entries.ts';
import type { GuideRow } from '../../../schema/index.ts';
import { attributesIn } from '../../house/entries/learnable.build.ts';
import { COMMAS, choice } from '../../house/entries/values.build.ts';
import type { Description, KindDefinition, Stat } from '../entry.build.ts';
import { linkTo } from '../stats.build.ts';

type RaceTable = 'racial-resistance' | 'base-bdp' | 'starting-age' | 'aging';

export const races: KindDefinition<GuideRow<'races'>> = {
  book: 'guide',
  id: 'races',
  title: 'Races',
  singular: 'Race',
  emblem: 'race',
  summary: 'The peoples that a character can belong to, with their traits and starting skills.',
  chapter: '/guide/rules/races/',
  columns: ['Racial magic resistance', 'Base BDP', 'Starting skills'],
  facets: {},
  describe(race, { guide, references, stat, statsOf }): Description {
    /** A race's numbers are spread over the character generation tables. */
    function statFrom<Id extends RaceTable>(table: Id, label: string, show: (row: GuideRow<Id>) => unknown): Stat {
      const rows: { id: string }[] = guide[table];
      const row = rows.find(({ id }) => id === race.id) as GuideRow<Id> | undefined;
      return statsOf(`guide/${table}/${race.id}`)(label, row ? String(show(row)) : '–', ...Object.keys(row ?? {}));
    }
    const skills = [
      ...references.skillsOfRace(race).map((skill) => linkTo('skills', skill)),
      ...race.choices.map((group) => ({
        text: `1 ${group} skill`,
        path: `/guide/skills/?group=${group.toLowerCase()}`,
      })),
    ];
    const resistance = statFrom('racial-resistance', 'Racial magic resistance', ({ rmr }) => rmr);
    const body = statFrom('base-bdp', 'Base BDP', ({ bdp }) => bdp);
    return {
      label: 'Race',
      stats: [
        resistance,
        body,
        stat('Starting skills', skills.length > 0 ? skills : 'by the trait roll', 'skills', 'choices'),
        statFrom('starting-age', 'Starting age', ({ age }) => age.printed),
        statFrom('aging', 'Aging', ({ years, points, wealth, maxYears }) => {
          return `${points} skill points and ${wealth} cp for each ${years === 1 ? 'year' : `${years} years`}, up to ${maxYears} years`;
        }),
      ],
      brief: `RMR ${resistance.parts[0]?.text} · base BDP ${body.parts[0]?.text}`,
    };
  },
};

/** The free choices that the book's livelihoods list among their skills. */
const FREE_CHOICES = ['Melee Weapon', 'Weapon Skill', 'Education Skill'];

export const livelihoods: KindDefinition<GuideRow<'livelihoods'>> = {
  book: 'guide',
  id: 'livelihoods',
  title: 'Livelihoods',
  singular: 'Livelihood',
  emblem: 'livelihood',
  summary: 'Templates for a character, each with its key attributes and suggested skills.',
  chapter: '/guide/rules/livelihood/',
  columns: ['Group', 'Key attributes'],
  facets: { group: 'Group', attribute: 'Attribute' },
  signature: [['group'], ['attributes', 'key-attributes']],
  readHeader(header, { books: { guide }, names }) {
    const skill = choice([...names.skills, ...FREE_CHOICES], 'Name a skill of the handbook or of your own.');
    const given = header.read({
      group: { example: 'Guild of Thieving', parse: choice([...new Set(guide.livelihoods.map(({ group }) => group))]) },
      attributes: { ...attributesIn(guide.attributes), spellings: ['key-attributes'] },
      skills: { separator: COMMAS, parse: skill },
      colour: { spellings: ['primary-colour'], parse: choice(colour.options) },
    });
    if (!given) return undefined;
    const magical = guide.livelihoods.find((row) => row.colour)?.group;
    if (given.colour && given.group !== magical) {
      return header.refuse('colour', `Only the ${magical} has a colour.`, 'Remove it, or change the group.');
    }
    return { livelihoods: { ...given, colour: given.colour ?? null } };
  },

  describe(livelihood, { references, stat }): Description {
    const { group, attributes, colour } = livelihood;
    const skills = references
      .skillsOfLivelihood(livelihood)
      .map((each) => ('skill' in each ? linkTo('skills', each.skill) : { text: `any ${each.choice.toLowerCase()}` }));
    return {
      label: 'Livelihood',
      group,
      stats: [
        stat('Group', group, 'group'),
        stat('Key attributes', attributes.join(', '), 'attributes'),
        ...(skills.length > 0 ? [stat('Skills', skills, 'skills')] : []),
        ...(colour ? [stat('Primary colour', { text: colour, accent: slugOf(colour) }, 'colour')] : []),
      ],
      brief: `${group} · ${attributes.join(', ')}`,
      facets: { group: [group], attribute: attributes },
    };
  },
};
