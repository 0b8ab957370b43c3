import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { nameOf, SEED } from '../../../calculators/character/model.ts';
import { optionsOf } from '../../../lib/query/fields.ts';
import { faultsOf } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { EXPERIENCE_NOTE, EXPERIENCES, MAX_OPPONENTS } from '../../../rules/party/opponents.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { listSaved, newId, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { Fold, Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import type { Member } from '../storage/schema.ts';
import { adding, addingCopies, OPPONENTS, opponentsFor, PLAYERS, readPlace } from './arrivals.ts';
import { KeptCreatures, NewCreature } from './CreatureForm.tsx';
import { knownCreatures } from './creatures.ts';
import { SentCharacters } from './SentCharacters.tsx';

/** The seeds that are picked for the gamemaster are short, so that they are easy to note. */
const PICKED_SEEDS = 10_000;

function SavedCharacters({ state, ready }: StateProps & { ready: boolean }): JSX.Element {
  const read = useInputs();
  const known = useRef<SavedCharacter[]>([]);
  if (ready && !state.isBlocked) known.current = listSaved(state.store, 'character', known.current);
  const { group } = readPlace(read, state, PLAYERS);
  const absent = known.current
    .filter((saved) => 'character' in saved)
    .filter(({ id }) => !state.rows.some(({ savedId }) => savedId === id));
  const chosen = absent.filter(({ id }) => read.has(id));
  function add(): void {
    const members = chosen.map(
      ({ id, character }): Member => ({
        kind: 'saved',
        id: newId(),
        group,
        character: id,
        identity: character.identity ?? id,
      }),
    );
    const isAdded = state.act(() =>
      adding(
        state,
        members,
        chosen.map(({ character }) => nameOf(character)),
      ),
    );
    if (isAdded) read.change(Object.fromEntries(chosen.map(({ id }) => [id, null])));
  }
  if (absent.length === 0) {
    return (
      <p class="aside">
        This browser has no {known.current.length > 0 && 'other '}saved characters. Make one in the{' '}
        <a href={url('/tools/character/')}>character builder</a>.
      </p>
    );
  }
  return (
    <Form label="Saved characters" onSubmit={add}>
      {absent.map(({ id, character }) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            checked={read.has(id)}
            onInput={({ currentTarget }) => read.change({ [id]: currentTarget.checked ? 1 : null })}
          />
          <span>{nameOf(character)}</span>
        </label>
      ))}
      <Fields of={read} />
      <Submit
        label={`Add ${chosen.length > 0 ? counted(chosen.length, 'character') : 'characters'}`}
        disabled={chosen.length === 0 || faultsOf(read).length > 0}
      />
      <p class="why">Their wounds and conditions here are those on their sheets.</p>
    </Form>
  );
}

function Opponents({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const livelihood = read.choice('livelihood', {
    label: 'Livelihood',
    options: optionsOf(state.book.livelihoods),
    default: 'warrior',
  });
  const count = read.whole('number', { label: 'How many', min: 1, max: MAX_OPPONENTS, default: 1 });
  const experience = read.choice('experience', {
    label: 'Experience',
    options: EXPERIENCES.map(({ id, name }) => ({ value: id, label: name })),
  });
  const place = readPlace(read, state, OPPONENTS);
  const typedSeed = read.whole('seed', { ...SEED, hint: 'To get the same ones again.', default: null });
  const [isMaking, setMaking] = useState(false);
  async function add(): Promise<void> {
    const seed = typedSeed ?? Math.floor(Math.random() * PICKED_SEEDS);
    const note = ` (${experience}, seed ${seed})`;
    setMaking(true);
    const made = await opponentsFor(state, [{ livelihood, count, experience }], seed).finally(() => setMaking(false));
    state.act(() => addingCopies(state, made, place, note));
  }
  return (
    <Form label="Opponents" onSubmit={() => isMaking || add()}>
      <Fields of={read} />
      <Submit
        label={isMaking ? 'Making them…' : `Add ${counted(count, 'opponent')}`}
        disabled={faultsOf(read).length > 0}
      />
      {experience !== EXPERIENCES[0].id && <p class="why">{EXPERIENCE_NOTE}</p>}
    </Form>
  );
}

/** The ways to add combatants. */
export function AddPanel({ state, ready }: StateProps & { ready: boolean }): JSX.Element {
  return (
    <div class="calculator folds">
      <Fold set="add" title="Saved characters">
        <SavedCharacters state={state} ready={ready} />
      </Fold>
      <Fold set="add" title="Players’ links and files">
        <SentCharacters state={state} />
      </Fold>
      <Fold set="add" title="Opponents" open>
        <Opponents state={state} />
      </Fold>
      {knownCreatures(state).length > 0 && (
        <Fold set="add" title="Kept creatures">
          <KeptCreatures state={state} />
        </Fold>
      )}
      <Fold key="creature" set="add" title="A creature">
        <NewCreature state={state} />
      </Fold>
    </div>
  );
}
