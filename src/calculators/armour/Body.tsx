import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Cover, slotNames, weakSpots } from '../../rules/armour/cover.ts';
import type { DamageKind, Shield, Slot } from '../../rules/armour/tables.ts';
import { DRAWING, neighbour, SHADES, SHIELD_OUTLINE, shapeOf } from './drawing.ts';

interface PartProps {
  slot: Slot;
  rdv: number;
  chosen: boolean;
  weak: boolean;
  faulty: boolean;
}

/** One slot of the drawing, with its RDV. A layer changes few of them, so the rest are not drawn again. */
function BodyPart({ slot, rdv, chosen, weak, faulty }: PartProps): JSX.Element {
  return useMemo(() => {
    const { outline, mirror, x, y } = shapeOf(slot);
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no input element
      <g
        role="radio"
        aria-checked={chosen}
        aria-label={`${slot.name}, RDV ${rdv}${faulty ? ', breaks a rule' : ''}`}
        tabindex={chosen ? 0 : -1}
        data-slot={slot.id}
        data-shade={SHADES.findLastIndex((lowest) => rdv >= lowest)}
        data-weak={weak || undefined}
        data-faulty={faulty || undefined}
      >
        <path d={outline} transform={mirror} />
        <text x={x} y={y}>
          {`${rdv || ''}${faulty ? '!' : ''}`}
        </text>
      </g>
    );
  }, [slot.id, rdv, chosen, weak, faulty]);
}

interface Props {
  covers: Cover[];
  shield: Shield | null;
  kind: DamageKind;
  chosen: string;
  onChoose: (slot: string) => void;
  /** The choice of damage type. Like the caption, it is shown once anything is covered. */
  children: ComponentChildren;
}

const MAX_NAMED = 8;

function weakSpotCaption(covers: Cover[], weak: Cover[], kind: DamageKind): string {
  const rdv = (weak[0] ?? covers[0])?.rdv[kind];
  if (weak.length === 0) return rdv ? `RDV ${rdv} against ${kind} all over.` : `Nothing worn stops ${kind}.`;
  const places = new Set(weak.map(({ slot }) => slot.location)).size;
  const lead = rdv ? `Weakest against ${kind}, at RDV ${rdv}` : `Unprotected against ${kind}`;
  return `${lead}: ${places > MAX_NAMED ? `${weak.length} of ${covers.length} locations` : slotNames(weak)}.`;
}

/** The 26 slots as a body facing the reader, shaded by RDV: a radio group that the arrow keys move through. */
export function Body({ covers, shield, kind, chosen, onChoose, children }: Props): JSX.Element {
  const slots = covers.map(({ slot }) => slot);
  const weak = weakSpots(covers, kind);
  const current = slots.find(({ id }) => id === chosen);
  const isCovered = covers.some(({ wornLayers, skin }) => skin || wornLayers.length > 0);
  const ring = current && shapeOf(current);

  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
    const next = current && neighbour(slots, current, event.key);
    if (!next) return;
    event.preventDefault();
    onChoose(next.id);
    event.currentTarget.querySelector<SVGElement>(`[data-slot="${next.id}"]`)?.focus();
  }

  function choose({ target }: Event): void {
    const slot = (target as Element).closest<SVGElement>('[data-slot]')?.dataset.slot;
    if (slot) onChoose(slot);
  }

  return (
    <figure class="body">
      {isCovered && children}
      <div role="radiogroup" aria-label="Body location" onKeyDown={moveFocus} onClick={choose}>
        <svg viewBox={`0 0 ${DRAWING.width} ${DRAWING.height}`} role="none">
          <g class="captions">
            <text x={34} y={150}>
              Right
            </text>
            <text x={266} y={150}>
              Left
            </text>
            <text x={49} y={422}>
              Back
            </text>
            {shield && (
              <>
                <path class="shield" d={SHIELD_OUTLINE} />
                <text class="block" x={251} y={360}>
                  {shield.chance}
                </text>
                <text x={251} y={422}>
                  Blocks on
                </text>
              </>
            )}
          </g>
          {covers.map((cover) => (
            <BodyPart
              key={cover.slot.id}
              slot={cover.slot}
              rdv={cover.rdv[kind]}
              chosen={cover.slot.id === chosen}
              weak={weak.includes(cover)}
              faulty={cover.overLimit || cover.unbacked.length > 0}
            />
          ))}
          {ring && <path class="ring" d={ring.outline} transform={ring.mirror} />}
        </svg>
      </div>
      <figcaption data-weak={weak.length > 0 || undefined}>
        {isCovered && weakSpotCaption(covers, weak, kind)}
      </figcaption>
    </figure>
  );
}
