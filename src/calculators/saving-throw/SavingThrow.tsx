import type { JSX } from 'preact';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Target } from '../../ui/kit/Results.tsx';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { type Named, savingThrow } from './model.ts';

/** For a named row of a sheet, which gives the number, it asks only for the modifier. */
export function SavingThrowPanel({ read, named }: { read: PanelReader; named?: Named }): JSX.Element {
  const outcome = savingThrow(read, named);
  // Which attribute is rolled is shown only for a link that names one.
  const keys = ['target', 'modifier', 'use', ...(read.fields.get('attribute')?.text ? ['attribute'] : [])];
  return (
    <Frame label={`Roll ${named?.label ?? '2d6'}`} read={read} outcome={outcome}>
      <Rolling read={read} outcome={outcome} note="On 2d6.">
        <Target of={outcome} />
      </Rolling>
      <Fields of={read} keys={named ? ['modifier'] : keys} />
    </Frame>
  );
}

export function SavingThrow(): JSX.Element {
  return <SavingThrowPanel read={useQuery({ calculator: 'saving-throw' })} />;
}
