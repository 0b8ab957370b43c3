import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Option } from '../../lib/query/fields.ts';
import { signed } from '../../lib/text.ts';
import type { Cover } from '../../rules/armour/cover.ts';
import { withLayer, withoutLayer } from '../../rules/armour/edit-outfit.ts';
import { weightOf } from '../../rules/armour/outfit.ts';
import { CLOSED_HELMETS, type DamageKind, HEAD, slotsOf } from '../../rules/armour/tables.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Choice } from '../../ui/kit/controlled.tsx';
import { Picker } from '../../ui/kit/Picker.tsx';
import { helmetChoice } from './outfit.ts';
import type { OutfitProps } from './ReplaceOutfitButton.tsx';

type Extent = 'pair' | 'one' | 'body';

const SINGLE_EXTENTS: Option<Extent>[] = [
  { value: 'pair', label: 'Here' },
  { value: 'body', label: 'All over' },
];
const PAIRED_EXTENTS: Option<Extent>[] = [
  { value: 'one', label: 'This side' },
  { value: 'pair', label: 'Both sides' },
  { value: 'body', label: 'All over' },
];

interface Props extends OutfitProps {
  cover: Cover;
  kind: DamageKind;
}

/** One slot's layers, and the way to add one. */
export function SlotPanel({ armourTables, value, onChange, cover, kind }: Props): JSX.Element {
  const { slot, wornLayers, skin, weight, overLimit } = cover;
  const { location } = slot;
  const heading = useRef<HTMLParagraphElement>(null);
  const [picked, setPicked] = useState<Extent>('pair');
  const extent = picked === 'one' && !location.paired ? 'pair' : picked;
  const slots = { one: [slot], pair: slotsOf([location]), body: slotsOf(armourTables.locations) }[extent];
  const materials = armourTables.materials.map((material) => {
    const { id, name, rdv } = material;
    const added = weightOf(material, location);
    const isTooHeavy = added > 0 && weight + added > location.limit;
    return {
      value: id,
      name,
      isTooHeavy,
      label: `${name}: ${isTooHeavy ? 'too heavy' : `RDV ${rdv[kind]}, ${added} Enc`}`,
    };
  });

  function takeOff(material: string): void {
    heading.current?.focus({ preventScroll: true });
    onChange(withoutLayer(armourTables, value, slots, material));
  }

  return (
    <div class="slot-panel">
      <p class="slot-name" ref={heading} tabIndex={-1} aria-live="polite" aria-atomic="true">
        <b>{slot.name}</b>{' '}
        <small class={overLimit ? 'over' : undefined}>
          {weight > 0 ? `${weight} of` : 'takes'} {location.limit} Enc
        </small>
      </p>
      <Choice
        name="extent"
        spec={{ label: 'Add and take off', options: location.paired ? PAIRED_EXTENTS : SINGLE_EXTENTS }}
        value={extent}
        onChange={setPicked}
      />
      <ul class="chips" aria-label={`Worn on the ${slot.name.toLowerCase()}`}>
        {skin && <li>Skin, as {skin.id}</li>}
        {wornLayers.map(({ material: { id, name }, garment }, index) => (
          <li key={index}>
            {garment ? (
              `${name} (${garment.name.replace(/ ?[,(].*/, '').toLowerCase()})`
            ) : (
              <Button label={name} aria-label={`Take off ${name}`} onClick={() => takeOff(id)} />
            )}
          </li>
        ))}
        {wornLayers.length === 0 && !skin && <li>Choose a part of the body, and add layers.</li>}
      </ul>
      <Picker name="material" label="Material" items={materials}>
        {(material) => (
          <Button
            label={material.isTooHeavy ? 'Add anyway' : 'Add'}
            class={material.isTooHeavy ? 'quiet' : 'primary'}
            aria-label={material.isTooHeavy ? `Add anyway: ${material.name}` : `Add ${material.name}`}
            onClick={() => onChange(withLayer(armourTables, value, slots, material.value))}
          />
        )}
      </Picker>
      {slot.id === HEAD && wornLayers.some(({ garment }) => !garment) && (
        <Choice
          name="helmet"
          spec={helmetChoice(armourTables)}
          value={value.helmet}
          onChange={(helmet) => onChange({ ...value, helmet })}
        />
      )}
      {wornLayers.some(({ helmet }) => helmet && CLOSED_HELMETS.shapes.includes(helmet)) && (
        <p class="field-note">This helmet gives {signed(CLOSED_HELMETS.modifier)} to OBS, and to PER for hearing.</p>
      )}
    </div>
  );
}
