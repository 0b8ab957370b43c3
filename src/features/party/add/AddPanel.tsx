import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { nameOf, SEED } from '../../../calculators/character/model.ts';
import { optionsOf } from '../../../lib/query/fields.ts';
import { without } from '../../../lib/query/store.ts';
import { counted } from '../../../lib/text.ts';
import { EXPERIENCE_NOTE, EXPERIENCES, type Experience } from '../../../rules/party/opponents.ts';
import { Inputs } from '../../../ui/kit/Inputs.tsx';
import { listSaved, newId, type SavedCharacter } from '../../saved-characters/storage/characters.ts';
import { Fold, Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import type { Member } from '../storage/schema.ts';
import { adding, addingCopies, OPPONENTS, opponentsFor, PLAYERS, readCount, readPlace } from './arrivals.ts';
import { KeptCreatures, NewCreature } from './CreatureForm.tsx';
import { knownCreatures } from './creatures.ts';
import { SentCharacters } from './SentCharacters.tsx';

/** The seeds that are picked for the gamemaster are short, so that they are easy to note. */
const PICKED_SEEDS = 10_000;

/** The characters that are saved in this browser and not yet on the page. With none, it shows nothing. */
function SavedCharacters({ state, ready }: StateProps & { ready: boolean }): JSX.Element | null {
  const read = useInputs();
  const known = useRef<SavedCharacter[]>([]);
  if (ready && !state.isBlocked) known.current = listSaved(state.store, 'character', known.current);
  const absent = known.current
    .filter((saved) => 'character' in saved)
    .filter(({ id }) => !state.rows.some(({ savedId }) => savedId === id));
  const ids = absent.map(({ id }) => id);
  const chosen = absent.filter(({ id, character }) => read.flag(id, { label: nameOf(character) }));
  const { group } = readPlace(read, state, PLAYERS);
  function add(): void {
    const members = chosen.map(
      ({ id, character: { identity } }): Member => ({
        kind: 'saved',
        id: newId(),
        group,
        character: id,
        identity: identity ?? id,
      }),
    );
    const names = chosen.map(({ character }) => nameOf(character));
    if (state.act(() => adding(state, members, names))) read.change(without(ids));
  }
  if (absent.length === 0) return null;
  return (
    <Fold set="add" title="Saved characters">
      <Form label="Saved characters" onSubmit={add}>
        <p class="why">Their wounds and conditions here are those on their sheets.</p>
        <Inputs of={read} keys={ids} more={[['group']]} label="Group" />
        <Submit
          label={`Add ${chosen.length > 0 ? counted(chosen.length, 'character') : 'characters'}`}
          of={read}
          disabled={chosen.length === 0}
        />
      </Form>
    </Fold>
  );
}

function Opponents({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const options = optionsOf(state.book.livelihoods);
  const livelihood = read.choice('livelihood', { label: 'Livelihood', options, default: 'warrior' });
  const count = readCount(read);
  const experience = read.choice('experience', { label: 'Experience', options: optionsOf(EXPERIENCES) }) as Experience;
  const place = readPlace(read, state, OPPONENTS);
  const typedSeed = read.whole('seed', { ...SEED, hint: 'To get the same ones again.', default: null });
  const [isMaking, setMaking] = useState(false);
  function add(): void {
    const seed = typedSeed ?? Math.floor(Math.random() * PICKED_SEEDS);
    setMaking(true);
    opponentsFor(state, [{ livelihood, count, experience }], seed)
      .then((made) => state.act(() => addingCopies(state, made, place, ` (${experience}, seed ${seed})`)), state.report)
      .finally(() => setMaking(false));
  }
  return (
    <Form label="Opponents" onSubmit={() => isMaking || add()}>
      <Inputs
        of={read}
        keys={['livelihood', 'number', 'experience']}
        more={[['group', 'waiting', 'seed']]}
        label="Group and seed"
      />
      <Submit label={isMaking ? 'Making them…' : `Add ${counted(count, 'opponent')}`} of={read} />
      {experience !== EXPERIENCES[0].id && <p class="why">{EXPERIENCE_NOTE}</p>}
    </Form>
  );
}

/** The ways to add combatants. */
export function AddPanel({ state, ready }: StateProps & { ready: boolean }): JSX.Element {
  return (
    <div class="calculator folds">
      <SavedCharacters state={state} ready={ready} />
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
