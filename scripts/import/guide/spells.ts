import { typeOf } from '../../../src/content/cells/entries.build.ts';
import { integerOf } from '../../../src/content/cells/numbers.build.ts';
import {
  BRACKETED,
  CAPITALS,
  INTEGER,
  re,
  SENTENCES,
  SIGNED,
  WORD,
  WORDS,
} from '../../../src/content/cells/patterns.build.ts';
import { DICE, diceIn, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { colour } from '../../../src/schema/guide/entries.ts';
import { labelledItems } from '../markdown/prose.ts';
import { type BlockParser, listedNames, shortExample } from '../reading/blocks.ts';
import { afterSlash } from '../reading/cells.ts';
import type { EntryKind } from '../reading/entries.ts';
import { AFTER_COLON, grid } from '../reading/grid.ts';
import { named } from '../reading/names.ts';
import type { ChapterOutline } from '../reading/outline.ts';
import { readStatBlock } from './stat-block.ts';
import { NOT_IN_SUMMARY } from './summary.ts';

const NAME = /[A-Z][a-zë]{1,30}/;
const DASHED = /- .{1,300}?/;

const massiveArms = grid('guide/massive-arms', {
  columns: {
    'Skill Level': SPAN,
    'Number of Arms': SIGNED,
    'Maximum Per Person': SIGNED,
    'Minimum/Maximum Damage Value': re`${SIGNED}/${SIGNED}`,
    BDP: SIGNED,
  },
  special: (...cells) => ({ maxDv: afterSlash(cells[3]) }),
});

const permanentSpells = listedNames(AFTER_COLON, (spell, note, cursor) =>
  cursor.parsed.add('guide/permanent-spells', { spell, wallOnly: note === 'wall only' }),
);

const images = grid('guide/images', {
  columns: { 'Spell Level': INTEGER, 'Number of Images': INTEGER, 'Chance of Hitting Caster': INTEGER },
});

const wildAnimals = grid('guide/wild-animals', {
  columns: { 'Dice Roll': SPAN, Animal: re`${WORD}(?: ${WORD}){0,3}(?: ${BRACKETED})?` },
});

const weatherSeverity = grid('guide/weather-severity', { columns: { 'Die Roll': SPAN, Severity: WORDS } });

const derangements = grid('guide/derangements', { columns: { 'Die Roll': SPAN, Insanity: WORD, Effects: DASHED } });

const speculum = grid('guide/speculum', {
  columns: { 'Chance to Deflect': INTEGER, 'Spell Level': INTEGER },
  special: (_, level) => ({ level: integerOf(level) }),
});

const timeTravel = grid('guide/time-travel', {
  columns: { 'Die Roll': SPAN, Effect: SENTENCES },
  until: 'Gamemaster Note:',
  special: (_, effect) => ({ wdp: diceIn(effect)[0] ?? null }),
});

const possessionDeities = grid('guide/possession-deities', {
  columns: { 'Dice Roll': SPAN, Deity: NAME, 'Type Of tasks': DASHED },
});

const possessionTiming = grid('guide/possession-timing', {
  columns: { 'Dice Roll': SPAN, 'Task Occurrence': WORD, 'Time Allowed': re`${DICE} [a-z]{1,20}` },
});

const liturgy = grid('guide/liturgy', {
  columns: { 'Number of Targets': SPAN, 'Cost Per BDP': SIGNED, 'Cost Per EDP': SIGNED },
});

const mysticalArmour = grid('guide/mystical-armour', {
  // Nothing separates the cells, but what is absorbed is always two words, in the plural.
  columns: { 'Armour Type': re`${WORD}(?: ${WORD})??`, Absorbs: /[A-Z][A-Za-z/]{1,30} [A-Za-z]{1,30}s(?![^ ])/ },
});

const spellParsers: Record<string, BlockParser[]> = {
  'tridlitains-massive-arms': [massiveArms],
  permanent: [permanentSpells],
  images: [images],
  'call-of-the-wild': [wildAnimals],
  'weather-call': [weatherSeverity],
  derangement: [derangements],
  speculum: [speculum],
  'time-travel': [timeTravel, shortExample('If a character')],
  'demonic-possession': [possessionDeities, possessionTiming],
  liturgy: [liturgy],
  'mystical-armour': [mysticalArmour],
};

/** A mode is a label of one word, such as `Lokin:`. */
function modesIn(description: string): string[] {
  return labelledItems(description).flatMap(({ label }) =>
    label && !/ |^(?:Example|Note)$/.test(label) ? [label] : [],
  );
}

function spellsOf(spellColour: string): EntryKind {
  return {
    heading: re`${CAPITALS}(?: \([A-Z]{1,30}\))?(?= Type: )`,
    signature: /Duration:/,
    read(name, body, cursor): string {
      const { leading, reach, description } = readStatBlock(body, ['Type'], cursor);
      cursor.describe('guide/spells', {
        ...named(name),
        // No description names an attribute, and the summary table gives every spell this one.
        attributes: ['MAG'],
        ...NOT_IN_SUMMARY,
        colour: spellColour,
        type: typeOf(leading[0] ?? ''),
        ...reach,
        modes: modesIn(description),
      });
      return description;
    },
    parsers: spellParsers,
  };
}

export const spells: ChapterOutline = {
  title: 'Spells',
  sections: colour.options.map((name) => ({ title: `${name} Spells`, entries: spellsOf(name) })),
};
