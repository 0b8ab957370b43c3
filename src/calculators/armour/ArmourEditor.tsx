import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NONE } from '../../lib/query/fields.ts';
import { coversOf } from '../../rules/armour/cover.ts';
import { MAX_PIECES, type Outfit, UNARMOURED } from '../../rules/armour/outfit.ts';
import type { DamageKind } from '../../rules/armour/tables.ts';
import { shieldOf } from '../../rules/armour/weight-and-cost.ts';
import { Choice } from '../../ui/kit/controlled.tsx';
import { Body } from './Body.tsx';
import { Garments } from './Garments.tsx';
import { KIND_OPTIONS } from './hit.ts';
import { shieldChoice } from './outfit.ts';
import { type OutfitProps, ReplaceOutfitButton } from './ReplaceOutfitButton.tsx';
import { SlotPanel } from './SlotPanel.tsx';

/** The slot being edited, and the damage type that shades the drawing. */
export interface View {
  slot: string;
  kind: DamageKind;
}

interface Props extends OutfitProps {
  skin?: string | null;
  /** The editor keeps its own view, unless it is given one. */
  view?: View;
  onView?: (change: Partial<View>) => void;
}

const piecesIn = ({ layers, garments }: Outfit): number => layers.length + garments.length;

/** Edits an outfit: the body, one slot's layers, garments and the shield. It belongs inside a `.calculator`. */
export function ArmourEditor({ armourTables, value, onChange, skin, view, onView }: Props): JSX.Element {
  const [ownView, setOwnView] = useState<View>({ slot: 'chest', kind: 'edge' });
  const [refused, setRefused] = useState(false);
  const { slot, kind } = view ?? ownView;
  const changeView = onView ?? ((change: Partial<View>): void => setOwnView({ ...ownView, ...change }));
  const covers = coversOf(armourTables, value, skin);
  const cover = covers.find((each) => each.slot.id === slot);

  function change(outfit: Outfit): void {
    const tooMany = piecesIn(outfit) > Math.max(MAX_PIECES, piecesIn(value));
    setRefused(tooMany);
    if (!tooMany) onChange(outfit);
  }

  const outfitProps = { armourTables, value, onChange: change };
  return (
    <div class="armour-editor">
      <div class="body-and-layers">
        <Body
          covers={covers}
          shield={shieldOf(armourTables, value)}
          kind={kind}
          chosen={slot}
          onChoose={(next) => changeView({ slot: next })}
        >
          <Choice
            name="shading"
            spec={{ label: 'RDV against', options: KIND_OPTIONS }}
            value={kind}
            onChange={(next) => changeView({ kind: next })}
          />
        </Body>
        {cover && <SlotPanel {...outfitProps} cover={cover} kind={kind} />}
      </div>
      {refused && (
        <p class="field-note invalid" role="alert">
          An outfit holds at most {MAX_PIECES} pieces. Take some off first.
        </p>
      )}
      <details class="more">
        <summary>Garments and shield</summary>
        <Garments {...outfitProps} />
        <div class="with-button">
          <Choice
            name="shield"
            spec={shieldChoice(armourTables)}
            value={value.shield ?? NONE}
            onChange={(shield) => onChange({ ...value, shield: shield === NONE ? null : shield })}
          />
          <ReplaceOutfitButton {...outfitProps} next={UNARMOURED} label="Take all off" />
        </div>
      </details>
    </div>
  );
}
