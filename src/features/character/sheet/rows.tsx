import type { ComponentChildren, JSX } from 'preact';
import type { PowerNote } from '../../../calculators/character/powers.ts';
import { formatNumber } from '../../../lib/text.ts';
import type { Check, Subject } from '../../../rules/character/checks.ts';
import type { BuilderState } from '../builder-state.ts';
import type { EditProps } from '../parts/controls.tsx';

/** What each tab of the sheet is given. */
export interface TabProps extends EditProps {
  builder: BuilderState;
  checks: Check[];
  /** By the id of a spell, invocation or talent. */
  notes: Map<string, PowerNote>;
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

/** Rows that are read out as "Climb Rope: roll 8 or less". Each is one button. */
export function RollRows({ of, detail, inline, onRoll }: RollRowsProps): JSX.Element {
  return (
    <ul class={inline ? 'roll-rows inline' : 'roll-rows'}>
      {of.map((check) => {
        const { kind, id, label, target, effects } = check;
        const forbidden = effects.forbids[0]?.label;
        const text = [detail?.(check), ...effects.changes.map((change) => change.label)].filter(Boolean).join(' · ');
        return (
          <li key={`${kind} ${id}`}>
            <button type="button" class="rollable" onClick={() => onRoll(check)}>
              <span class="name">
                {label}
                <span class="colon">:</span>
              </span>{' '}
              <span class="target">
                {forbidden ? (
                  <span class="forbidden">{forbidden}</span>
                ) : target === null ? (
                  'no roll'
                ) : (
                  <>
                    <span class="visually-hidden">roll</span> <b>{formatNumber(target)}</b>{' '}
                    <span class="visually-hidden">or less</span>
                  </>
                )}
              </span>{' '}
              {text && <small>{text}</small>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
