import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../lib/text.ts';
import type { Subject } from '../../../rules/character/checks.ts';
import { openViolations } from '../../../rules/character/sheet.ts';
import { lazy } from '../../../ui/kit/lazy.tsx';
import { readUnpaid } from '../../../ui/kit/turn/unpaid.ts';
import { NOT_LOADED } from '../../../ui/kit/use-later.tsx';
import { panelName, savedPlace, savePlace } from '../keep-place.ts';
import { BuilderLink, type BuilderProps } from '../parts/controls.tsx';
import { BrokenRules } from '../parts/details.tsx';
import { FinishButton } from '../steps/Finish.tsx';
import { Pages, preloadPages } from './Pages.tsx';
import type { TabProps } from './rows.tsx';
import { Trackers } from './Trackers.tsx';
import { useRows } from './use-rows.ts';

const TurnPanel = lazy(async () => (await import('../turn/TurnPanel.tsx')).TurnPanel);

/** Fetched once the sheet is on screen, since a browser's own Print command cannot wait for a script. */
export const PrintedSheets = lazy(async () => (await import('../print/PrintedSheets.tsx')).PrintedSheets);

/** What is still to do, and the rules that are broken. */
function UnfinishedNotice({ builder, ...editing }: BuilderProps): JSX.Element | null {
  const { todo, violations: flags } = editing.sheet;
  const broken = openViolations(editing.sheet).length;
  const counts = [
    broken > 0 && `${counted(broken, 'rule')} broken`,
    todo.length > 0 && `${counted(todo.length, 'thing')} left to do`,
    flags.length > broken && `${counted(flags.length - broken, 'exception')} allowed`,
  ].filter(Boolean);
  if (counts.length === 0) return null;
  return (
    <details class="calculator plain unfinished">
      <summary class={broken > 0 ? 'over' : undefined}>{counts.join(', ')}</summary>
      <BrokenRules {...editing} flags={flags} />
      <ul>
        {todo.map(({ stage, text }) => (
          <li key={text}>
            <BuilderLink builder={builder} to={builder.addressOf(stage)}>
              {text}
            </BuilderLink>
          </li>
        ))}
      </ul>
      <p class="actions">{todo.length > 0 && <FinishButton builder={builder} class="primary" />}</p>
    </details>
  );
}

/** The panel that a reload closed on an unpaid roll. Each `tap` on a row opens a panel afresh, and this has had none. */
function resumedTurn(): { subject: Subject; tap: number } | undefined {
  const { row } = savedPlace();
  return row && readUnpaid(panelName(row)).roll && { subject: row, tap: 0 };
}

/** The sheet on a screen: the pools, the pages, and the panel for the row that was tapped. */
export function PlaySheet({ builder, ...editing }: BuilderProps): JSX.Element {
  const { sheet } = editing;
  const [turn, setTurn] = useState(resumedTurn);
  const { checks, notes, state } = useRows(sheet);
  // The first roll and the other tabs should neither wait for the network nor need it, but the rows come first.
  useEffect(() => {
    if (state !== 'loading') Promise.all([TurnPanel.preload(), preloadPages()]);
  }, [state]);

  function onRoll({ kind, id }: Subject): void {
    savePlace({ row: { kind, id } });
    setTurn({ subject: { kind, id }, tap: (turn?.tap ?? 0) + 1 });
  }
  const props: TabProps = { ...editing, builder, checks, notes, onRoll };
  // Exceptions that the gamemaster has allowed are only a record, so they go under the sheet.
  const needsAttention = sheet.todo.length + openViolations(sheet).length > 0;
  const notice = <UnfinishedNotice builder={builder} {...editing} />;
  return (
    <>
      {needsAttention && notice}
      <Trackers {...editing} />
      {state === 'failed' && NOT_LOADED}
      <Pages {...props} />
      {!needsAttention && notice}
      {turn && (
        <TurnPanel
          key={turn.tap}
          subject={turn.subject}
          mayResume={turn.tap === 0}
          {...editing}
          onClose={() => setTurn(undefined)}
        />
      )}
      <div class="printed print-only">
        {state !== 'loading' && <PrintedSheets sheet={sheet} notes={notes} checks={checks} />}
      </div>
    </>
  );
}
