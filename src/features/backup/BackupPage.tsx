import type { JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { backups, restoreFile } from '../../lib/backup.ts';
import { saveFile } from '../../lib/files.ts';
import { followOtherTabs, idsIn, ifPossible, LOCAL, readItem, readJson } from '../../lib/storage/index.ts';
import { Button, FileButton } from '../../ui/kit/Button.tsx';
import { useAttempt } from '../../ui/kit/use-attempt.ts';

/** Only the name is read, so that a site without the handbook can still hand a character over. */
function CharacterFile({ id }: { id: string }): JSX.Element {
  const name = String(Object(readJson(LOCAL, `character:${id}`)).character?.name ?? '').trim() || 'Unnamed';
  const save = (): string => saveFile(name, readItem(LOCAL, `character:${id}`) ?? '');
  return <Button class="button" label={name} aria-label={`Export ${name}`} data-once onClick={save} />;
}

/** Backs up and restores everything, whichever books the site shows. */
export function BackupPage(): JSX.Element {
  const [renders, rerender] = useReducer((count: number) => count + 1, 0);
  const { problem, attempt } = useAttempt();
  useLayoutEffect(() => {
    followOtherTabs(() => rerender(undefined));
    rerender(undefined);
  }, []);
  // The first rendering must match the build's, which has no storage.
  const stored = <Value,>(read: () => Value): Value | undefined => (renders > 0 ? ifPossible(read) : undefined);
  const ids = stored(() => idsIn(LOCAL, 'character:').sort().reverse()) ?? [];
  const before = stored(() => readItem(LOCAL, 'before-restore'));

  return (
    <div class="backup-page">
      <p class="actions">
        <Button label="Back up all" class="button primary" onClick={() => attempt(() => backups().backUp())} />
        <FileButton label="Restore a backup" onFiles={([file]) => attempt(() => restoreFile(file))} />
      </p>
      <p role="alert">{problem}</p>
      {before && (
        <>
          <p>This browser has kept the party and pins that it held before a backup last replaced them.</p>
          <p class="actions">
            <Button label="Restore those" class="button" onClick={() => attempt(() => backups().restore(before))} />
          </p>
        </>
      )}
      {ids.length > 0 && (
        <>
          <p>To download one character as a file of its own, press its name.</p>
          <p class="actions">
            {ids.map((id) => (
              <CharacterFile key={id} id={id} />
            ))}
          </p>
        </>
      )}
    </div>
  );
}
