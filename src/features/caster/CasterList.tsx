import type { JSX } from 'preact';
import { activeCasterId, casterName, casterUrl } from '../../calculators/mana/saved-caster.ts';
import { BACKUP_BYTES, backups, isBackup } from '../../lib/backup.ts';
import { saveFile, textOf } from '../../lib/files.ts';
import { ifPossible } from '../../lib/storage/index.ts';
import { counted } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { messageOf, UserError } from '../../lib/user-error.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { Button, FileButton } from '../../ui/kit/Button.tsx';
import { eraseFromBin, listSaved, type SavedCharacter } from '../saved-characters/storage/characters.ts';
import type { Attempt } from './Casters.tsx';
import { summaryOf } from './describe.ts';
import { readCaster } from './format.ts';
import { CASTERS, deleteCaster, restoreCaster } from './store.ts';

type Saved = SavedCharacter<Caster>;

const titleOf = (saved: Saved): string => ('character' in saved ? casterName(saved.character) : 'A caster');

function detailOf(saved: Saved): string {
  if ('cause' in saved) return `It cannot be opened. ${saved.cause}`;
  const { id, character } = saved;
  return `${id === activeCasterId() ? 'Active · ' : ''}${summaryOf(character)} · mana ${character.mana} of ${character.maximum}`;
}

interface Props {
  attempt: Attempt;
  onArrival: (caster: Caster) => void;
}

export function CasterList({ attempt, onArrival }: Props): JSX.Element {
  const list = ifPossible(() => listSaved(CASTERS));
  const bin = ifPossible(() => listSaved(CASTERS, 'bin')) ?? [];

  async function importFile(file: File): Promise<void> {
    try {
      const text = await textOf(file, BACKUP_BYTES);
      if (isBackup(text)) await backups().restore(text);
      else onArrival(readCaster(text));
    } catch (error) {
      throw new UserError(`“${file.name}” was not imported. ${messageOf(error)}`);
    }
  }
  function emptyBin(): void {
    const ids = bin.map(({ id }) => id);
    if (confirm(`Erase ${counted(ids.length, 'caster')} for good? This cannot be undone.`)) eraseFromBin(CASTERS, ids);
  }
  const button = (label: string, saved: Saved, action: (id: string) => unknown): JSX.Element => (
    <Button
      label={label}
      class="button quiet"
      aria-label={`${label} ${titleOf(saved)}`}
      data-once
      onClick={() => attempt(() => action(saved.id))}
    />
  );
  return (
    <>
      {list?.length === 0 && (
        <p class="lead">
          A saved caster fills in every spell’s panel, and keeps count of mana from one spell to the next.
        </p>
      )}
      {!list && <p>The browser blocks storage for this site, so no caster can be kept.</p>}
      <ul class="caster-rows">
        {list?.map((saved) => (
          <li key={saved.id}>
            <a href={casterUrl(saved.id)}>
              {titleOf(saved)} <small>{detailOf(saved)}</small>
            </a>
            {'cause' in saved && button('Export', saved, () => saveFile('Caster', saved.text))}
            {button('Delete', saved, deleteCaster)}
          </li>
        ))}
      </ul>
      <p class="actions">
        <a class="button primary" href={url('/tools/spell-learning/?caster=new#planner')}>
          Make a caster
        </a>
        <FileButton label="Import a file" onFiles={([file]) => attempt(() => importFile(file))} />
      </p>
      {bin.length > 0 && (
        <>
          <h2>Bin</h2>
          <ul class="caster-rows">
            {bin.map((saved) => (
              <li key={saved.id}>
                <p>
                  {titleOf(saved)} <small>{detailOf(saved)}</small>
                </p>
                {button('Restore', saved, restoreCaster)}
              </li>
            ))}
          </ul>
          <Button label="Empty the bin" class="button" onClick={() => attempt(emptyBin)} />
        </>
      )}
    </>
  );
}
