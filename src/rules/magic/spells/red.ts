import { blocks, LEVEL, plus, SKILL, times } from '../../powers/arithmetic.ts';
import { atMost, duration, effect, FEET, input, ROUNDING, TURNS, WORDS } from '../../powers/authoring.ts';
import { GNOME_HEALED } from '../../powers/damage-authoring.ts';
import { dice, die, note, rowsOf, table } from '../../powers/follow-authoring.ts';
import { byWords, chosen, DERIVED, type Descriptions, derived, fixed, MR, printedLevel, TARGET_MR } from './shared.ts';

export const red: Descriptions = {
  'animate-dead': {
    figures: [effect('The limit on bodies is', SKILL)],
    limits: [atMost('area', SKILL, 'This skill level animates at most # {body|bodies}.')],
  },
  'animate-object': { figures: [effect('It animates', times(3, LEVEL), '# lb')] },
  'deaths-tale': { figures: [effect('The longest time dead is', times(5, LEVEL), TURNS)] },
  'demonic-possession': (_, guide) => ({
    follows: [
      table(
        'deity',
        'the demon’s deity',
        dice(2),
        rowsOf(guide['possession-deities'], ({ result }) => ({ text: `The demon serves ${result}.` })),
      ),
      table(
        'tasks',
        'how often it calls',
        dice(2),
        rowsOf(guide['possession-timing'], ({ result, allowed }) => ({
          text: `It sets a task ${result.toLowerCase()}, and allows ${allowed.printed} for each.`,
        })),
      ),
      note(
        'A task left undone costs the victim 5d6 willpower points. Fighting one off takes a Willpower save, and costs 2d6 willpower points and 1 Willpower.',
      ),
    ],
  }),
  perseverance: {
    figures: [effect('The willpower (WDP) regained is', dice(blocks(LEVEL, 25)), '#', ROUNDING)],
    follows: [GNOME_HEALED],
  },
  transmutation: (spell) => ({
    inputs: [TARGET_MR],
    level: derived(plus(printedLevel(spell), MR)),
    follows: [
      die('restored', 'the willpower lost', 'Whoever is turned back to flesh loses # willpower points.', dice(5)),
    ],
  }),
  tunnel: (spell) => ({
    level: (spell.type.form === 'fixed' ? fixed : chosen)(printedLevel(spell), 'tunnel-level'),
    figures: [effect('The length is', LEVEL, FEET)],
  }),
  utterance: {
    inputs: [input('words', 'Words', WORDS, 1, { default: 5 }), input('tellings', 'Tellings', '# {telling|tellings}')],
    level: derived(times(times(2, 'words'), 'tellings'), DERIVED),
    figures: [duration({}, 'until the last telling')],
  },
  'valkyrs-find': byWords('Words asked'),
  'willpower-drain': { figures: [effect('The willpower (WDP) lost is', dice(1))] },
};
