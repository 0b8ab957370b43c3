import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { byId } from '../../lib/by-id.ts';
import type { Option } from '../../lib/query/fields.ts';
import type { WornGarment } from '../../rules/armour/outfit.ts';
import { type ArmourTables, type Garment, SIDES, type Side } from '../../rules/armour/tables.ts';
import { garmentPrice } from '../../rules/armour/weight-and-cost.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Picker } from '../../ui/kit/Picker.tsx';
import type { OutfitProps } from './ReplaceOutfitButton.tsx';

function nameOf({ name, single }: Garment, side: Side | null): string {
  return single ? `${name}, ${side ?? 'pair'}` : name;
}

function groupOf({ covers }: Garment): string {
  if (covers.includes('chest')) return covers.includes('thigh') ? 'Body and legs' : 'Body';
  return covers.includes('head') || covers.includes('neck') ? 'Head and neck' : 'Arms and legs';
}

function garmentOptions({ garments }: ArmourTables): (Option & { worn: WornGarment; hint: string })[] {
  return garments.flatMap((garment) =>
    (garment.single ? [null, ...SIDES] : [null]).map((side) => ({
      value: side ? `${side}-${garment.id}` : garment.id,
      worn: { garment: garment.id, side },
      label: `${nameOf(garment, side)}: ${garmentPrice(garment, side)} cp`,
      // A phone cuts a long label short.
      hint: `It costs ${garmentPrice(garment, side)} cp.`,
      group: groupOf(garment),
    })),
  );
}

/** The price list's ready-made armour: a picker, and what is on. */
export function Garments({ armourTables, value, onChange }: OutfitProps): JSX.Element {
  const list = useRef<HTMLUListElement>(null);

  function takeOff(index: number): void {
    list.current?.focus({ preventScroll: true });
    onChange({ ...value, garments: value.garments.toSpliced(index, 1) });
  }

  return (
    <>
      <Picker name="garment" label="Ready-made garment" items={garmentOptions(armourTables)}>
        {({ worn }) => (
          <Button label="Put on" onClick={() => onChange({ ...value, garments: [...value.garments, worn] })} />
        )}
      </Picker>
      <ul class="chips" aria-label="Garments worn" ref={list} tabIndex={-1}>
        {value.garments.map(({ garment, side }, index) => {
          const name = nameOf(byId(armourTables.garments, garment), side);
          return (
            <li key={index}>
              <Button label={name} aria-label={`Take off ${name}`} onClick={() => takeOff(index)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
