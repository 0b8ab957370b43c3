import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { nameOf } from '../../calculators/character/model.ts';
import type { PowerData } from '../../calculators/character/powers.ts';
import { STAGES } from '../../rules/character/context.ts';
import { withStartingMoneyAdjusted } from '../../rules/character/record.ts';
import { livelihoodOf, sheetOf } from '../../rules/character/sheet.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { lazy } from '../../ui/kit/lazy.tsx';
import type { Draft } from '../saved-characters/storage/draft.ts';
import type { Direction, History } from '../saved-characters/storage/history.ts';
import type { BuilderState } from './builder-state.ts';
import { PreviewNote } from './home/RandomForm.tsx';
import { useSavedScroll } from './keep-place.ts';
import { AbsentNote } from './parts/AbsentNote.tsx';
import { BuilderLink, type Edit } from './parts/controls.tsx';
import { CharacterActions } from './sheet/CharacterActions.tsx';
import { PlaySheet } from './sheet/PlaySheet.tsx';
import { MasteryTitles } from './sheet/record-tabs.tsx';
import { FinishNote } from './steps/Finish.tsx';

const ChangeList = lazy(async () => (await import('./ChangeList.tsx')).ChangeList, {
  message: 'The list did not load.',
});
const StorageNotice = lazy(async () => (await import('./home/Backups.tsx')).StorageNotice, {
  message: 'Saved, but this browser may clear its storage. Export a file to be safe.',
});

/** Undo, Redo and the last changes. It stays at the foot of the screen. */
function HistoryBar({ builder, history }: { builder: BuilderState; history: History }): JSX.Element {
  // A button that is `disabled` would drop the keyboard's focus at the last step.
  const button = (direction: Direction, label: string): JSX.Element => (
    <Button
      label={label}
      class="button"
      aria-disabled={history[direction].length === 0}
      onClick={() => builder.undoOrRedo(direction)}
    />
  );
  return (
    <section class="history" aria-label="Changes">
      {button('undo', 'Undo')}
      <div>
        {history.undo.length + history.redo.length > 0 ? (
          <ChangeList builder={builder} history={history} />
        ) : (
          <small>No changes yet</small>
        )}
      </div>
      {button('redo', 'Redo')}
    </section>
  );
}

/** The steps, with the shop and the armour suggestion, load when one is opened. The list and the sheet need none. */
export const StepView = lazy(async () => (await import('./steps/StepView.tsx')).StepView, {
  placeholder: (
    <p class="loading" role="status">
      Loading…
    </p>
  ),
});

interface Props {
  builder: BuilderState;
  draft: Draft;
  powers: PowerData;
}

/** Shows the open character: either a step of building it, or its sheet. */
export function CharacterView({ builder, draft, powers }: Props): JSX.Element {
  const { book } = builder.data;
  const { character } = draft;
  const sheet = useMemo(() => sheetOf(book, character), [book, character]);
  const edit: Edit = (change, name) =>
    builder.change(
      (latest) => {
        const before = latest === character ? sheet : sheetOf(book, latest);
        return withStartingMoneyAdjusted(before, change(latest, before));
      },
      builder.draft,
      name,
    );
  const stage = STAGES.find((each) => each === builder.step);
  const mode = stage === 'improve' ? stage : stage ? 'race' : 'sheet';

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [stage]);
  useSavedScroll(stage);

  // A character is not made active while it is being built, or the calculators would be filled with blanks.
  const isInPlay = !stage && draft.stored !== null;
  useEffect(() => {
    if (isInPlay) builder.activateIfFirst(draft.id);
  }, [isInPlay]);

  // On the sheet the links share a line with the name, which leaves the screen to the character.
  const modes = { race: 'Build', ...(stage && { sheet: 'Sheet' }), improve: 'Improve' };

  return (
    <>
      <header class={stage ? 'who' : 'who in-play'}>
        <h2 ref={heading} tabIndex={-1}>
          {nameOf(character)} <small>{[sheet.ancestry.name, livelihoodOf(sheet)?.name.toLowerCase()].join(' ')}</small>
        </h2>
        <nav class="tabs" aria-label="Character">
          <BuilderLink builder={builder} to="">
            All
          </BuilderLink>
          {Object.entries(modes).map(([step, label]) => (
            <BuilderLink key={step} builder={builder} to={builder.addressOf(step)} current={step === mode}>
              {label}
            </BuilderLink>
          ))}
        </nav>
      </header>
      {builder.isPreview && <PreviewNote builder={builder} />}
      {character.absent && <AbsentNote ids={character.absent.ids} edit={edit} />}
      {builder.mayBeCleared && <StorageNotice builder={builder} />}
      {stage ? (
        <StepView key={stage} builder={builder} stage={stage} sheet={sheet} edit={edit} />
      ) : (
        <>
          <FinishNote builder={builder} character={character} />
          <PlaySheet builder={builder} sheet={sheet} edit={edit} powers={powers} />
          <CharacterActions builder={builder} draft={draft} />
        </>
      )}
      {stage === 'improve' && <MasteryTitles sheet={sheet} />}
      {!builder.isPreview && <HistoryBar builder={builder} history={draft.history} />}
    </>
  );
}
