import { slugOf } from '../../../lib/slug.ts';
import { capitalised } from '../../../lib/text.ts';
import { colour } from '../../../schema/guide/entries.ts';
import type { GuideRow } from '../../../schema/index.ts';
import {
  attributesIn,
  LEVEL,
  learnable,
  reachFields,
  reachOf,
  SKILL,
  training,
} from '../../house/entries/learnable.build.ts';
import { choice, damageValue, quantity, spellType, yesOrNo } from '../../house/entries/values.build.ts';
import type { Description, KindDefinition } from '../entry.build.ts';
import { minor, orderedByMean } from '../stats.build.ts';
import { abbreviated, briefReach, reachStats, skillCost, trainingFacets, trainingStats } from './learnable.build.ts';

function levelFacet({ form, levels }: GuideRow<'spells'>['type']): string {
  if (form === 'fixed') return String(levels[0]);
  return { any: 'Any level', resistance: 'Magic resistance', minimum: 'By formula', other: 'By formula' }[form];
}

export const spells: KindDefinition<GuideRow<'spells'>> = {
  book: 'guide',
  id: 'spells',
  title: 'Spells',
  singular: 'Spell',
  emblem: 'spell',
  summary: 'Every spell of the eleven colours, each with a panel that works out a casting.',
  chapter: '/guide/rules/magic/',
  columns: ['Colour', 'Level', 'Range', 'Duration', 'Cost column'],
  minorColumns: ['Duration'],
  facets: { colour: 'Colour', level: 'Level', range: 'Range', column: 'Cost column' },
  isPowers: true,
  readHeader(header, { books: { guide } }) {
    const given = header.read({
      colour: { example: 'Black', parse: choice(colour.options) },
      type: { example: 'any level', parse: spellType },
      ...reachFields(SKILL, LEVEL),
      ...training,
      dv: { parse: damageValue(SKILL, LEVEL) },
      aimed: { parse: yesOrNo },
    });
    if (!given) return undefined;
    const columns = learnable(header, { ...given, attributes: ['MAG'] }, guide.spells);
    const extras = { ...(given.dv && { effectDv: given.dv }), ...(given.aimed && { directed: true }) };
    return { spells: { ...columns, colour: given.colour, type: given.type, ...reachOf(given), modes: [], ...extras } };
  },

  describe(spell, { stat }): Description {
    const accent = slugOf(spell.colour);
    const level = spell.type.printed.replace(/^level /i, '');
    return {
      label: `${spell.colour} spell`,
      group: spell.colour,
      accent,
      stats: [
        stat('Level', level, 'type'),
        ...reachStats(stat, spell),
        ...minor([stat('Colour', { text: spell.colour, accent }, 'colour'), ...trainingStats(stat, spell)]),
      ],
      brief: `${/^\d+\b(?! level)/.test(level) ? `Level ${abbreviated({ printed: level })}` : capitalised(level)} · ${briefReach(spell)}`,
      facets: {
        colour: [spell.colour],
        level: [levelFacet(spell.type)],
        range: [capitalised(spell.range.keyword ?? 'at a distance')],
        column: spell.column ? [spell.column] : [],
      },
      calculators: [{ title: 'Cast it', props: { id: 'casting', entry: spell.id } }, skillCost(spell)],
    };
  },
};

export const invocations: KindDefinition<GuideRow<'invocations'>> = {
  book: 'guide',
  id: 'invocations',
  title: 'Invocations',
  singular: 'Invocation',
  emblem: 'invocation',
  summary: 'The powers that a cleric calls down from a deity, paid for in ritual points.',
  chapter: '/guide/rules/religion/#clerical-invocations',
  columns: ['Ritual points', 'Range', 'Duration', 'Attributes', 'Cost column'],
  minorColumns: ['Duration'],
  facets: { attribute: 'Attribute', column: 'Cost column' },
  isPowers: true,
  readHeader(header, { books: { guide } }) {
    const given = header.read({
      attributes: attributesIn(guide.attributes),
      cost: { example: '40', parse: quantity(SKILL) },
      'failed-cost': { example: '10', parse: quantity(SKILL) },
      ...reachFields(SKILL, 'ritual point'),
      ...training,
      dv: { parse: damageValue(SKILL) },
    });
    if (!given) return undefined;
    const { cost, 'failed-cost': failedCost, dv } = given;
    const columns = learnable(header, given, guide.invocations);
    return { invocations: { ...columns, cost, failedCost, ...reachOf(given, cost), ...(dv && { effectDv: dv }) } };
  },

  describe(invocation, { stat }): Description {
    return {
      label: 'Clerical invocation',
      stats: [
        orderedByMean(stat('Ritual points', invocation.cost.printed, 'cost')),
        stat('If it fails', invocation.failedCost.printed, 'failedCost'),
        ...reachStats(stat, invocation),
        ...minor(trainingStats(stat, invocation)),
      ],
      brief: `RP ${abbreviated(invocation.cost)} · ${briefReach(invocation)}`,
      facets: trainingFacets(invocation),
      calculators: [{ title: 'Invoke it', props: { id: 'powers', entry: invocation.id } }, skillCost(invocation)],
    };
  },
};

export const talents: KindDefinition<GuideRow<'talents'>> = {
  book: 'guide',
  id: 'talents',
  title: 'Psionic talents',
  singular: 'Psionic talent',
  emblem: 'talent',
  summary: 'The powers of the mind, paid for in willpower and endurance.',
  chapter: '/guide/rules/psionics/',
  columns: ['WDP cost', 'EDP cost', 'Range', 'Duration', 'Cost column'],
  minorColumns: ['Duration'],
  facets: { attribute: 'Attribute', column: 'Cost column' },
  isPowers: true,
  readHeader(header, { books: { guide } }) {
    const given = header.read({
      attributes: attributesIn(guide.attributes),
      wdp: { example: '1d6', parse: quantity(SKILL) },
      edp: { example: '2d6', parse: quantity(SKILL) },
      ...reachFields(SKILL, 'EDP'),
      ...training,
      dv: { parse: damageValue(SKILL) },
    });
    if (!given) return undefined;
    const { wdp, edp, dv } = given;
    const columns = learnable(header, given, guide.talents);
    return { talents: { ...columns, wdp, edp, ...reachOf(given, edp), ...(dv && { effectDv: dv }) } };
  },

  describe(talent, { stat }): Description {
    return {
      label: 'Psionic talent',
      stats: [
        orderedByMean(stat('WDP cost', talent.wdp.printed, 'wdp')),
        orderedByMean(stat('EDP cost', talent.edp.printed, 'edp')),
        ...reachStats(stat, talent),
        ...minor(trainingStats(stat, talent)),
      ],
      brief: `WDP ${abbreviated(talent.wdp)} · EDP ${abbreviated(talent.edp)} · range ${abbreviated(talent.range)}`,
      facets: trainingFacets(talent),
      calculators: [{ title: 'Use it', props: { id: 'powers', entry: talent.id } }, skillCost(talent)],
    };
  },
};
