import { COINS, coinPriceOf } from '../../../src/content/cells/numbers.build.ts';
import { oneOf, re } from '../../../src/content/cells/patterns.build.ts';
import { skillGroup } from '../../../src/schema/guide/entries.ts';
import { type EntryKind, refuseLostEntry } from '../reading/entries.ts';
import { grid } from '../reading/grid.ts';
import { named } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import type { Draft } from '../reading/parsed-book.ts';
import { advancementSection, masterySection } from './advancement.ts';
import { skillParsers } from './skill-tables.ts';
import { ATTRIBUTE_LIST, LEARNABLE_HEADING, NOT_IN_SUMMARY, readAttributes, summarySection } from './summary.ts';

const SKILL_SIGN = re`${ATTRIBUTE_LIST}|[A-Z]{3} \(`;
const NEEDS_TRAINING = /not be used at skill level 0|must have at least a skill level/;

function skillRow(name: string, attributes: string[], group: string, description?: string): Draft<'guide/skills'> {
  const usableUntrained = !NEEDS_TRAINING.test(description ?? '');
  return {
    ...named(name),
    attributes,
    ...NOT_IN_SUMMARY,
    group,
    described: description !== undefined,
    usableUntrained,
  };
}

function skillsOf(group: string): EntryKind {
  return {
    heading: LEARNABLE_HEADING,
    signature: SKILL_SIGN,
    read(name, body, cursor): string {
      const { attributes, rest } = readAttributes(body, cursor);
      refuseLostEntry(rest, SKILL_SIGN);
      cursor.describe('guide/skills', skillRow(name, attributes, group, rest));
      return rest;
    },
    parsers: skillParsers,
  };
}

const trainingCost = grid('guide/training-cost', {
  columns: { 'Skill Advancement Column': /[A-Z]/, 'Cost Per Week': COINS },
  keep: ([column = '', cost = ''], cursor) =>
    cursor.later(() =>
      cursor.parsed.add('guide/training-cost', { column, cost: coinPriceOf(cost, cursor.parsed.rows('guide/coins')) }),
    ),
});

const summary = summarySection({
  title: 'Skill Summary Table',
  table: 'guide/skills',
  discipline: re`${oneOf(skillGroup.options)} Skill|Wilderness`,
  undescribed: (name, discipline, attributes, cursor) =>
    cursor.parsed.add('guide/skills', skillRow(name, attributes, discipline.replace(' Skill', ''))),
});

export const skills: ChapterOutline = {
  title: 'Skills',
  sections: [
    'Skill Purchasing',
    'Skill Mastery',
    'Skill Saving Throw',
    'Attribute Saving Throw',
    'Improving Skills',
    'Maximum Improvement',
    { title: 'Learning Skills', parsers: [trainingCost] },
    'Dwindling Skills',
    'Unique Skills',
    ...skillGroup.options.map((group) => ({ title: `${group} Skills`, entries: skillsOf(group) })),
    advancementSection,
    masterySection,
    summary,
  ],
};
