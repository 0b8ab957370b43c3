import type { JSX } from 'preact';
import { backups } from '../../../lib/backup.ts';
import { readItem, writeItem } from '../../../lib/storage/index.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { StorageWarning } from '../../../ui/StorageWarning.tsx';
import { listSaved } from '../../saved-characters/storage/characters.ts';
import type { BuilderState } from '../builder-state.ts';
import { askAboutDownload } from '../parts/Download.tsx';

/** Downloads everything as one file, with characters that could not be saved. */
function backUp(builder: BuilderState): void {
  const characters = [...builder.unsavedDrafts.values()].map(({ history }) => history.text);
  builder.attempt('No backup was made. Export each character instead.', () =>
    askAboutDownload(builder, backups().backUp({ unsaved: { characters } }), listSaved(builder.store)),
  );
}

function BackUpButton({ builder }: { builder: BuilderState }): JSX.Element {
  return <Button label="Back up all" data-once class="button" onClick={() => backUp(builder)} />;
}

/** The warning and the backup button under the list of characters. */
export function Backups({ builder }: { builder: BuilderState }): JSX.Element {
  return (
    <div class="backups">
      <p class="prompt">
        <span>Your characters are saved only in this browser, which may clear its storage.</span>
        <BackUpButton builder={builder} />
      </p>
      <StorageWarning />
    </div>
  );
}

/** Warns at a character's first save that the browser may clear it, until the reader dismisses the warning. */
export function StorageNotice({ builder }: { builder: BuilderState }): JSX.Element | null {
  if (readItem(builder.store, 'storage-notice')) return null;
  function dismiss(): void {
    builder.mayBeCleared = false;
    builder.attempt('The notice will come back.', () => writeItem(builder.store, 'storage-notice', 'read'));
  }
  return (
    <section class="foot-notice" aria-label="Storage">
      <div role="status">
        <StorageWarning summary="This browser may clear its storage.">
          <p>
            <BackUpButton builder={builder} />
          </p>
        </StorageWarning>
      </div>
      <Button label="Got it" class="button quiet" onClick={dismiss} />
    </section>
  );
}
