import { INTEGER, re, SENTENCES, WORD, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { DICE, SPAN, spanOf } from '../../../src/content/cells/rolls.build.ts';
import { EXAMPLE } from '../markdown/prose.ts';
import { BEFORE_ROW_ONE, grid } from '../reading/grid.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { invocations } from './invocations.ts';
import { summarySection } from './summary.ts';

const religionSize = grid('guide/religion-size', { columns: { '2d6 Dice Roll': SPAN, Size: WORD } });

const RANK = /[A-Z][A-Za-z/() ]{1,40}:/;

const hierarchy = grid('guide/hierarchy', {
  from: re`(?=${RANK})`,
  columns: { Rank: RANK, Duties: SENTENCES, Piety: re`\(skill levels? ${SPAN}\)` },
  special: (_rank, _duties, piety) => ({ piety: spanOf(piety.replace(/^\D+|\)$/g, '')) }),
});

const interventionChance = grid('guide/intervention-chance', {
  from: re`(?=${WORD}: \d)`,
  columns: { Size: WORDS, Chance: INTEGER },
  until: 'Once ',
});

const interventionToll = grid('guide/intervention-toll', {
  from: BEFORE_ROW_ONE,
  columns: { '1d6': SPAN, Toll: SENTENCES },
  until: EXAMPLE,
});

const invocationLimits = grid('guide/invocation-limits', {
  columns: { 'Piety Skill level': SPAN, Rank: WORDS, 'Maximum Invocations': SPAN },
});

const ceremonies = grid('guide/ceremonies', {
  columns: { Ceremony: WORDS, Time: re`${INTEGER} hours?`, Points: DICE },
  until: 'The number',
});

export const religion: ChapterOutline = {
  title: 'Religion',
  parsers: [religionSize],
  sections: [
    'Livelihood',
    { title: 'Hierarchy', parsers: [hierarchy] },
    'Deities',
    { title: 'Divine Intervention', parsers: [interventionChance, interventionToll] },
    'Divine Guidance',
    'Clerical Invocations',
    { title: 'Maximum Invocations', parsers: [invocationLimits] },
    { title: 'Ritual Points', parsers: [ceremonies] },
    'Failed Invocations',
    'Clerical Services',
    { title: 'Invocations', entries: invocations },
    summarySection({ title: 'Invocation Summary Table', table: 'guide/invocations', discipline: /Invocation/ }),
  ],
};
