import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { nameOf } from '../../calculators/character/model.ts';
import { STAGES } from '../../rules/character/context.ts';
import { withStartingMoneyAdjusted } from '../../rules/character/record.ts';
import { livelihoodOf, sheetOf } from '../../rules/character/sheet.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { lazy } from '../../ui/kit/lazy.tsx';
import type { Draft } from '../saved-characters/storage/draft.ts';
import type { Direction, History } from '../saved-characters/storage/history.ts';
import type { BuilderState } from './builder-state.ts';
import { PreviewNote } from './home/RandomForm.tsx';
import { savedPlace, useSavedScroll } from './keep-place.ts';
import { AbsentNote } from './parts/AbsentNote.tsx';
import { type Edit, ViewLinks } from './parts/controls.tsx';
import { preloadPages } from './sheet/Pages.tsx';
import { PlaySheet } from './sheet/PlaySheet.tsx';
import { FinishNote } from './steps/Finish.tsx';

const ChangeList = lazy(async () => (await import('./ChangeList.tsx')).ChangeList, {
  message: 'The list did not load.',
});
const CharacterActions = lazy(async () => (await import('./sheet/CharacterActions.tsx')).CharacterActions);
const StorageNotice = lazy(async () => (await import('./home/Backups.tsx')).StorageNotice, {
  message: 'Saved, but this browser may clear its storage. Export a file to be safe.',
});

/** Fetches what must be there before the first view is drawn: a step, or all that a return to a saved place may show. */
export async function preloadView(): Promise<void> {
  const step = new URLSearchParams(location.search).get('step');
  const { sheet, scroll } = savedPlace();
  if (STAGES.some((stage) => stage === step)) await StepView.preload();
  else if (sheet || scroll) await Promise.all([preloadPages(), CharacterActions.preload()]);
}

/** Undo, Redo and the last changes, once there are any. It stays at the foot of the screen. */
function HistoryBar({ builder, history }: { builder: BuilderState; history: History }): JSX.Element | null {
  if (history.undo.length + history.redo.length === 0) return null;
  // A button that is `disabled` would drop the keyboard's focus at the last step.
  const button = (direction: Direction, label: string): JSX.Element => (
    <Button
      label={label}
      class="button quiet"
      aria-disabled={history[direction].length === 0}
      onClick={() => builder.undoOrRedo(direction)}
    />
  );
  return (
    <section class="history" aria-label="Changes">
      {button('undo', 'Undo')}
      <div>
        <ChangeList builder={builder} history={history} />
      </div>
      {button('redo', 'Redo')}
    </section>
  );
}

/** The steps, with the shop and the armour suggestion, load when one is opened. The list and the sheet need none. */
const StepView = lazy(async () => (await import('./steps/StepView.tsx')).StepView, {
  placeholder: (
    <p class="loading" role="status">
      Loading…
    </p>
  ),
});

/** Shows the open character: either a step of building it, or its sheet. */
export function CharacterView({ builder, draft }: { builder: BuilderState; draft: Draft }): JSX.Element {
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

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [stage]);
  useSavedScroll(stage);

  // A character is not made active while it is being built, or the calculators would be filled with blanks.
  const isInPlay = !stage && draft.stored !== null;
  useEffect(() => {
    if (isInPlay) builder.activateIfFirst(draft.id);
  }, [isInPlay]);

  return (
    <>
      <header class="who">
        <h2 ref={heading} tabIndex={-1}>
          {nameOf(character)} <small>{[sheet.ancestry.name, livelihoodOf(sheet)?.name.toLowerCase()].join(' ')}</small>
        </h2>
        <nav aria-label="Character">
          <ViewLinks builder={builder} views={stage ? ['Sheet'] : ['Build', 'Improve']} />
        </nav>
      </header>
      {character.absent && <AbsentNote ids={character.absent.ids} edit={edit} />}
      {stage ? (
        <StepView key={stage} builder={builder} stage={stage} sheet={sheet} edit={edit} />
      ) : (
        <>
          <FinishNote builder={builder} />
          <PlaySheet builder={builder} sheet={sheet} edit={edit} />
          <CharacterActions builder={builder} draft={draft} />
        </>
      )}
      {builder.mayBeCleared && <StorageNotice builder={builder} />}
      {builder.isPreview ? <PreviewNote builder={builder} /> : <HistoryBar builder={builder} history={draft.history} />}
    </>
  );
}
