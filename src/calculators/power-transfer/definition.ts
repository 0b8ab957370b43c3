import type { Reader } from '../../lib/query/reader.ts';
import { formatDice } from '../../rules/dice/dice.ts';
import { TRANSFER_GROUP, TRANSFER_RULE, powerTransfer as transferOf } from '../../rules/magic/power-transfer.ts';
import type { Guide } from '../../schema/index.ts';
import { type Outcome, oddsOf } from '../../ui/kit/model.ts';
import type { Definition } from '../definition.ts';

export function powerTransfer(read: Reader, rows: Guide['power-transfer']): Outcome {
  const { points } = TRANSFER_GROUP;
  const hint = 'Lent now, or still left.';
  const extra = read.whole('extra', {
    label: 'Extra points',
    min: 1,
    max: 9999,
    default: points * 2,
    step: points,
    hint,
  });
  const { value, steps } = transferOf(rows, extra);
  const odds = oddsOf(value.save);
  const wdp = formatDice(value.wdp);
  const tooMuch = `At most ${value.limit} points can be gained this way, so the table’s last row is used.`;
  return {
    outputs: { ...odds, wdp, lent: `${value.lent}`, seconds: `${value.seconds}` },
    summary: `Casting with ${extra} borrowed points: roll ${odds.target} or less, ${odds.chance}. The lender loses ${wdp} willpower points.`,
    steps,
    warnings: extra > value.limit ? [{ rule: TRANSFER_RULE, text: tooMuch }] : [],
  };
}

export const definition: Definition<Guide['power-transfer']> = {
  listing: {
    title: 'Power Transfer Save',
    tagline: 'Cast on borrowed power',
    summary: 'The save for casting with borrowed power points, with the time and willpower that lending them takes.',
    book: 'guide',
    words: ['power transfer calculator', 'borrow power points', 'lend mana', 'share power'],
    rule: '/guide/rules/magic/#transferring-power',
    order: 50,
  },
  data: ({ guide }) => guide['power-transfer'],
  model: powerTransfer,
  view: {
    label: 'Power transfer save',
    note: 'On 2d6 at each casting, or the source shuts down.',
    results: { lent: 'Points to lend', seconds: 'Seconds to lend them', wdp: 'Lender’s willpower (WDP) lost' },
  },
};
