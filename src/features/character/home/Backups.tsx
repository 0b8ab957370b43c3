import type { JSX } from 'preact';
import { readItem, writeItem } from '../../../lib/storage/index.ts';
import { counted } from '../../../lib/text.ts';
import { messageOf, UserError } from '../../../lib/user-error.ts';
import { restoreParty } from '../../party/storage/backup.ts';
import { storedParty } from '../../party/storage/store.ts';
import { restorePins } from '../../pins/backup.ts';
import { storedFile } from '../../pins/store.ts';
import { activeCharacter } from '../active/snapshot.ts';
import type { BuilderState } from '../builder-state.ts';
import { Button } from '../parts/controls.tsx';
import { download } from '../parts/Download.tsx';
import { type Backup, backupItems, readBackup, restoreBackup, writeBackup } from '../storage/backup.ts';
import { listSaved, newId } from '../storage/characters.ts';
import { refuseOversized } from '../storage/file.ts';
import { LIMITS } from '../storage/limits.ts';

const MOST_CAUSES = 3;

/** Downloads the characters, the pins and the party as one file, with characters that could not be saved. */
function backUp(builder: BuilderState): void {
  const { store, unsavedDrafts } = builder;
  const activeId = activeCharacter()?.id;
  builder.attempt('No backup was made. Export each character instead.', () => {
    const saved = listSaved(store);
    const items = [
      ...backupItems(store, saved, activeId),
      // An unsaved version has an id of its own, because its last save is in the file too.
      ...[...unsavedDrafts.values()].map(({ history: { text } }) => ({
        id: newId(),
        text,
        changed: Date.now(),
        active: false,
      })),
    ];
    const text = writeBackup(items, new Date(), storedFile(), storedParty(store));
    download(builder, `${import.meta.env.SITE_NAME} backup`, text, saved);
  });
}

function restore(builder: BuilderState, backup: Backup): void {
  const { added, present, older, newer, failures, active } = restoreBackup(builder.store, backup);
  const pins = backup.pins === undefined ? undefined : restorePins(backup.pins);
  const party = backup.party === undefined ? undefined : restoreParty(builder.store, backup.party);
  const sentences = [
    (!(pins || party) || backup.characters.length > 0) && `Restored ${counted(added, 'character')}.`,
    present && `Already here: ${present}.`,
    newer && `Newer than yours, and added beside them: ${newer}.`,
    older && `Older than yours, and put in the bin: ${older}.`,
    pins && `Restored ${counted(pins.added, 'pin')}.`,
    party && `Restored ${counted(party.added, 'combatant')} to the party tracker.`,
  ];
  const problems = [
    pins?.problem,
    party?.problem,
    failures.length && `Not restored: ${failures.length}. ${[...new Set(failures)].slice(0, MOST_CAUSES).join(' ')}`,
    backup.unknownSections.length &&
      `Keep the file: it also holds “${backup.unknownSections.join(', ').slice(0, LIMITS.line)}”, for a newer Guidepost.`,
  ];
  builder.notice = sentences.filter(Boolean).join(' ');
  builder.problem = problems.filter(Boolean).join(' ');
  if (active && !activeCharacter()) builder.setActive(active);
  builder.askToPersist();
}

/** Restores a backup, or adds and opens a character's file. */
export async function importFile(builder: BuilderState, file: File): Promise<void> {
  builder.notice = '';
  try {
    refuseOversized(file.size, LIMITS.backupBytes);
    const text = await file.text().catch(() => Promise.reject(new UserError('The browser could not read it.')));
    const backup = readBackup(text);
    if (backup) return restore(builder, backup);
    refuseOversized(file.size);
    builder.start(builder.store.read(text), 'sheet');
  } catch (error) {
    builder.problem = `“${file.name}” was not imported, and nothing has changed. ${messageOf(error)}`;
  }
}

function StorageExplanation(): JSX.Element {
  return (
    <details>
      <summary>Safari, and installing the site</summary>
      <p>
        Safari erases what a site has saved after seven days of browsing without a tap or click on that site. Other
        browsers may do so when the device is short of space.
      </p>
      <p>
        A copy added to an iPhone’s or iPad’s Home Screen is spared the seven days, but it starts empty. To carry your
        characters over, back up here, open the installed copy, and choose Restore a backup in its character builder.
      </p>
    </details>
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
      <StorageExplanation />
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
    <section class="backups storage-notice" aria-label="Storage">
      <p role="status">Saved, but this browser may clear its storage. Keep a backup.</p>
      <StorageExplanation />
      <p class="actions">
        <BackUpButton builder={builder} />
        <Button label="Got it" class="button" onClick={dismiss} />
      </p>
    </section>
  );
}
