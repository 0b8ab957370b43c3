import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nameOf } from '../../../calculators/character/model.ts';
import { messageOf } from '../../../lib/user-error.ts';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Choice } from '../../../ui/kit/controlled.tsx';
import { activeCharacter } from '../../saved-characters/active/snapshot.ts';
import { type Award, describeAward, hasAccepted, withAccepted } from '../../saved-characters/awards/award.ts';
import { readAward } from '../../saved-characters/awards/award-link.ts';
import { listSaved, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { editSaved } from '../../saved-characters/storage/draft.ts';
import { INSTALLED_COPY_NOTE } from '../../saved-characters/storage/share-link.ts';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink } from '../parts/controls.tsx';

interface Props {
  builder: BuilderState;
  award: Award;
}

type Readable = SavedCharacter & { character: Character };

/** Saves the award as one change. It starts from what is stored at that moment, so another tab's acceptance counts. */
function accept({ builder, award }: Props, id: string): void {
  builder.problem = '';
  builder.attempt('The award was not accepted.', () =>
    editSaved(builder.store, id, (latest) => withAccepted(builder.data.book, latest, award)),
  );
  builder.refreshActive();
}

/** The saved characters that can be opened, or the reason why storage cannot be read. */
function useCharacters({ store }: BuilderState): Readable[] | string {
  const last = useRef<SavedCharacter[]>([]);
  try {
    last.current = listSaved(store, 'character', last.current);
    return last.current.filter((saved) => 'character' in saved);
  } catch (error) {
    return messageOf(error);
  }
}

function Acceptance({ builder, award, characters }: Props & { characters: Readable[] }): JSX.Element {
  const [chosenId, setChosenId] = useState<string>();
  // One who has it already comes first, so that opening the link again does not offer it to the next character.
  const chosen =
    characters.find(({ id }) => id === chosenId) ??
    characters.find(({ character }) => hasAccepted(character, award)) ??
    characters.find(({ id }) => id === activeCharacter()?.id) ??
    characters[0];
  if (!chosen) {
    return (
      <>
        {' '}
        <p class="aside">
          This browser has no character to take it. Open the link in the browser that has yours, or make or import one
          and open the link again.
        </p>
        <p class="aside">{INSTALLED_COPY_NOTE}</p>
        <div class="actions">
          <Copy label="Copy the link" state={location.href} text={async () => location.href} />
        </div>
      </>
    );
  }
  const name = nameOf(chosen.character);
  const isTaken = hasAccepted(chosen.character, award);
  const options = characters.map(({ id, character }) => ({
    value: id,
    label: nameOf(character) + (hasAccepted(character, award) ? ' (accepted)' : ''),
  }));
  function onAccept(id: string): void {
    setChosenId(id);
    accept({ builder, award }, id);
  }
  return (
    <>
      {characters.length > 1 && (
        <div class="fields">
          <Choice
            wide
            name="taker"
            spec={{ label: 'Who takes it', options }}
            value={chosen.id}
            onChange={setChosenId}
          />
        </div>
      )}
      <p class="actions">
        <Button
          label={isTaken ? 'Accepted' : `Accept for ${name}`}
          class={isTaken ? undefined : 'primary'}
          aria-disabled={isTaken}
          onClick={() => isTaken || onAccept(chosen.id)}
        />
      </p>
      <p class="aside" role="status">
        {isTaken ? (
          <>
            {name} has this award, and cannot take it again.{' '}
            <BuilderLink builder={builder} to={`?character=${chosen.id}`}>
              Open the sheet
            </BuilderLink>{' '}
            to use it or to undo it.
          </>
        ) : (
          'Nothing changes until you accept.'
        )}
      </p>
    </>
  );
}

/** Shows the award in a link's fragment, and lets the player accept it for one of their characters. */
export function AwardOffer({ builder, fragment }: { builder: BuilderState; fragment: string }): JSX.Element | null {
  const [award, setAward] = useState<Award | string>();
  useLayoutEffect(() => void readAward(fragment).catch(messageOf).then(setAward), [fragment]);
  const characters = useCharacters(builder);
  if (award === undefined) return null;
  return (
    <>
      {typeof award === 'string' ? (
        <p class="over" role="alert">
          That award cannot be opened. {award}
        </p>
      ) : (
        <section class="calculator step" aria-labelledby="award-title">
          <header>
            <h2 id="award-title">An award</h2>
          </header>
          {award.note && <p class="aside">{award.note}</p>}
          <ul>
            {describeAward(award, builder.data.book.shop.coins).map((line, index) => (
              <li key={index}>
                <b>{line}</b>
              </li>
            ))}
          </ul>
          {typeof characters === 'string' ? (
            <p class="aside invalid">{characters}</p>
          ) : (
            <Acceptance builder={builder} award={award} characters={characters} />
          )}
        </section>
      )}
      <p class="actions">
        <BuilderLink builder={builder} to="" class="button">
          All characters
        </BuilderLink>
      </p>
    </>
  );
}
