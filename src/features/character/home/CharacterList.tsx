import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dateAndTime } from '../../../lib/dates.ts';
import { saveFile } from '../../../lib/files.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { isExported, listSaved, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { readDetails } from '../../saved-characters/storage/details.ts';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink } from '../parts/controls.tsx';
import { askAboutDownload, exportFile } from '../parts/Download.tsx';
import { ActiveSwitch } from '../sheet/CharacterActions.tsx';
import { Backups } from './Backups.tsx';
import { Bin } from './Bin.tsx';
import { distinctTitles, matches, summaryOf, titleOf } from './titles.ts';

/** A list gets a filter box once it has this many characters. */
const FILTER_FROM = 8;
const PAGE_SIZE = 25;

interface RowProps {
  builder: BuilderState;
  saved: SavedCharacter;
  title: string;
  onDelete: () => void;
}

function CharacterRow({ builder, saved, title, onDelete }: RowProps): JSX.Element {
  const { store, unsavedDrafts, data } = builder;
  const { id, text } = saved;
  const unsaved = unsavedDrafts.has(id);
  const changed = !unsaved && readDetails(store, id).changed;
  const state = unsaved ? 'not saved' : !isExported(store, id) && 'not exported';
  const about = [summaryOf(data.book, saved), changed && `changed ${dateAndTime(changed)}`, state];
  const heading = (
    <>
      <b>{title}</b> <small>{about.filter(Boolean).join(' · ')}</small>
    </>
  );
  const button = (label: string, act: () => void): JSX.Element => (
    <Button label={label} aria-label={`${label} ${title}`} data-once onClick={act} />
  );
  if ('cause' in saved) {
    return (
      <>
        <p>{heading}</p>
        <Button label="Download" onClick={() => askAboutDownload(builder, saveFile(id, text), [saved])} />
        {button('Delete', onDelete)}
      </>
    );
  }
  return (
    <>
      <BuilderLink builder={builder} to={`?character=${encodeURIComponent(id)}`}>
        {heading}
      </BuilderLink>
      {!unsaved && <ActiveSwitch builder={builder} id={id} />}
      {button('Export', () => exportFile(builder, id, saved.character, unsaved ? null : text))}
      {!unsaved && button('Duplicate', () => builder.duplicate(saved.character))}
      {!unsaved && button('Delete', onDelete)}
    </>
  );
}

/** The saved characters, the bin and the backup. With storage `blocked`, it has only those that could not be saved. */
export function CharacterList({ builder, blocked }: { builder: BuilderState; blocked: boolean }): JSX.Element {
  const { store, unsavedDrafts, data } = builder;
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE_SIZE);
  // A deleted character keeps its row for now, so that no other Delete slides under the finger.
  const [deleted, setDeleted] = useState<string[]>([]);
  const lists = useRef<Record<'saved' | 'bin', SavedCharacter[]>>({ saved: [], bin: [] }).current;
  if (!blocked) {
    lists.saved = listSaved(store, 'character', lists.saved);
    lists.bin = listSaved(store, 'bin', lists.bin);
  }

  const unsaved = [...unsavedDrafts.values()].map(({ id, character, history }) => ({
    id,
    character,
    text: history.text,
  }));
  const justDeleted = lists.bin.filter(({ id }) => deleted.includes(id));
  const byId = new Map([...justDeleted, ...lists.saved, ...unsaved].map((saved) => [saved.id, saved]));
  const all = [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  const titles = distinctTitles(all);
  const isLong = all.length >= FILTER_FROM;
  const found = all.filter(
    (saved) => !isLong || matches(`${titles.get(saved.id)} ${summaryOf(data.book, saved)}`, filter),
  );

  function row(saved: SavedCharacter): JSX.Element {
    const { id } = saved;
    const title = titles.get(id) ?? titleOf(saved);
    const onDelete = (): void => {
      setDeleted([...deleted, id]);
      builder.delete(id);
    };
    if (!justDeleted.includes(saved))
      return <CharacterRow builder={builder} saved={saved} title={title} onDelete={onDelete} />;
    return (
      <p class="deleted" role="status">
        <Button label="Undo" aria-label={`Undo deleting ${title}`} onClick={() => builder.restore(id)} />
        {title} is in the bin.
      </p>
    );
  }

  return (
    <section class="calculator step" aria-labelledby="character-list-title">
      <header>
        <h2 id="character-list-title">Your characters</h2>
      </header>
      {isLong && (
        <label class="field character-filter">
          Filter by name, race or livelihood
          <input type="search" value={filter} onInput={({ currentTarget }) => setFilter(currentTarget.value)} />
          <small aria-live="polite">
            {found.length} of {all.length}
          </small>
        </label>
      )}
      <ul class="rows character-list">
        {found.slice(0, shown).map((saved) => (
          <li key={saved.id}>{row(saved)}</li>
        ))}
      </ul>
      {found.length > shown && (
        <p class="actions">
          <button type="button" onClick={() => setShown(shown + PAGE_SIZE)}>
            Show more ({found.length - shown} left)
          </button>
        </p>
      )}
      {lists.bin.length > 0 && <Bin builder={builder} list={lists.bin} />}
      {lists.saved.length > 0 && <Backups builder={builder} />}
    </section>
  );
}
