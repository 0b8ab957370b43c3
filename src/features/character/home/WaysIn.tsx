import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ANY } from '../../../calculators/character/model.ts';
import { blankCharacter } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import type { BuilderState } from '../builder-state.ts';
import { BuilderLink } from '../parts/controls.tsx';
import { FinishButton } from '../steps/Finish.tsx';
import { optionsAbout, Picker } from '../steps/Picker.tsx';
import { ANY_OPTION } from './RandomForm.tsx';

/** The slug of the handbook's own example, which is there to check sums against and is not ready to play. */
export const BOOK_EXAMPLE = 'argrass';

/** The three ways to a character, quickest first. */
export function WaysIn({ builder }: { builder: BuilderState }): JSX.Element {
  const { book, examples } = builder.data;
  const [livelihood, setLivelihood] = useState(ANY);
  const readyMade = Object.entries(examples).filter(([slug]) => slug !== BOOK_EXAMPLE);
  return (
    <div class="calculator plain ways-in">
      <section>
        <h2>Ready-made</h2>
        <p>Pick one, and play at once.</p>
        <div class="ready-made">
          {readyMade.map(([slug, example]) => (
            <BuilderLink key={slug} builder={builder} to={`?example=${slug}`} class="button">
              <b>{example.name}</b> <small>{example.livelihood}</small>
            </BuilderLink>
          ))}
        </div>
      </section>
      <section>
        <h2>Made for you</h2>
        <p>The builder rolls, chooses and says why.</p>
        <div>
          <Picker
            name="play-as"
            label="Play as"
            hideLabel
            options={[{ ...ANY_OPTION, label: 'Any livelihood' }, ...optionsAbout('livelihoods', book.livelihoods)]}
            value={livelihood}
            onChange={setLivelihood}
          />
          <FinishButton builder={builder} startAs={livelihood} />
        </div>
      </section>
      <section>
        <h2>Step by step</h2>
        <p>Roll and choose, and the sheet does the sums.</p>
        <Button label="New character" class="primary" onClick={() => builder.start(blankCharacter(book), 'race')} />
      </section>
    </div>
  );
}
