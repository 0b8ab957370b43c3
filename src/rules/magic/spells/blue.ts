import { LEVEL, SKILL, times } from '../../powers/arithmetic.ts';
import { duration, effect, HOURS, TURNS } from '../../powers/authoring.ts';
import { damage } from '../../powers/damage-authoring.ts';
import { note } from '../../powers/follow-authoring.ts';
import { fromHeader } from '../../powers/header.ts';
import type { Descriptions } from './shared.ts';

export const blue: Descriptions = {
  anticipation: {
    follows: [
      note('Before each defence in melee, the recipient makes an Intuition save to learn what attack is coming.'),
    ],
  },
  'crystal-death': {
    follows: [
      note(
        'Each movement phase, draw a damage card with no severity modifier, until the target dies or the spell is dispelled.',
      ),
    ],
    figures: [
      {
        ...damage(10, 'lasting-instant-spells', 'damage-cap-scope'),
        lead: 'The damage value (DV) each movement phase is',
      },
    ],
  },
  fury: {
    follows: [note('Allies in it add 1 to their melee, unarmed, bow and crossbow saving throws, and foes take 1 off.')],
  },
  presence: { figures: [effect('The magic resistance found is', LEVEL, 'MR # or less')] },
  'prophetic-trance': { follows: [note('Nothing can rouse you until the trance ends.')] },
  recollection: (spell) => ({
    figures: [
      effect('It recalls up to', LEVEL, HOURS),
      fromHeader('duration', 'The duration is', spell.duration, LEVEL),
    ],
  }),
  spy: { figures: [duration(times(5, LEVEL), TURNS), effect('The limit on objects is', SKILL)] },
};
