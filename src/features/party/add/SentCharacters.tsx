import { Fragment, type JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { nameOf } from '../../../calculators/character/model.ts';
import { faultsOf } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import type { Character } from '../../../rules/character/character.ts';
import { harmOf } from '../../../rules/party/combatant.ts';
import { listed } from '../../../rules/working.ts';
import { Button, FileButton } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { writeCharacter } from '../../saved-characters/storage/file.ts';
import type { Action } from '../changes.ts';
import { Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import {
  addingAnother,
  addingCopies,
  fileSource,
  linksIn,
  PLAYERS,
  readPlace,
  readSources,
  rowsLike,
  type Source,
  sortArrivals,
  updating,
} from './arrivals.ts';

interface OfferProps extends StateProps {
  character: Character;
  group: string;
  onDone: () => void;
}

/** Asks what to do with a character who looks like one in the party. */
function Offer({ state, character, group, onDone }: OfferProps): JSX.Element {
  const rows = rowsLike(state.rows, character);
  const twin = rows.find(({ sheet }) => sheet && writeCharacter(sheet.character) === writeCharacter(character));
  const button = (label: string, plan: () => Action, isPrimary = false): JSX.Element => (
    <Button label={label} class={isPrimary ? 'primary' : ''} data-once onClick={() => state.act(plan) && onDone()} />
  );
  function update(row: PartyRow): JSX.Element {
    const isHarmAlike = JSON.stringify(harmOf(character)) === JSON.stringify(row.harm);
    const plan = (keepsHarm: boolean) => (): Action => updating(state, idOf(row), character, keepsHarm);
    return (
      <Fragment key={idOf(row)}>
        <p>
          This looks like another version of <b>{row.name}</b>
          {nameOf(character) !== row.name && `, named ${nameOf(character)}`}.
          {!isHarmAlike && ' Its points and conditions differ from the row’s.'}
          {row.savedId && ' The character saved in this browser will stay as it is.'}
        </p>
        <p class="actions">
          {button('Update the row', plan(false), rows.length === 1)}
          {!isHarmAlike && button('Update, and keep the row’s points', plan(true))}
        </p>
      </Fragment>
    );
  }
  return (
    <div class="offer">
      {twin ? <p>Already here, with no change: {twin.name}.</p> : rows.map(update)}
      {rows.length === 0 && <p>{nameOf(character)} has not been added.</p>}
      <p class="actions">
        {button('Add as another person', () => addingAnother(state, character, group))}
        <Button label="Ignore" data-once onClick={onDone} />
      </p>
    </div>
  );
}

/** Takes the links and files that players have sent, any number at once. */
export function SentCharacters({ state }: StateProps): JSX.Element {
  const id = useId();
  const read = useInputs();
  const { group } = readPlace(read, state, PLAYERS);
  const [pasted, setPasted] = useState('');
  const [report, setReport] = useState<{ said: string; faults: string[] }>();
  const [offered, setOffered] = useState<Character[]>([]);
  const links = linksIn(pasted);

  /** Resolves to whether every source was used. */
  async function take(sources: Source[]): Promise<boolean> {
    const [characters, faults] = await readSources(state.store, sources);
    state.reload();
    const { fresh, doubtful } = sortArrivals(state.rows, characters);
    const isAdded = fresh.length > 0 && state.act(() => addingCopies(state, fresh, { group }));
    setReport({ said: isAdded ? `Added ${listed(fresh.map(nameOf))}.` : '', faults });
    const texts = doubtful.map((character) => writeCharacter(character));
    setOffered((old) => [...old.filter((character) => !texts.includes(writeCharacter(character))), ...doubtful]);
    return faults.length === 0 && (isAdded || fresh.length === 0);
  }

  return (
    <Form label="Players’ links and files" onSubmit={async () => (await take(links)) && setPasted('')}>
      <div class="field">
        <label for={id}>Paste links, or a stretch of chat that has them</label>
        <textarea id={id} rows={3} value={pasted} onInput={({ currentTarget }) => setPasted(currentTarget.value)} />
        <small class="field-note" aria-live="polite">
          {pasted.trim() && links.length === 0
            ? 'This has no character’s link. A player gets one with Share, on their sheet.'
            : ''}
        </small>
      </div>
      <Fields of={read} folded="Group" />
      <Submit
        label={`Add ${links.length > 0 ? counted(links.length, 'link') : 'links'}`}
        of={read}
        disabled={links.length === 0}
      >
        <FileButton
          label="Choose files"
          multiple
          disabled={faultsOf(read).length > 0}
          onFiles={(files) => take(files.map(fileSource))}
        />
      </Submit>
      <div role="status">
        {report?.said && <p class="aside">{report.said}</p>}
        {report?.faults.map((fault) => (
          <p key={fault} class="aside invalid">
            {fault}
          </p>
        ))}
        {offered.map((character, at) => (
          <Offer
            key={at}
            state={state}
            character={character}
            group={group}
            onDone={() => setOffered((old) => old.filter((each) => each !== character))}
          />
        ))}
      </div>
    </Form>
  );
}
