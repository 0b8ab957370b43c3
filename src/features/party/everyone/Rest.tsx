import type { JSX } from 'preact';
import type { Rest as Span } from '../../../rules/character/rest.ts';
import { RestForm } from '../../saved-characters/rest/RestForm.tsx';
import { PLAYERS } from '../add/arrivals.ts';
import { readWho, type StateProps, useInputs } from '../parts.tsx';
import { idOf } from '../rows.ts';
import { canRest, resterIn, resting } from './recovery.ts';

/** A rest for a whole group, by the sheet's rule. */
export function Rest({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const rows = readWho(read, state.fighting, PLAYERS).filter(canRest);
  const latest = (): typeof rows => rows.map((row) => state.rowOf(idOf(row)));
  const rest = (span: Span): boolean => state.act(() => resting(latest(), span));
  return <RestForm read={read} resters={rows.map(resterIn)} onRest={rest} />;
}
