import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ANY, SEED } from '../../../calculators/character/model.ts';
import { formatQuery } from '../../../lib/query/reader.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import type { BuilderState } from '../builder-state.ts';
import { optionsAbout, Picker } from '../steps/Picker.tsx';

export const ANY_OPTION = { value: ANY, label: 'Any' };

/** New seeds are below this, so that they are short enough to read out at the table. */
const SEED_LIMIT = 1_000_000;

function randomAddress(livelihood: string, race = ANY, seed: number | null = null): string {
  const chosen = String(seed ?? Math.floor(Math.random() * SEED_LIMIT));
  return formatQuery({ random: livelihood, ...(race !== ANY && { race }), seed: chosen });
}

export function RandomForm({ builder }: { builder: BuilderState }): JSX.Element {
  const { livelihoods, races } = builder.data.book;
  const [livelihood, setLivelihood] = useState(ANY);
  const [race, setRace] = useState(ANY);
  const [seed, setSeed] = useState<number | null>(null);
  return (
    <details class="calculator plain step random-form">
      <summary>A random character, for the gamemaster</summary>
      <div class="fields">
        <Picker
          name="random"
          label="Livelihood"
          options={[ANY_OPTION, ...optionsAbout('livelihoods', livelihoods)]}
          value={livelihood}
          onChange={setLivelihood}
        />
        <Picker
          name="race"
          label="Race"
          options={[ANY_OPTION, ...optionsAbout('races', races)]}
          value={race}
          onChange={setRace}
        />
        <Whole name="seed" spec={{ ...SEED, default: null }} value={seed} onChange={setSeed} />
      </div>
      <p class="actions">
        <Button label="Random character" onClick={() => builder.navigate(randomAddress(livelihood, race, seed))} />
      </p>
    </details>
  );
}

/** Says that a character from a link is not saved. */
export function PreviewNote({ builder }: { builder: BuilderState }): JSX.Element {
  const { random, race, seed } = Object.fromEntries(new URLSearchParams(location.search));
  return (
    <p class="foot-notice">
      <span>{random && `Seed ${seed ?? 0}. `}Not saved yet.</span>
      {random && (
        <Button
          label="Another"
          data-once
          class="button quiet"
          onClick={() => builder.navigate(randomAddress(random, race))}
        />
      )}
      <Button label="Keep" class="button primary" onClick={() => builder.change((character) => character)} />
    </p>
  );
}
