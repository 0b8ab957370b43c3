import type { SkillKind } from '../../../rules/character/character.ts';
import { skillGroup } from '../../../schema/guide/entries.ts';
import type { HouseColumns } from '../../../schema/house.ts';
import type { GuideRow } from '../../../schema/index.ts';
import { attributesIn, learnable, training } from '../../house/entries/learnable.build.ts';
import { choice, yesOrNo } from '../../house/entries/values.build.ts';
import type { Description, KindDefinition, Stat, StatMaker } from '../entry.build.ts';
import { durationInPhases, minor, orderedBy, rangeInFeet } from '../stats.build.ts';

// Skills, spells, invocations and talents are all bought with skill points, so their stat blocks end alike.

type Learnable = GuideRow<SkillKind>;
type Power = GuideRow<'spells' | 'invocations' | 'talents'> & HouseColumns;

export function trainingStats(stat: StatMaker, { attributes, column, mastery }: Learnable): Stat[] {
  return [
    stat('Attributes', attributes.join(', '), 'attributes', 'summaryAttributes'),
    stat('Cost column', column ?? '–', 'column'),
    ...minor([stat('Mastery column', mastery ?? '–', 'mastery')]),
  ];
}

export function reachStats(stat: StatMaker, { range, duration, area, effectDv }: Power): Stat[] {
  return [
    orderedBy(stat('Range', range.printed, 'range'), rangeInFeet(range)),
    orderedBy(stat('Duration', duration.printed, 'duration'), durationInPhases(duration)),
    stat('Area', area.printed, 'area'),
    ...(effectDv ? [stat('Damage value', effectDv.printed)] : []),
  ];
}

export const abbreviated = ({ printed }: { printed: string }): string =>
  printed
    .replace(/ \(see .*\)/, '')
    .replace(/ per (?=[a-z])/gi, '/')
    .replace('damage value', 'DV')
    .replace('ritual points', 'RP')
    .replace(/ \(minimum (\d+) \w+\)/, ', min. $1')
    .replaceAll(' plus ', ' + ')
    .replace(/\b(?:feet|foot)\b/gi, 'ft');

export const briefReach = ({ range, duration }: Power): string =>
  `range ${abbreviated(range)} · ${duration.keyword === 'special' ? 'duration varies' : abbreviated(duration)}`;

export const trainingFacets = ({ attributes, column }: Learnable): Record<string, string[]> => ({
  attribute: attributes,
  column: column ? [column] : [],
});

export function skillCost({ id }: Learnable): NonNullable<Description['calculators']>[number] {
  return { title: 'Cost to learn', props: { id: 'skill-cost', entry: id }, isFolded: true };
}

export const skills: KindDefinition<GuideRow<'skills'>> = {
  book: 'guide',
  id: 'skills',
  title: 'Skills',
  singular: 'Skill',
  emblem: 'skill',
  summary: 'Every skill, with the attributes behind its saving throw and what its levels cost.',
  chapter: '/guide/rules/skills/',
  columns: ['Group', 'Attributes', 'Cost column'],
  facets: { group: 'Group', attribute: 'Attribute', column: 'Cost column' },
  readHeader(header, { books: { guide } }) {
    const given = header.read({
      group: { example: 'General', parse: choice(skillGroup.options) },
      attributes: attributesIn(guide.attributes),
      ...training,
      untrained: { parse: yesOrNo },
    });
    if (!given) return undefined;
    const { group, untrained = true } = given;
    const peers = guide.skills.filter((row) => row.group === group);
    return { skills: { ...learnable(header, given, peers), group, described: true, usableUntrained: untrained } };
  },

  describe(skill, { stat }): Description {
    const untrained = skill.usableUntrained ? [] : [stat('At level 0', 'cannot be used', 'usableUntrained')];
    const group = stat('Group', skill.group, 'group', 'described');
    return {
      label: `${skill.group} skill`,
      group: skill.group,
      stats: [...trainingStats(stat, skill), ...untrained, ...minor([group])],
      brief: `${skill.attributes.join(', ')} · cost column ${skill.column ?? 'unknown'}`,
      facets: { group: [skill.group], ...trainingFacets(skill) },
      calculators: [
        { title: 'Roll it', props: { id: 'powers', entry: skill.id } },
        { ...skillCost(skill), title: 'Work it out', isFolded: false },
      ],
    };
  },
};
