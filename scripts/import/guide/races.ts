import { findAll, groupsOf, re, SIGNED } from '../../../src/content/cells/patterns.build.ts';
import { SPAN } from '../../../src/content/cells/rolls.build.ts';
import { refuseLostEntry } from '../reading/entries.ts';
import { grid, splitRows } from '../reading/grid.ts';
import { named } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';

const TRAITS = /Special Traits:/;
const NAMED_SKILLS = /(?:with|have) the (?:skills? (\w+)(?: and (\w+))?|(\w+) skill\.)/;
const CHOSEN_SKILL = /(?<=receive |skill and )1 (\w+) skill/;

/** One line of a cell: a language, a bonus, a number of points or skills, or a skill. */
const TRAIT =
  /(?:language - )?(?:speak|write) [a-z]+|vision \S+ at night|\+?\d+ (?:[a-z]+ ){1,2}(?:points|skills?)|[a-z]+/;
const traitColumns = { 'Dice Roll': SPAN, Trait: re`${TRAIT}(?: ${TRAIT}){0,9}` };

const halfElfTraits = grid('guide/half-elf-traits', {
  caption: 'Half-Elven Traits',
  columns: traitColumns,
  split: (body, cursor) =>
    splitRows(body, traitColumns, cursor).map(([roll = '', traits = '']) => [roll, findAll(traits, TRAIT).join('; ')]),
  special: (_, traits) => ({ traits: traits.split('; ') }),
});

const temperatureColumns = { Temperature: /-?\d{1,3} F/, Modifier: SIGNED };

const reptiliadTemperature = grid('guide/reptiliad-temperature', {
  from: /(?=\d{1,3} F\b)/,
  columns: temperatureColumns,
  until: 'Below ',
  split: (body, cursor) => splitRows(body.replace(/F(?=[-+])/g, 'F '), temperatureColumns, cursor),
});

export const races: ChapterOutline = {
  title: 'Races',
  entries: {
    heading: /[A-Z]{3,30}(?:-[A-Z]{2,30})?(?= [A-Z])/,
    depth: 2,
    signature: TRAITS,
    read(name, body, cursor): string {
      const [traits = ''] = groupsOf(body, re`${TRAITS}(.*)`, 'the other races, with "Special Traits:"');
      refuseLostEntry(traits, TRAITS);
      cursor.describe('guide/races', {
        ...named(name),
        skills: findAll(traits, NAMED_SKILLS).flatMap((match) => match.slice(1).filter(Boolean)),
        choices: findAll(traits, CHOSEN_SKILL).flatMap((match) => match.slice(1)),
      });
      return body;
    },
    parsers: { 'half-elf': [halfElfTraits], reptiliad: [reptiliadTemperature] },
  },
};
