import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../../calculators/character/model.ts';
import { loadPowerPanels } from '../../../calculators/character/panels.ts';
import type { Query } from '../../../lib/query/fields.ts';
import { url } from '../../../lib/url.ts';
import { checkFor, type Subject } from '../../../rules/character/checks.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import type { Player } from '../../../ui/kit/turn/player.ts';
import { resumedInputs } from '../../../ui/kit/turn/unpaid.ts';
import { NOT_LOADED, useLater } from '../../../ui/kit/use-later.tsx';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { pay } from '../../saved-characters/turn/payment.ts';
import { lastSettings, Remember, rememberSettings } from '../../saved-characters/turn/settings.ts';
import { hasPlan, isBookPower, panelFor } from '../../saved-characters/turn/sheet-panels.tsx';
import { panelName } from '../keep-place.ts';
import type { EditProps } from '../parts/controls.tsx';
import { loadLeads, useLeads } from '../steps/leads.ts';
import styles from './turn-panel.css?inline';

adoptStyles(styles);

// The sheet loads this file ahead of need, so that the first roll neither waits for the network nor needs it.
Promise.allSettled([loadPowerPanels(), loadLeads(), import('../../../ui/kit/turn/Turn.tsx')]);

interface Props extends EditProps {
  subject: Subject;
  /** Starts with the unpaid roll that the tab has kept. */
  mayResume: boolean;
  onClose: () => void;
}

/** The character of an open sheet, as a panel's player. One that is not saved yet has no settings to remember. */
function usePlayer({ sheet, edit }: EditProps, savedId: string | null): Player {
  const latest = useRef({ sheet, edit });
  latest.current = { sheet, edit };
  return {
    id: 'sheet',
    name: nameOf(sheet.character),
    pay: async (charges, skill) =>
      pay(
        { edit: (change) => latest.current.edit(change), current: () => latest.current.sheet.character },
        charges,
        skill,
      ),
    remember: (entry, read) => savedId && rememberSettings(savedId, entry, read),
  };
}

/** Reports the device's request to close something, which on Android is Back. Safari lacks it, as do TypeScript's types. */
declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Gives the panel the focus, and returns it to the row when the panel closes. Escape and Android's Back close it too. */
function useDialog(onClose: () => void): JSX.HTMLAttributes<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const panel = ref.current;
    panel?.focus({ preventScroll: true });
    const watcher = typeof CloseWatcher === 'undefined' ? undefined : new CloseWatcher();
    watcher?.addEventListener('close', onClose);
    return () => {
      watcher?.destroy();
      if (panel?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  return { ref, tabIndex: -1, onKeyDown: ({ key }) => key === 'Escape' && onClose() };
}

/** The panel of the row that was tapped, over the foot of the sheet. It is the same as on the entry's own page. */
export function TurnPanel({ subject, mayResume, onClose, ...editing }: Props): JSX.Element | null {
  const { sheet } = editing;
  const check = checkFor(sheet, subject);
  const isPower = check !== undefined && isBookPower(check);
  const needsPlan = check !== undefined && hasPlan(check);
  const powers = useLater(needsPlan, loadPowerPanels);
  const panel = check && panelFor(sheet, check, powers);
  const savedId = new URLSearchParams(location.search).get('character');
  const keptAs = panelName(subject);
  const first = (): Query =>
    resumedInputs(keptAs, mayResume) ?? (isPower && savedId ? lastSettings(savedId, subject.id) : {});
  const inputs = useOwnInputs(first, panel?.values ?? {});
  const player = usePlayer(editing, savedId);
  const dialog = useDialog(onClose);
  const leads = useLeads();
  if (!check) return null;

  const { kind, entry } = check.skill?.learnable ?? {};
  const lead = leads?.[check.weapon ? `weapons/${check.weapon.weapon.id}` : `${kind}/${entry}`];
  const note = (): JSX.Element | false =>
    isPower && savedId !== null && <Remember character={savedId} entry={subject.id} read={inputs} />;
  const waiting = powers === null ? NOT_LOADED : <p>{needsPlan ? 'Loading…' : 'This has no saving throw.'}</p>;
  return (
    <div class="turn-panel" role="dialog" aria-label={check.label} {...dialog}>
      <p class="turn-title">
        {panel ? <a href={url(panel.path)}>{check.label}</a> : check.label}
        <Button label="×" aria-label="Close" onClick={onClose} />
      </p>
      {lead && <p class="turn-lead">{lead}</p>}
      {panel ? panel.draw({ ...inputs, player, keptAs, linkTo: panel.linkTo, note }) : waiting}
    </div>
  );
}
