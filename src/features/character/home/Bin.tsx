import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dateAndTime } from '../../../lib/dates.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { eraseFromBin, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { readDetails } from '../../saved-characters/storage/details.ts';
import type { BuilderState } from '../builder-state.ts';
import { distinctTitles, summaryOf } from './titles.ts';

/** The deleted characters. They stay until the reader empties it. */
export function Bin({ builder, list }: { builder: BuilderState; list: SavedCharacter[] }): JSX.Element {
  const { store, data } = builder;
  const [open, setOpen] = useState(false);
  const titles = distinctTitles(list);

  function empty(): void {
    const ids = list.map(({ id }) => id);
    const what = ids.length === 1 ? [...titles.values()].join() : `${ids.length} characters`;
    if (!confirm(`Erase ${what} for good? This cannot be undone.`)) return;
    builder.attempt('The bin was not emptied.', () => eraseFromBin(store, ids));
  }

  function row(saved: SavedCharacter): JSX.Element {
    const { id } = saved;
    const { changed, deleted } = readDetails(store, id);
    const dates = [changed && `changed ${dateAndTime(changed)}`, deleted && `deleted ${dateAndTime(deleted)}`];
    return (
      <li key={id}>
        <p>
          <b>{titles.get(id)}</b> <small>{[summaryOf(data.book, saved), ...dates].filter(Boolean).join(' · ')}</small>
        </p>
        <Button label="Restore" aria-label={`Restore ${titles.get(id)}`} onClick={() => builder.restore(id)} />
      </li>
    );
  }

  return (
    <details class="bin" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Bin ({list.length})</summary>
      <ul class="rows character-list">{open && list.map(row)}</ul>
      <p class="actions">
        <Button label="Empty the bin" onClick={empty} />
      </p>
    </details>
  );
}
