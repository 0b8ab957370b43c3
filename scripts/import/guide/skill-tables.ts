import { BRACKETED, re, SIGNED, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { DICE, diceOf, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { prose } from '../markdown/prose.ts';
import { type BlockParser, steps, titled } from '../reading/blocks.ts';
import { afterSlash } from '../reading/cells.ts';
import { grid } from '../reading/grid.ts';

const martialArts = grid('guide/martial-arts', {
  columns: {
    'Skill Level': SPAN,
    'Closed Hand Damage Bonus': SIGNED,
    'Open Hand Damage Bonus': SIGNED,
    'Kick Bonus': SIGNED,
    'Parry Modifier Kick/Punch': re`${SIGNED}/${SIGNED}`,
  },
  special: (...cells) => ({ punchParry: afterSlash(cells[4]) }),
});

const throws = grid('guide/throws', {
  columns: { "Thrower's Strength": SPAN, 'Number Of Squares Thrown': re`${DICE} ${BRACKETED}` },
  special: (_, thrown) => {
    const [squares = '', spread = ''] = thrown.split(/ \(|\)/);
    return { squares: diceOf(squares), spread };
  },
});

const DAYS = re`${DICE}(?: days)?`;

const animalTraining = grid('guide/animal-training', {
  columns: { Animal: WORDS, 'Base Time': DAYS, 'Extra time': DAYS },
});

function languages(type: string): BlockParser {
  return {
    name: 'a list of languages',
    from: `${type} languages:`,
    read(body, cursor, header): void {
      cursor.write(prose(`${header} ${body}`));
      for (const language of body.replace(/\.$/, '').split(/, | and /)) {
        cursor.parsed.add('guide/languages', { language, type });
      }
    },
  };
}

const languageAbility = grid('guide/language-ability', {
  columns: {
    'SKILL LEVEL': re`${SPAN}\*?`,
    'READ/WRITE ABILITY': /[A-Z][A-Za-z/]{1,30}(?: [a-z/]{1,30}){1,6}/,
    'SPEAK ABILITY': WORDS,
  },
  until: '*For ',
});

const tracking = grid('guide/tracking', {
  columns: { 'Tracking Situation': /[A-Z].{1,80}?/, 'SST Modifier': /[-+]\d{1,3}|0/ },
});

export const skillParsers: Record<string, BlockParser[]> = {
  'martial-arts': [martialArts],
  'sweeps-and-throws': [throws],
  'animal-lore': [animalTraining],
  'language-speak': [titled('A note on Languages'), languages('Traditional'), languages('Obscure'), languageAbility],
  'trap-lore': [steps({ until: 'When disarming' })],
  tracking: [tracking],
};
