import { INTEGER, re, SENTENCES, SIGNED, WORDS } from '../../../src/content/cells/patterns.build.ts';
import { DICE, SPAN } from '../../../src/content/cells/rolls.build.ts';
import { type BlockParser, countedItems } from '../reading/blocks.ts';
import { resultLabel } from '../reading/cells.ts';
import { grid } from '../reading/grid.ts';
import { powersOf } from './stat-block.ts';

const bloodLetting = grid('guide/blood-letting', {
  columns: {
    'Ritual Points': INTEGER,
    BDP: DICE,
    Suffering: re`${INTEGER} (?:BDP )?(?:per|every ${INTEGER}) [a-z]{1,20}`,
  },
});

function hexes(heading: string, table: 'guide/hex-physical' | 'guide/hex-mental' | 'guide/hex-magical'): BlockParser {
  return grid(table, {
    from: heading,
    columns: { '1d6': SPAN, [heading]: /[a-z].{1,100}?/ },
    special: (_, effect) => {
      const [result = '', affects = null] = effect.split(' - ');
      return { result, affects };
    },
  });
}

const curses = grid('guide/hex-curses', {
  from: /Curse(?= 1 )/,
  columns: { '1d6': SPAN, Curse: SENTENCES },
  // These cells are in lower case and hold numbers, so only the count tells where one ends.
  split: (body) =>
    countedItems(body, (count) => re`(?<![-+] )${count} `).map((curse, index) => [`${index + 1}`, curse]),
});

const insectPlague = grid('guide/insect-plague', {
  columns: { 'Die Roll': SPAN, 'Insects and Effects': SENTENCES },
  special: resultLabel,
});

const layingOfTheHands = grid('guide/laying-of-the-hands', {
  columns: { 'Type of Healing': WORDS, 'Ritual Point Cost': re`${INTEGER}(?: / [A-Z]{3} healed)?` },
});

const threshold = grid('guide/threshold', { columns: { 'Ritual Points': INTEGER, Modifier: SIGNED } });

export const invocations = powersOf('guide/invocations', ['Ritual Point Cost', 'Failed Point Cost'], {
  'blood-letting': [bloodLetting],
  hex: [
    hexes('Physical Attribute', 'guide/hex-physical'),
    hexes('Mental Attribute', 'guide/hex-mental'),
    hexes('Magical Attribute/Resistance', 'guide/hex-magical'),
    curses,
  ],
  'insect-plague': [insectPlague],
  'laying-of-the-hands': [layingOfTheHands],
  threshold: [threshold],
});
