import type { JSX } from 'preact';
import type { Reader } from '../../lib/query/reader.ts';
import { formatNumber } from '../../lib/text.ts';
import { ABSORBED_DV } from '../../rules/armour/hit.ts';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase, Results } from '../../ui/kit/Results.tsx';
import type { Hit } from './hit.ts';

const LABELS = {
  'rdv-impact': 'Impact RDV',
  'rdv-edge': 'Edge RDV',
  'rdv-puncture': 'Puncture RDV',
  'effective-dv': 'Effective DV',
};

/** A blow, and how much of it gets through. */
export function HitPanel({ read, hit }: { read: Reader; hit: Hit }): JSX.Element {
  const { blow, cover, through } = hit;
  const note = [
    `${cover.slot.name}, ${blow.kind}${blow.ignoresMetal ? ', ignoring metal' : ''}.`,
    through === 0 && `Absorbed: draw a damage card at DV ${ABSORBED_DV}, for endurance only.`,
    hit.note,
  ];
  return (
    <div class="armour-section">
      <Answer note={note.filter(Boolean).join(' ')}>
        <Phrase of={hit} text={`{dv-through} of DV ${formatNumber(blow.dv)} gets through`} />
      </Answer>
      <Results of={hit} labels={LABELS} />
      <Inputs
        of={read}
        keys={read.fields.has('dv') ? ['dv', 'type'] : ['foe', 'foe-attack', 'foe-STR', 'foe-grip']}
        more={[['hit', 'foe', 'severity']]}
        also={{ foe: { 'foe-attack': null, 'foe-grip': null } }}
        label="More about the blow"
      />
    </div>
  );
}
