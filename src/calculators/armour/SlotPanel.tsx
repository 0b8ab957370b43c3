import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Option } from '../../lib/query/fields.ts';
import { signed } from '../../lib/text.ts';
import type { Cover } from '../../rules/armour/cover.ts';
import { withLayer, withoutLayer } from '../../rules/armour/edit-outfit.ts';
import { CLOSED_HELMETS } from '../../rules/armour/hit.ts';
import { weightOf } from '../../rules/armour/outfit.ts';
import { DAMAGE_KINDS, type DamageKind, HEAD, slotsOf } from '../../rules/armour/tables.ts';
import { Choice } from '../../ui/kit/controlled.tsx';
import { type OutfitProps, SegmentedChoice } from './controls.tsx';
import { helmetChoice } from './outfit.ts';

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

/** One slot's layers, and a button for each material that can be added. */
export function SlotPanel({
  armourTables,
  value,
  onChange,
  cover,
  kind,
}: OutfitProps & { cover: Cover; kind: DamageKind }): JSX.Element {
  const { slot, wornLayers, skin, rdv, weight, overLimit } = cover;
  const { location } = slot;
  const heading = useRef<HTMLParagraphElement>(null);
  const [picked, setPicked] = useState<Extent>('pair');
  const extent = picked === 'one' && !location.paired ? 'pair' : picked;
  const slots = { one: [slot], pair: slotsOf([location]), body: slotsOf(armourTables.locations) }[extent];

  function takeOff(material: string): void {
    heading.current?.focus({ preventScroll: true });
    onChange(withoutLayer(armourTables, value, slots, material));
  }

  return (
    <div class="slot-panel">
      <div class="slot-tray">
        <p class="slot-name" ref={heading} tabIndex={-1} aria-live="polite" aria-atomic="true">
          <b>{slot.name}</b>{' '}
          <span class={overLimit ? 'over' : undefined}>
            {weight} of {location.limit} Enc
          </span>{' '}
          <small>RDV: {DAMAGE_KINDS.map((each) => `${each} ${rdv[each]}`).join(', ')}</small>
        </p>
        <SegmentedChoice
          label="Add and take off"
          options={location.paired ? PAIRED_EXTENTS : SINGLE_EXTENTS}
          value={extent}
          onChange={setPicked}
        />
        <p class="field-note">Add a layer: {kind} RDV · weight here</p>
        <div class="materials">
          {armourTables.materials.map((material) => {
            const added = weightOf(material, location);
            const tooHeavy = added > 0 && weight + added > location.limit;
            const figures = `+${material.rdv[kind]} · ${added} Enc`;
            return (
              <button
                key={material.id}
                type="button"
                data-once
                aria-label={`Add ${material.name} ${figures}${tooHeavy ? ', over the limit' : ''}`}
                data-too-heavy={tooHeavy || undefined}
                onClick={() => onChange(withLayer(armourTables, value, slots, material.id))}
              >
                {material.name} <small>{figures}</small>
              </button>
            );
          })}
        </div>
        <ul class="chips" aria-label={`Worn on the ${slot.name.toLowerCase()}`}>
          {skin && <li>Skin, as {skin.id}</li>}
          {wornLayers.map(({ material, garment }, index) => (
            <li key={index}>
              {garment ? (
                `${material.name} (${garment.name
                  .replace(/[,(].*/, '')
                  .trim()
                  .toLowerCase()})`
              ) : (
                <button type="button" aria-label={`Take off ${material.name}`} onClick={() => takeOff(material.id)}>
                  {material.name}
                </button>
              )}
            </li>
          ))}
          {wornLayers.length === 0 && !skin && <li>Nothing is worn here.</li>}
        </ul>
      </div>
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
