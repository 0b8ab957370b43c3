import type { JSX } from 'preact';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Rolling } from '../../ui/kit/Rolling.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { type Named, savingThrow } from './model.ts';

/** For a named row of a sheet, which gives the number, it asks only for the modifier. */
export function SavingThrowPanel({ read, named }: { read: PanelReader; named?: Named }): JSX.Element {
  const outcome = savingThrow(read, named);
  return (
    <Frame label={`Roll ${named?.label ?? '2d6'}`} read={read} outcome={outcome}>
      <Rolling read={read} outcome={outcome} />
      <Inputs
        of={read}
        keys={named ? ['modifier'] : ['target', 'modifier']}
        more={named ? [] : [['use', 'attribute']]}
      />
    </Frame>
  );
}

export function SavingThrow(): JSX.Element {
  return <SavingThrowPanel read={useQuery({ calculator: 'saving-throw' })} />;
}
