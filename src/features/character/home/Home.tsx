import type { JSX } from 'preact';
import { idsIn } from '../../../lib/storage/index.ts';
import { url } from '../../../lib/url.ts';
import { messageOf } from '../../../lib/user-error.ts';
import { blankCharacter } from '../../../rules/character/character.ts';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink, Button } from '../parts/controls.tsx';
import { lazy, NOT_LOADED } from '../parts/lazy.tsx';
import { countInBin } from '../storage/characters.ts';
import { RandomForm } from './RandomForm.tsx';

/** Takes a character's file or a backup. Either button takes both, so that picking the wrong one costs nothing. */
function FileButton({ builder, label }: { builder: BuilderState; label: string }): JSX.Element {
  async function take(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const files = await import('./Backups.tsx').catch(() => undefined);
    if (files) await files.importFile(builder, file);
    else builder.problem = NOT_LOADED;
    input.value = '';
    builder.onChange();
  }
  return (
    <label class="button import">
      {label}
      <input type="file" accept=".json,application/json" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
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
      <div role="status">
        {blocked && <p class="over">{blocked}</p>}
        {builder.notice && <p>{builder.notice}</p>}
      </div>
      {count > 0 && <CharacterList builder={builder} blocked={blocked !== ''} />}
    </>
  );
}

const AwardOffer = lazy(async () => (await import('../awards/AwardOffer.tsx')).AwardOffer);

/** The builder's first screen: the ways to start a character, and the list of saved ones. */
export function Home({ builder, ready }: { builder: BuilderState; ready: boolean }): JSX.Element {
  const start = (): void => builder.start(blankCharacter(builder.data.book), 'race');
  const { award } = builder;
  if (award) return <AwardOffer key={award} builder={builder} fragment={award} />;
  return (
    <>
      <p class="lead">Roll or type each die, make your choices, and the sheet does the sums.</p>
      <p class="actions">
        <Button label="New character" class="button primary" onClick={start} />
        <a class="button" href={url('/guide/rules/first-game/#make-a-first-character')}>
          Ready-made
        </a>
        <BuilderLink builder={builder} to="?example=argrass" class="button">
          The book’s example
        </BuilderLink>
        <FileButton builder={builder} label="Import a file" />
        <FileButton builder={builder} label="Restore a backup" />
      </p>
      {ready && <SavedCharacters builder={builder} />}
      <RandomForm builder={builder} />
    </>
  );
}
