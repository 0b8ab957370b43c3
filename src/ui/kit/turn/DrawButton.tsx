import type { JSX } from 'preact';
import { type QueryChanges, setQuery } from '../../../lib/query/store.ts';
import type { Random } from '../../../rules/dice/roll.ts';
import { Button } from '../Button.tsx';

interface Props {
  label: string;
  /** Draws, and returns the inputs that hold what was drawn. */
  changes: (random: Random) => QueryChanges;
  change?: (changes: QueryChanges) => void;
  isPrimary?: boolean;
}

export function DrawButton({ label, changes, change = setQuery, isPrimary }: Props): JSX.Element {
  return (
    <Button label={label} class={isPrimary ? 'primary' : undefined} onClick={() => change(changes(Math.random))} />
  );
}
