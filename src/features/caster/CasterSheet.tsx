import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { activeCasterId, casterName, MOST_MANA } from '../../calculators/mana/saved-caster.ts';
import { copyText } from '../../lib/clipboard.ts';
import { saveFile } from '../../lib/files.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { counted } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { type Caster, rested, withMaximum } from '../../rules/supplement/caster.ts';
import { daysToRecover } from '../../rules/supplement/mana.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Whole } from '../../ui/kit/controlled.tsx';
import { Field } from '../../ui/kit/Fields.tsx';
import { Answer, Output } from '../../ui/kit/Results.tsx';
import { type Change, type Draft, edit } from '../saved-characters/storage/draft.ts';
import { STORE_LIMITS } from '../saved-characters/storage/format.ts';
import { type Direction, undoneOrRedone } from '../saved-characters/storage/history.ts';
import { shareFragment } from '../saved-characters/storage/share-link.ts';
import type { Attempt, SheetSpell } from './Casters.tsx';
import { casterChanges, FIGURES, summaryOf } from './describe.ts';
import { readCaster, writeCaster } from './format.ts';
import { cardsUrl } from './known.ts';
import { Spells } from './Spells.tsx';
import { activateCaster, announced, CASTERS, changeCaster, step } from './store.ts';

interface Props {
  draft: Draft<Caster>;
  attempt: Attempt;
}

type SheetProps = Props & { spells: SheetSpell[] };

/** What Undo would take back. */
function lastChange({ history, character }: Draft<Caster>): string | undefined {
  const last = history.undo.at(-1);
  return last && (last.name ?? casterChanges(readCaster(undoneOrRedone(history, 'undo').text), character).join('; '));
}

/** The fields for all that the planner does not set. The keys typed in one field make one step of the history. */
function Figures({ draft, attempt }: Props): JSX.Element {
  const { character: caster } = draft;
  const typing = useRef<{ field: { name: string }; draft: Draft<Caster> }>();
  function set(name: string, change: Change<Caster>): void {
    const last = typing.current;
    const { field, draft: from } =
      last?.field.name === name && last.draft.stored === draft.stored ? last : { field: { name }, draft };
    attempt(() => {
      typing.current = { field, draft: announced(edit(CASTERS, from, change, field)) };
    });
  }
  const read = readQuery({ name: caster.name });
  read.text('name', { label: 'Name', maxLength: STORE_LIMITS.line });
  const whole = (key: 'mana' | 'maximum' | 'control'): JSX.Element => (
    <Whole
      name={key}
      spec={{ label: FIGURES[key], min: 0, max: MOST_MANA, default: null, step: 1 }}
      value={caster[key]}
      onChange={(value) =>
        value !== null && set(key, (old) => (key === 'maximum' ? withMaximum(old, value) : { ...old, [key]: value }))
      }
    />
  );
  return (
    <div class="fields" onFocusOut={() => Object.assign(typing, { current: undefined })}>
      <Field of={read.fields.get('name')} wide onChange={(name) => set('name', (old) => ({ ...old, name }))} />
      {whole('mana')}
      {whole('maximum')}
      {whole('control')}
    </div>
  );
}

function Sharing({ draft: { id, character: caster, stored }, spells, attempt }: SheetProps): JSX.Element {
  const known = spells.filter((spell) => Object.hasOwn(caster.spells, spell.id)).map((spell) => spell.id);
  const [shared, setShared] = useState<{ stored: string | null; link: string; isCopied: boolean }>();
  const read = readQuery({ active: activeCasterId() === id ? '1' : '0' });
  const isActive = read.flag('active', { label: 'Fill in the calculators' });
  async function share(): Promise<void> {
    const link = shareFragment(writeCaster(caster)).then((fragment) => location.origin + location.pathname + fragment);
    const isCopied = await copyText(link);
    setShared({ stored, link: await link, isCopied });
  }
  return (
    <details>
      <summary>Share, print or switch {isActive ? 'off' : 'on'}</summary>
      <p class="actions">
        <Button label="Export" data-once onClick={() => saveFile(casterName(caster), `${writeCaster(caster, 2)}\n`)} />
        <Button label="Share" data-once onClick={() => attempt(share)} />
        {known.length > 0 && (
          <a class="button" href={cardsUrl(known)}>
            Print cards
          </a>
        )}
      </p>
      <div role="status">
        {shared?.stored === stored && (
          <label class="field">
            {shared.isCopied ? 'The link is copied.' : 'Copy this link.'} It holds the whole caster.
            <input readOnly name="link" value={shared.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
      </div>
      <Field of={read.fields.get('active')} onChange={() => attempt(() => activateCaster(isActive ? undefined : id))} />
    </details>
  );
}

/** One saved caster: the pool of mana, rest, the spells and the history. */
export function CasterSheet(props: SheetProps): JSX.Element {
  const { draft, spells, attempt } = props;
  const { id, character: caster, history } = draft;
  const gain = rested(caster).mana - caster.mana;
  const days = daysToRecover(caster.maximum - caster.mana).value;
  const own = `?caster=${encodeURIComponent(id)}`;
  const pool = { outputs: { mana: `${caster.mana}`, maximum: `${caster.maximum}` } };
  const rest = (): unknown => changeCaster(id, rested, `Rested a day, and regained ${gain} mana`);
  const move = (label: string, direction: Direction): JSX.Element | false =>
    history[direction].length > 0 && (
      <Button label={label} class="quiet" onClick={() => attempt(() => step(id, direction))} />
    );
  return (
    <>
      <h2>{casterName(caster)}</h2>
      <p>{summaryOf(caster)}</p>
      <section class="calculator" aria-label="Mana and spells">
        <Answer
          note={gain > 0 && `Full after ${counted(days, 'day')} of good rest.`}
          action={gain > 0 && <Button label={`Rest a day: +${gain}`} class="roll" onClick={() => attempt(rest)} />}
        >
          <Output of={pool} name="mana" /> of <Output of={pool} name="maximum" /> mana
        </Answer>
        {history.undo.length + history.redo.length > 0 && (
          <p class="character-note">
            <span>{lastChange(draft)}</span> {move('Undo', 'undo')} {move('Redo', 'redo')}
          </p>
        )}
        <Spells caster={caster} spells={spells} suffix={`${activeCasterId() === id ? '' : own}#cast-it`} />
        <details>
          <summary>Change spells, mana or name</summary>
          <a class="button" href={url(`/tools/spell-learning/${own}#planner`)}>
            Change spheres and spells
          </a>
          <Figures {...props} />
        </details>
        <Sharing {...props} />
      </section>
    </>
  );
}
