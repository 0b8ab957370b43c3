import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { casterName, casterUrl, MOST_MANA, type SavedCaster } from '../../calculators/mana/saved-caster.ts';
import { CasterNote, useCasterQuery } from '../../calculators/mana/use-caster.tsx';
import { Planner } from '../../calculators/spell-learning/Planner.tsx';
import { type Learned, type PlannerSpell, planner, planQuery } from '../../calculators/spell-learning/planner.ts';
import { faultsOf } from '../../lib/query/reader.ts';
import { setQuery, without } from '../../lib/query/store.ts';
import { NOT_LOADED_TEXT, UserError } from '../../lib/user-error.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Fields } from '../../ui/kit/Fields.tsx';
import { useAttempt } from '../../ui/kit/use-attempt.ts';
import { useOwnInputs } from '../../ui/kit/use-own-inputs.ts';
import { casterChanges, FIGURES } from './describe.ts';

const LONGEST_NAME = 200;

type Storing = typeof import('./store.ts');
/** Stores something, and gives the id of the caster to open. */
type Save = (action: (storing: Storing) => string) => void;

interface KeepProps {
  learned: Learned;
  isBlocked: boolean;
  save: Save;
}

/** Asks for what a caster has beyond a plan. The pool starts full. */
function KeepForm({ learned, isBlocked, save }: KeepProps): JSX.Element {
  const [hasTried, setTried] = useState(false);
  const read = useOwnInputs(() => ({}), {});
  const name = read.text('name', { label: 'Name', maxLength: LONGEST_NAME });
  const control = read.whole('control', { label: FIGURES.control, min: 0, max: MOST_MANA, default: null });
  const maximum = read.whole('maximum', { label: FIGURES.maximum, min: 0, max: MOST_MANA, default: null });
  for (const [key, { text }] of read.fields) if (hasTried && !text?.trim()) read.reject(key, 'Fill this in.');

  function keep(): void {
    setTried(true);
    if (!name || control === null || maximum === null) return;
    save(({ keepCaster }) => keepCaster({ identity: null, name, ...learned, control, maximum, mana: maximum }));
  }
  return (
    <>
      <Fields of={read} />
      <p>
        <Button label="Keep this caster" class="primary" disabled={isBlocked} onClick={keep} />
      </p>
    </>
  );
}

/** The spell planner, which a saved caster fills in, and whose plan can be saved to that caster or kept as a new one. */
export function CasterPlanner({ spells }: { spells: PlannerSpell[] }): JSX.Element {
  const valuesOf = (caster: SavedCaster): Record<string, string> => planQuery(caster, spells);
  const { read, caster, isShared } = useCasterQuery({ calculator: 'spell-planner' }, valuesOf);
  const { problem, isBusy, attempt } = useAttempt();
  const plan = planner(read, spells);
  const keys = [...read.fields.keys()];
  const own = isShared ? undefined : caster;
  const isBlocked = isBusy || faultsOf(read).length > 0;

  /** The planner never shows a spell that this site lacks, so the caster keeps those. */
  function planned(old: Caster): Caster {
    const absent = Object.entries(old.spells).filter(([id]) => !spells.some((spell) => spell.id === id));
    return { ...old, ...plan.learned, spells: { ...plan.learned.spells, ...Object.fromEntries(absent) } };
  }
  const hasChanges = own && casterChanges(own, planned(own)).length > 0;

  const save: Save = (action) =>
    attempt(async () => {
      const id = action(await import('./store.ts').catch(() => Promise.reject(new UserError(NOT_LOADED_TEXT))));
      // Back then shows the plan as it was saved, with nothing to keep a second time.
      setQuery({ ...without([...keys, 'shared']), caster: id });
      location.assign(casterUrl(id));
    });
  const saveTo = ({ id }: SavedCaster): void =>
    save(({ changeCaster }) => {
      changeCaster(id, planned, 'Changed the spheres and spells');
      return id;
    });

  const filled = own && (hasChanges ? 'with changes that are not saved' : 'as saved');
  const note = (): JSX.Element | undefined => caster && <CasterNote caster={caster} filled={filled} keys={keys} />;
  const keep = (
    <>
      <details class="more">
        <summary>{own ? 'Keep as another caster' : 'Keep as a caster'}</summary>
        <KeepForm learned={plan.learned} isBlocked={isBlocked} save={save} />
      </details>
      <div role="alert">{problem && <p class="aside invalid">Not saved. {problem}</p>}</div>
    </>
  );
  return (
    <Planner keep={keep} read={{ ...read, note }} plan={plan} emptyPlan={own ? '' : null}>
      {own && hasChanges && (
        <p class="plan-actions">
          <Button
            label={`Save to ${casterName(own)}`}
            class="primary"
            disabled={isBlocked}
            onClick={() => saveTo(own)}
          />
          <Button label="Discard" class="quiet" onClick={() => setQuery(without(keys))} />
        </p>
      )}
    </Planner>
  );
}
