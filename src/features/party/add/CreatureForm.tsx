import type { ComponentChildren, JSX } from 'preact';
import { faultsOf, type Reader } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { Inputs } from '../../../ui/kit/Inputs.tsx';
import { type Action, keeping, keptNamed, replacing } from '../changes.ts';
import { useDraft } from '../drafts.ts';
import { Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import type { KeptCreature, Member } from '../storage/schema.ts';
import { OPPONENTS, readCount, readPlace } from './arrivals.ts';
import { creatureInputs, isAskedFirst, readCreature } from './creature-fields.ts';
import { addingCreatures, keepingCreature, knownCreatures } from './creatures.ts';

interface FormProps extends StateProps {
  read: Reader;
  lacking: string[];
  action: string;
  plan: () => Action;
  /** Another button, for a form that is complete. */
  children?: ComponentChildren;
}

function CreatureForm({ state, read, lacking, action, plan, children }: FormProps): JSX.Element {
  const isReady = lacking.length + faultsOf(read).length === 0;
  const keys = [...read.fields.keys()];
  return (
    <Form label="A creature" isStepwise onSubmit={() => state.act(plan)}>
      <Fields of={read} keys={keys.filter(isAskedFirst)} />
      <Fields of={read} keys={keys.filter((key) => !isAskedFirst(key))} folded="Notes, armour and more" />
      <Submit label={action} of={read} disabled={!isReady}>
        {isReady && children}
      </Submit>
      {lacking.length > 0 && <p class="why">Still needed: {listed(lacking)}.</p>}
    </Form>
  );
}

export function NewCreature({ state }: StateProps): JSX.Element {
  const read = useDraft('creature');
  const { lacking, ...typed } = readCreature(read);
  const count = readCount(read);
  const place = readPlace(read, state, OPPONENTS);
  const plan = (): Action => addingCreatures(state, typed, count, place);
  return (
    <CreatureForm {...{ state, read, lacking, plan }} action={`Add ${counted(count, 'creature')}`}>
      <Button
        label={keptNamed(state.party, typed.name) ? 'Replace the kept one' : 'Only keep it'}
        class="quiet"
        data-once
        onClick={() => state.act(() => keepingCreature(state, typed))}
      />
    </CreatureForm>
  );
}

interface EditorProps extends StateProps {
  of: KeptCreature;
  /** Says where the changed creature goes. */
  plan: (changed: KeptCreature) => Action;
}

function Editor({ state, of, plan }: EditorProps): JSX.Element {
  const read = useInputs(creatureInputs(of.name, of.creature));
  const { name, creature, lacking } = readCreature(read);
  const changed = { name, creature: { ...creature, slug: of.creature.slug } };
  return <CreatureForm {...{ state, read, lacking }} plan={() => plan(changed)} action="Save its numbers" />;
}

export function CreatureEditor({ state, member }: StateProps & { member: Member & { kind: 'creature' } }): JSX.Element {
  function plan(changed: KeptCreature): Action {
    const after = { ...member, harm: state.rowOf(member.id).harm, ...changed };
    return { text: `Changed the numbers of ${changed.name}.`, changes: [replacing(state.party, member.id, after)] };
  }
  return (
    <details>
      <summary>Change its numbers</summary>
      <Editor key={JSON.stringify([member.name, member.creature])} state={state} of={member} plan={plan} />
    </details>
  );
}

/** Adds any number of a kept creature, or of a house's. There must be at least one. */
export function KeptCreatures({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const known = knownCreatures(state);
  const options = known.map(({ name }) => ({ value: name, label: name }));
  const name = read.choice('kept', { label: 'Creature', options });
  const kept = known.find((each) => each.name === name) as KeptCreature;
  const count = readCount(read);
  const place = readPlace(read, state, OPPONENTS);
  function forget(): void {
    state.act(() => ({ text: `Forgot the kept creature ${name}.`, changes: [keeping(state.party, name, null)] }));
    read.change({ kept: null });
  }
  return (
    <>
      <Form label="Kept creatures" onSubmit={() => state.act(() => addingCreatures(state, kept, count, place))}>
        <Inputs of={read} keys={['kept', 'number']} more={[['group', 'waiting']]} label="Group" />
        {kept.creature.notes && <p class="aside jotting">{kept.creature.notes}</p>}
        <Submit label={`Add ${count} × ${name}`} of={read} />
      </Form>
      {keptNamed(state.party, name) && (
        <details>
          <summary>Change or forget it</summary>
          <Editor
            key={JSON.stringify(kept)}
            state={state}
            of={kept}
            plan={(changed) => keepingCreature(state, changed)}
          />
          <Button label={`Forget ${name}`} class="quiet" data-once onClick={forget} />
        </details>
      )}
    </>
  );
}
