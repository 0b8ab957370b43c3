import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outfit } from '../../rules/armour/outfit.ts';
import type { ArmourTables } from '../../rules/armour/tables.ts';
import { outfitQuery } from './outfit.ts';

/** What every control that edits an outfit takes. */
export interface OutfitProps {
  armourTables: ArmourTables;
  value: Outfit;
  onChange: (outfit: Outfit) => void;
  /** The page can undo any change itself, so the controls offer no Undo of their own. */
  hasHistory?: boolean;
}

/** Replaces the whole outfit, and then offers the old one back, so that a stray tap loses nothing. */
export function ReplaceOutfitButton({
  armourTables,
  value,
  onChange,
  hasHistory,
  next,
  label,
}: OutfitProps & { next: Outfit; label: string }): JSX.Element {
  const [before, setBefore] = useState<Outfit>();
  const textOf = (outfit: Outfit): string => JSON.stringify(outfitQuery(armourTables, outfit));
  const swapped = textOf(value) === textOf(next);
  const undo = swapped && !hasHistory ? before : undefined;

  function swap(): void {
    setBefore(undo ? undefined : value);
    onChange(undo ?? next);
  }

  return (
    <button type="button" disabled={swapped && !undo} onClick={swap}>
      {undo ? 'Undo' : label}
    </button>
  );
}
