import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../lib/text.ts';
import type { Check, Subject } from '../../../rules/character/checks.ts';
import type { BuilderProps } from '../parts/controls.tsx';
import type { Rows } from './use-rows.ts';

/** What each tab of the sheet is given. */
export interface TabProps extends BuilderProps, Rows {
  onRoll: (subject: Subject) => void;
}

interface GroupProps {
  title: string;
  /** A link or a button that stands beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Group({ title, action, children }: GroupProps): JSX.Element {
  return (
    <div class="sheet-group">
      <header>
        <h3>{title}</h3>
        {action}
      </header>
      {children}
    </div>
  );
}

/** Stands over a column of numbers. A screen reader has the words in each row. */
export const ROLL_CAPTION = <small aria-hidden="true">roll this or less</small>;

interface RollRowsProps extends Pick<TabProps, 'onRoll'> {
  of: Check[];
  /** The small text under a row's name. */
  detail?: (check: Check) => string | false | undefined;
  /** Sets the small text beside the name, for rows that have little of it. */
  inline?: boolean;
}

/** The number to roll, or why there is none. */
function targetOf({ base, target, effects }: Check): ComponentChildren {
  if (effects.forbids[0]) return <span class="forbidden">{effects.forbids[0].label}</span>;
  if (target === null) return base === null ? 'no roll' : '…';
  return (
    <>
      <span class="visually-hidden">roll</span> <b>{formatNumber(target)}</b>{' '}
      <span class="visually-hidden">or less</span>
    </>
  );
}

/** Rows that are read out as "Climb Rope: roll 8 or less". Each is one button. */
export function RollRows({ of, detail, inline, onRoll }: RollRowsProps): JSX.Element {
  return (
    <ul class={inline ? 'roll-rows inline' : 'roll-rows'}>
      {of.map((check) => {
        const { kind, id, label, effects } = check;
        const text = [detail?.(check), ...effects.changes.map((change) => change.label)].filter(Boolean).join(' · ');
        return (
          <li key={`${kind} ${id}`}>
            <button type="button" class="rollable" onClick={() => onRoll(check)}>
              <span class="name">
                {label}
                <span class="colon">:</span>
              </span>{' '}
              <span class="target">{targetOf(check)}</span> {text && <small>{text}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
