import { blocks, fraction, higherOf, LEVEL, lowerOf, SKILL } from '../../powers/arithmetic.ts';
import { area, atMost, duration, effect, input, ROUNDING, TURNS } from '../../powers/authoring.ts';
import { damage, UNDIRECTED } from '../../powers/damage-authoring.ts';
import { dice, die, note } from '../../powers/follow-authoring.ts';
import { reachFigures } from '../../powers/header.ts';
import { againstSpell, chosen, type Descriptions, fixed, printedLevel } from './shared.ts';

export const cyan: Descriptions = {
  bolster: { figures: [effect('The attribute bonus is', blocks(LEVEL, 10), '+#', ROUNDING)] },
  'eyes-of-true-seeing': {
    figures: [area(1, '# {object, person or surface|objects, people or surfaces} (10 × 10 feet)')],
  },
  haste: {
    follows: [
      die(
        'slowed',
        'the turns at half speed',
        'When it ends, the recipient attacks and moves at half speed for # {turn|turns}.',
        dice(1),
      ),
    ],
  },
  'mintoras-glamour': {
    modes: [
      {
        value: 'keplange',
        label: 'Key (Keplange)',
        inputs: [input('against', 'Wedge’s level', 'the other spell’s level #', 1, { default: null })],
        level: chosen(higherOf(10, 'against'), 'mintora-key-level'),
        figures: [duration({}, 'not stated')],
      },
      {
        value: 'kerundge',
        label: 'Wedge (Kerundge)',
        figures: [effect('The Strength held back is', LEVEL, 'STR # or less'), duration(SKILL, TURNS)],
      },
    ],
  },
  silence: { follows: [note('Inside it, nobody can incant, and invocations are at −2.')] },
  'sonic-disruption': {
    figures: [damage(fraction(LEVEL, 2), 'sonic-disruption-damage', ROUNDING)],
    follows: [UNDIRECTED],
  },
  transliteration: (spell) => ({
    figures: reachFigures(spell).map((figure) =>
      figure.name === 'range' ? figure : { ...figure, barred: 'each page takes its own casting' },
    ),
    modes: [
      { value: 'shundin', label: 'Read (Shundin)', level: fixed(10, 'transliteration-level') },
      { value: 'shoohin', label: 'Write (Shoohin)', level: fixed(15, 'transliteration-level') },
      { value: 'shookun', label: 'Cipher (Shookun)', figures: [effect('The protection is', LEVEL, 'level #')] },
      {
        value: 'souven',
        label: 'Decipher (Souven)',
        ...againstSpell('Cipher’s level'),
        figures: [effect('It reads ciphers', LEVEL, 'up to level #')],
      },
    ],
  }),
  'true-skill': (spell) => ({
    figures: [
      effect('The bonus to the next skill roll is', blocks(lowerOf(LEVEL, printedLevel(spell)), 10), '+#', ROUNDING),
    ],
    limits: [atMost(LEVEL, printedLevel(spell), 'The highest level of this spell is #.', 'bracketed-levels')],
  }),
};
