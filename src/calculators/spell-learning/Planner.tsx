import type { ComponentChildren, JSX } from 'preact';
import { type PageReader, setQuery } from '../../lib/query/store.ts';
import { counted } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { Field } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { formatPlan, type Plan, type PlanRow } from './planner.ts';

interface Props {
  row: PlanRow;
  /** Sets how often the spell is raised. Undefined takes it out of the plan. */
  change: (raises: number | undefined) => void;
}

function PlannedSpell({ row: { spell, start, cap, raises }, change }: Props): JSX.Element {
  const { id, name, level } = spell;
  const planned = raises !== undefined;
  // The + button stays in place when a spell joins the plan, so it keeps the focus.
  return (
    <div class={planned ? 'plan-row planned' : 'plan-row'}>
      <span>
        <a href={url(`/supplement/spells/${id}/`)}>{name}</a>
        <small>{`${counted(level, 'point')} a step, skill ${start} to ${cap}`}</small>
      </span>
      <button
        type="button"
        data-repeats
        aria-label={`${raises ? 'Lower' : 'Drop'} ${name}`}
        aria-disabled={!planned}
        onClick={() => change(raises ? raises - 1 : undefined)}
      >
        −
      </button>
      <b>{planned ? start + raises : '–'}</b>
      <button
        type="button"
        data-repeats
        aria-label={`${planned ? 'Raise' : 'Learn'} ${name}`}
        onClick={() => change(planned ? raises + 1 : 0)}
      >
        +
      </button>
    </div>
  );
}

interface PlannerProps {
  read: PageReader;
  plan: Plan;
  /** What the link holds for a plan with no spells. A blank overrides a caster's plan, and null takes the key out. */
  emptyPlan: '' | null;
  /** The form that keeps the plan. It goes above the spells, whose list is long. */
  keep: ComponentChildren;
  /** Goes under the spells. */
  children: ComponentChildren;
}

export function Planner({ read, plan, emptyPlan, keep, children }: PlannerProps): JSX.Element {
  function change(id: string, times: number | undefined): void {
    const raises = new Map(plan.raises);
    if (times === undefined) raises.delete(id);
    else raises.set(id, times);
    setQuery({ plan: formatPlan(raises) || emptyPlan });
  }

  const planned = plan.rows.filter(({ raises }) => raises !== undefined);
  const note = (
    <>
      <Phrase of={plan} text="{spent} of {budget} spent. " hidden={planned.length === 0} />
      <Phrase of={plan} text="Spells within reach: {learnable}." hidden={plan.outputs.learnable === '0'} />
      {plan.rows.length === 0 && 'Raise a sphere to list the spells that it can teach.'}
    </>
  );
  return (
    <Frame label="Spell planner" read={read} outcome={plan}>
      <Answer note={note} warned={plan.warnings.length > 0}>
        <Phrase of={plan} text={`{left} learning ${plan.outputs.left === '1' ? 'point' : 'points'} left`} />
      </Answer>
      <div class="fields spheres">
        {[...read.fields].map(([key, field]) => (
          <Field key={key} of={field} isTyped />
        ))}
      </div>
      {keep}
      {[...new Set(plan.rows.map(({ spell }) => spell.sphere))].map((sphere) => (
        <fieldset class="plan-sphere" key={sphere}>
          <legend>{sphere} spells</legend>
          {plan.rows
            .filter(({ spell }) => spell.sphere === sphere)
            .map((row) => (
              <PlannedSpell key={row.spell.id} row={row} change={(times) => change(row.spell.id, times)} />
            ))}
        </fieldset>
      ))}
      {children}
      <span hidden data-key="plan" data-words={planned.map(({ spell }) => spell.name).join(', ')} />
    </Frame>
  );
}
