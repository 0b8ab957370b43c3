import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { groupOf, removing } from '../changes.ts';
import type { StartProps } from '../parts.tsx';
import { idOf, inGroups, isRow, type LostRow, type PartyRow } from '../rows.ts';
import { CombatantRow } from './CombatantRow.tsx';
import { GroupSection } from './GroupSection.tsx';

/** Every combatant, in groups, with those that are waiting last. */
export function Roster({ state, start }: StartProps): JSX.Element {
  const isWaiting = (group: string): boolean => groupOf(state.party, group).isWaiting;
  const groups = inGroups(state.allRows).sort(([one], [other]) => Number(isWaiting(one)) - Number(isWaiting(other)));
  const item = (row: PartyRow | LostRow): JSX.Element =>
    isRow(row) ? (
      <CombatantRow
        key={idOf(row)}
        state={state}
        row={row}
        start={state.fighting.includes(row) && !state.hasLinked && start}
      />
    ) : (
      <li key={idOf(row)} class="prompt">
        <span>
          <b>{row.name}.</b> {row.cause}
        </span>
        <Button
          label="Remove"
          aria-label={`Remove ${row.name}`}
          onClick={() => state.act(() => removing(state.party, [row]))}
        />
      </li>
    );
  return (
    <>
      {groups.map(([name, rows]) => (
        <GroupSection key={name} state={state} name={name} rows={rows}>
          {rows.map(item)}
        </GroupSection>
      ))}
      {groups.length + state.awaited === 0 && (
        <p class="lead">
          Add the players and their opponents, and run each fight from here. Or try it with{' '}
          <a href={url('/tools/party/?add=warrior:4,sorcerer:1')}>four warriors and a sorcerer</a>.
        </p>
      )}
    </>
  );
}
