import type { JSX } from 'preact';
import { setQuery } from '../../lib/query/store.ts';
import { url } from '../../lib/url.ts';
import { Fields } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Answer, Output } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { formatPlan, type PlannerSpell, type PlanRow, planner } from './planner.ts';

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
        <small>{`${level} SLP a step, skill ${start} to ${cap}`}</small>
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

export function Planner({ spells }: { spells: PlannerSpell[] }): JSX.Element {
  const read = useQuery({ calculator: 'spell-planner' });
  const plan = planner(read, spells);

  function change(id: string, times: number | undefined): void {
    const raises = new Map(plan.raises);
    if (times === undefined) raises.delete(id);
    else raises.set(id, times);
    setQuery({ plan: formatPlan(raises) || null });
  }

  const planned = plan.rows.filter(({ raises }) => raises !== undefined);
  const note = (
    <>
      <Output of={plan} name="spent" /> of <Output of={plan} name="budget" /> spent. Spells within reach:{' '}
      <Output of={plan} name="learnable" />.
    </>
  );
  return (
    <Frame label="Spell planner" read={read} outcome={plan}>
      <Answer note={note} warned={plan.warnings.length > 0}>
        <Output of={plan} name="left" /> SLP left
      </Answer>
      <Fields of={read} />
      {plan.rows.length === 0 && <p class="aside">Raise a sphere to list the spells that it can teach.</p>}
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
      <span hidden data-key="plan" data-words={planned.map(({ spell }) => spell.name).join(', ')} />
    </Frame>
  );
}
