import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CHAT_LIMIT } from '../../../lib/chat/message.ts';
import { copyText } from '../../../lib/clipboard.ts';
import { NOT_LOADED_TEXT } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { KeepAwake } from '../../../ui/kit/KeepAwake.tsx';
import { activeCharacter } from '../../saved-characters/active/snapshot.ts';
import { isExported } from '../../saved-characters/storage/characters.ts';
import type { Draft } from '../../saved-characters/storage/draft.ts';
import { writeCharacter } from '../../saved-characters/storage/file.ts';
import { shareFragment } from '../../saved-characters/storage/share-link.ts';
import type { BuilderState } from '../builder-state.ts';
import { makeActive, ViewLinks } from '../parts/controls.tsx';
import { exportFile } from '../parts/Download.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { PrintedSheets } from './PlaySheet.tsx';

export function ActiveSwitch({ builder, id }: { builder: BuilderState; id: string }): JSX.Element {
  const set = (on: boolean): void => makeActive(builder, on ? id : undefined);
  return <Checkbox name="active" label="Fill in the calculators" value={activeCharacter()?.id === id} onChange={set} />;
}

interface Shared {
  /** The open character when the link was made. */
  character: Character;
  link: string;
  copied: boolean;
  withNotes: boolean;
}

/** The controls under the sheet, which activate, export, share, print and duplicate the character. */
export function CharacterActions({ builder, draft }: { builder: BuilderState; draft: Draft }): JSX.Element {
  const { id, character, stored, unsaved } = draft;
  const [shared, setShared] = useState<Shared>();
  const needsExport = unsaved || (stored !== null && !isExported(builder.store, id));

  async function share(withNotes: boolean): Promise<void> {
    const text = writeCharacter(withNotes ? character : { ...character, notes: {} });
    const link = shareFragment(text).then((fragment) => location.origin + location.pathname + fragment);
    const copied = await copyText(link);
    setShared({ character, link: await link, copied, withNotes });
  }

  async function printSheets(): Promise<void> {
    if (await PrintedSheets.preload()) return print();
    builder.report(NOT_LOADED_TEXT);
  }

  return (
    <section class="calculator plain character-actions" aria-label="Keep and share">
      <p class="view-links">
        <ViewLinks builder={builder} views={['Build', 'Improve']} />
      </p>
      <ActiveSwitch builder={builder} id={id} />
      <KeepAwake />
      <p class="actions">
        <Button label="Export" data-once onClick={() => exportFile(builder, id, character, unsaved ? null : stored)} />
        <Button label="Share" data-once onClick={() => share(true)} />
        <Button label="Print" data-once onClick={printSheets} />
        {!builder.isPreview && <Button label="Duplicate" data-once onClick={() => builder.duplicate(character)} />}
      </p>

      <div role="status">
        {shared?.character === character && (
          <>
            <label class="field shared">
              {shared.copied ? 'The link is copied.' : 'Copy this link.'} It holds the whole character,{' '}
              {shared.withNotes ? 'notes included' : 'except the notes'}.
              <input readOnly name="link" value={shared.link} onFocus={(event) => event.currentTarget.select()} />
            </label>
            {shared.link.length > CHAT_LIMIT && (
              <p class="prompt">
                <span class="over">
                  The link has {shared.link.length} characters, and a Discord message holds {CHAT_LIMIT}. An exported
                  file has room for everything.
                </span>
                {shared.withNotes && Object.keys(character.notes).length > 0 && (
                  <Button label="Copy without notes" onClick={() => share(false)} />
                )}
              </p>
            )}
          </>
        )}
        {needsExport && <p class="aside">Its latest changes are only in this browser. Export a file to be safe.</p>}
      </div>
    </section>
  );
}
