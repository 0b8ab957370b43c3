import { SLUMBER_PER_LEVEL } from '../../party/resistance.ts';
import { blocks, blocksUp, LEVEL, SKILL, times } from '../../powers/arithmetic.ts';
import { effect, ROUNDING, TURNS } from '../../powers/authoring.ts';
import { damage, UNDIRECTED } from '../../powers/damage-authoring.ts';
import { dice, note, table } from '../../powers/follow-authoring.ts';
import { byWords, chosen, type Descriptions, MR, OPTIONAL_MR } from './shared.ts';

const DISORDERS = [
  'Paranoia: the target trusts nobody, and expects to be harmed.',
  'Hallucination: the target sees things that are not there.',
  'Idiocy: the target’s Education and Learning Ability drop to 2, and it plays the fool.',
  'Delirium: the target babbles, and is easily excited.',
  'Obsession: the target must finish one task, whatever it costs.',
  'Mania: the target lurches between moods, violent and out of control.',
];

export const orange: Descriptions = {
  derangement: {
    follows: [
      table(
        'disorder',
        'the disorder',
        dice(1),
        DISORDERS.map((text, at) => ({ from: at + 1, text })),
      ),
      table('lasting', 'whether it lasts', dice(2), [
        { from: 2, text: 'When the spell ends, the disorder stays for good.' },
        { from: 3, text: 'The disorder ends with the spell.' },
      ]),
    ],
  },
  disablement: {
    figures: [effect('The Observation, Perception or Intuition lost is', blocks(LEVEL, 5), '#', ROUNDING)],
  },
  fear: { figures: [effect('The magic resistance routed is', LEVEL, 'MR # or less')] },
  forget: { figures: [effect('The target forgets', times(10, SKILL), TURNS)] },
  ignore: {
    inputs: [OPTIONAL_MR],
    level: chosen(MR),
    figures: [effect('The magic resistance fooled is', LEVEL, 'MR # or less')],
  },
  'mind-blast': { figures: [damage(blocks(LEVEL, 2), ROUNDING)], follows: [UNDIRECTED] },
  paralysis: {
    follows: [note('The target can only use talents, and cast spells with no gestures or incantation.')],
  },
  query: byWords('Words asked'),
  sending: byWords('Words'),
  sleep: {
    inputs: [{ ...OPTIONAL_MR, label: 'Total resistance', hint: 'The lowest MR sleeps first.' }],
    level: chosen(blocksUp(MR, SLUMBER_PER_LEVEL)),
    figures: [effect('The slumber points are', times(SLUMBER_PER_LEVEL, LEVEL))],
    follows: [note('Those with the lowest magic resistance sleep first, and only a touch wakes them early.')],
  },
};
