import type { JSX } from 'preact';
import { Button } from '../../../ui/kit/Button.tsx';
import type { Inputs, StateProps } from '../parts.tsx';
import { idOf, inGroups, type PartyRow } from '../rows.ts';
import { resistanceText } from '../wording.ts';

/** A tick for each of the living in the fight. It is kept in the inputs under the member's id. */
export function Targets({ state, read }: StateProps & { read: Inputs }): JSX.Element {
  const isTarget = (row: PartyRow): boolean => read.has(idOf(row));
  const aim = (rows: PartyRow[], isAimed: boolean): void =>
    read.change(Object.fromEntries(rows.map((row) => [idOf(row), isAimed ? 1 : null])));
  return (
    <>
      {inGroups(state.fighting.filter(({ status }) => status !== 'dead')).map(([group, rows]) => {
        const label = rows.every(isTarget) ? 'None' : 'All';
        return (
          <div key={group} class="targets">
            <header>
              <span class="label">Targets in {group}</span>
              {rows.length > 1 && (
                <Button
                  label={label}
                  aria-label={`${label} of ${group}`}
                  class="quiet"
                  onClick={() => aim(rows, label === 'All')}
                />
              )}
            </header>
            {rows.map((row) => (
              <label key={idOf(row)} class="tick">
                <input
                  type="checkbox"
                  checked={isTarget(row)}
                  onInput={({ currentTarget }) => aim([row], currentTarget.checked)}
                />
                <span>
                  {row.name} <small>MR {resistanceText(row.combatant)}</small>
                </span>
              </label>
            ))}
          </div>
        );
      })}
    </>
  );
}
