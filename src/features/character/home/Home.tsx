import type { JSX } from 'preact';
import { BACKUP_BYTES, backups, isBackup } from '../../../lib/backup.ts';
import { textOf } from '../../../lib/files.ts';
import { idsIn } from '../../../lib/storage/index.ts';
import { messageOf } from '../../../lib/user-error.ts';
import { FileButton } from '../../../ui/kit/Button.tsx';
import { lazy } from '../../../ui/kit/lazy.tsx';
import { countInBin } from '../../saved-characters/storage/characters.ts';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink } from '../parts/controls.tsx';
import { RandomForm } from './RandomForm.tsx';
import { BOOK_EXAMPLE, WaysIn } from './WaysIn.tsx';

/** Takes a character's file or a backup. Either button takes both, so that picking the wrong one costs nothing. */
async function importFile(builder: BuilderState, file: File): Promise<void> {
  builder.problem = '';
  try {
    const text = await textOf(file, BACKUP_BYTES);
    if (isBackup(text)) await backups().restore(text);
    else builder.start(builder.store.read(text), 'sheet');
  } catch (error) {
    builder.problem = `“${file.name}” was not imported, and nothing has changed. ${messageOf(error)}`;
  }
  builder.onChange();
}

const CharacterList = lazy(async () => (await import('./CharacterList.tsx')).CharacterList);

/** A reader with no characters does not fetch the list's script. */
function SavedCharacters({ builder }: { builder: BuilderState }): JSX.Element {
  const { store, unsavedDrafts } = builder;
  let count = unsavedDrafts.size;
  let blocked = '';
  try {
    count += idsIn(store, 'character:').length + countInBin(store);
  } catch (error) {
    blocked = `${messageOf(error)} You can still build a character, and export it as a file.`;
  }
  return (
    <>
      <div role="status">{blocked && <p class="over">{blocked}</p>}</div>
      {count > 0 && <CharacterList builder={builder} blocked={blocked !== ''} />}
    </>
  );
}

const AwardOffer = lazy(async () => (await import('../awards/AwardOffer.tsx')).AwardOffer);

/** The builder's first screen: the ways to start a character, and the list of saved ones. */
export function Home({ builder, ready }: { builder: BuilderState; ready: boolean }): JSX.Element {
  const { award } = builder;
  if (award) return <AwardOffer key={award} builder={builder} fragment={award} />;
  return (
    <>
      <WaysIn builder={builder} />
      {ready && <SavedCharacters builder={builder} />}
      <p class="actions">
        <FileButton label="Import a file" onFiles={([file]) => importFile(builder, file)} />
        <FileButton label="Restore a backup" onFiles={([file]) => importFile(builder, file)} />
        <BuilderLink builder={builder} to={`?example=${BOOK_EXAMPLE}`} class="button">
          The book’s example
        </BuilderLink>
      </p>
      <RandomForm builder={builder} />
    </>
  );
}
