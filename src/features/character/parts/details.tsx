import type { ComponentChildren, JSX } from 'preact';
import type { Violation } from '../../../rules/character/context.ts';
import type { Step } from '../../../rules/working.ts';
import { Steps, WorkingFold } from '../../../ui/kit/Steps.tsx';
import type { EditProps } from './controls.tsx';
import { Checkbox } from './fields.tsx';

/** Labelled values. One that is empty or "None" shows only in print, as a line to write on. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(of).map(([label, value]) => (
        <div key={label} class={(value && value !== 'None') || value === 0 ? undefined : 'print-only'}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The working of several results, in which a step that they share is listed once. */
export function Working({ of, title }: { of: readonly Step[]; title?: string }): JSX.Element {
  return <WorkingFold of={[...new Map(of.map((step) => [step.text, step])).values()]} title={title} />;
}

/** Broken rules, each with its link and a box for the gamemaster. */
export function BrokenRules({ flags, sheet, edit }: EditProps & { flags: Violation[] }): JSX.Element {
  const allow = (id: string, allowed: boolean): void =>
    edit((character) => ({
      ...character,
      allowed: [...character.allowed.filter((each) => each !== id), ...(allowed ? [id] : [])],
    }));
  return (
    <div aria-live="polite">
      {[...new Set(flags.map(({ id }) => id))].map((id) => {
        const allowed = sheet.character.allowed.includes(id);
        return (
          <div key={id} class="broken" data-allowed={allowed || undefined}>
            <ul>
              <Steps of={flags.filter((flag) => flag.id === id)} />
            </ul>
            <Checkbox
              name={`allow-${id}`}
              label="The gamemaster allows it"
              value={allowed}
              onChange={(value) => allow(id, value)}
            />
          </div>
        );
      })}
    </div>
  );
}

export function TableHead({ of }: { of: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {of.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
