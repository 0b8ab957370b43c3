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

interface RollRowsProps extends Pick<TabProps, 'onRoll'> {
  of: Check[];
  /** The small text under a row's name. */
  detail?: (check: Check) => string | false | undefined;
  /** Sets the rows side by side, with each number under its name. */
  tiled?: boolean;
}

/** Rows that read "Climb Rope: roll 8 or less". Each is one button. */
export function RollRows({ of, detail, tiled, onRoll }: RollRowsProps): JSX.Element {
  return (
    <ul class={tiled ? 'roll-rows tiled' : 'roll-rows'}>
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
                    roll <b>{formatNumber(target)}</b> or less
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
