import type { JSX } from 'preact';
import { nameOf } from '../../../calculators/character/model.ts';
import { saveFile } from '../../../lib/files.ts';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { markExported, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { writeCharacter } from '../../saved-characters/storage/file.ts';
import type { BuilderState } from '../builder-state.ts';

/** Has the builder ask whether a file arrived. `characters` lists the stored characters that are in it. */
export function askAboutDownload(
  builder: BuilderState,
  name: string,
  characters: Pick<SavedCharacter, 'id' | 'text'>[],
): void {
  builder.download = characters.length > 0 ? { name, characters } : undefined;
  builder.onChange();
}

/** `stored` is the text that it is saved as, or null if it is not saved as it stands. */
export function exportFile(builder: BuilderState, id: string, character: Character, stored: string | null): void {
  const name = saveFile(nameOf(character), `${writeCharacter(character, 2)}\n`);
  askAboutDownload(builder, name, stored ? [{ id, text: stored }] : []);
}

/** A page cannot tell whether a download was saved or cancelled, so it asks. */
export function DownloadCheck({ builder }: { builder: BuilderState }): JSX.Element {
  const { download: file, store } = builder;
  function answer(arrived: boolean): void {
    builder.download = undefined;
    builder.attempt('That could not be noted.', () => {
      if (arrived) for (const saved of file?.characters ?? []) markExported(store, saved);
    });
  }
  return (
    <div class="download-check" role="status">
      {file && (
        <p class="prompt">
          <span>Is “{file.name}” among your downloads?</span>
          <Button label="No" class="button" onClick={() => answer(false)} />
          <Button label="I have it" class="button primary" onClick={() => answer(true)} />
        </p>
      )}
    </div>
  );
}
