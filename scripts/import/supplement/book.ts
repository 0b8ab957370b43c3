import { integerOf } from '../../../src/content/cells/numbers.build.ts';
import { BRACKETED, RULE, re, WORD } from '../../../src/content/cells/patterns.build.ts';
import { SPAN } from '../../../src/content/cells/rolls.build.ts';
import { shortExample } from '../reading/blocks.ts';
import { AFTER_COLON, BEFORE_MODIFIER, grid } from '../reading/grid.ts';
import { idOf } from '../reading/names.ts';
import type { Book, ChapterOutline, SectionOutline } from '../reading/outline.ts';
import { shortenIds, spells } from './spells.ts';

const PHRASE = /[a-z]\D{1,100}?/;

const skills = grid('supplement/skills', {
  from: /(?<=magic use: )/,
  columns: { Skill: /[A-Z][A-Za-z: ]{1,60}?/, Class: BRACKETED },
  until: 'And ',
  special: (skill, note) => ({ skill: skill.replace(/.*: /, ''), class: /[a-z]+/.exec(note)?.[0] ?? null }),
});

const overspending = grid('supplement/overspending', {
  from: /(?<=: )(?=\d)/,
  columns: { d6: SPAN, Result: PHRASE },
  special: (_, result) => ({ succeeds: result.startsWith('success'), lowersMaximum: result.includes('maximum') }),
});

const castingModifiers = grid('supplement/casting-modifiers', {
  from: BEFORE_MODIFIER,
  columns: { Modifier: /[-+](?:x|\d{1,3}(?:\.\.)?)/, Condition: PHRASE },
  until: 'Casting requires',
  special: (printed, condition) => ({
    id: idOf(condition),
    modifier: printed.endsWith('x') ? null : integerOf(printed),
  }),
});

const keywords = grid('supplement/keywords', {
  from: AFTER_COLON,
  // A keyword stands where a sentence would start, and its meaning starts with a capital too.
  columns: { Keyword: re`(?<=^|[.)] )${WORD}(?: ${WORD}(?= A ))?`, Meaning: /[A-Z](?![A-Z]).{1,1000}?/ },
});

/** Describes a section whose heading is marked only by the capital of the sentence that follows. */
function bare(title: string): SectionOutline {
  return { title, heading: re`(?<=\. )${title}(?= [A-Z])`, ours: `learning#${idOf(title)}` };
}

function underlined(title: string, chapter: string, printed = title): SectionOutline {
  return { title, heading: `${printed}: ${RULE}`, ours: `${chapter}#${idOf(title)}` };
}

export const rules: ChapterOutline = {
  title: 'Magic',
  heading: /^(?:MAGIC )?/,
  ours: 'learning#magic',
  parsers: [skills],
  sections: [
    bare('Mana Control'),
    bare('Magic Sphere'),
    { ...bare('Spell'), parsers: [shortExample('If the Magic')] },
    { ...underlined('Mana', 'mana'), parsers: [overspending] },
    { ...underlined('Casting a Spell', 'casting', 'Casting a spell'), parsers: [castingModifiers] },
    underlined('Interrupting Spells', 'casting'),
    { ...underlined('Spells', 'keywords'), parsers: [keywords] },
  ],
};

export const supplement: Book = {
  id: 'supplement',
  title: 'Magic Supplement',
  name: 'the magic supplement',
  signature: re`MAGIC ${RULE} New skills|<< (?:LORE|DARK) MAGIC >>`,
  // The book has no closing words, only a rule after its last level of spells.
  ending: re`${RULE} Level [4-9] ${RULE}[^${RULE}]+${RULE}[^${RULE}]*$`,
  chapters: [rules, spells],
  finish: shortenIds,
};
