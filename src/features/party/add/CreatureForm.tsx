import type { JSX } from 'preact';
import { faultsOf, type Reader } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { UNHARMED } from '../../../rules/party/harm.ts';
import { MAX_OPPONENTS, nextName } from '../../../rules/party/opponents.ts';
import { listed } from '../../../rules/working.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { newId } from '../../saved-characters/storage/characters.ts';
import { type Action, replacing } from '../changes.ts';
import { useDraft } from '../drafts.ts';
import { Form, readGroupName, type StateProps, Submit, useInputs } from '../parts.tsx';
import type { Member } from '../storage/schema.ts';
import { adding, OPPONENTS } from './arrivals.ts';
import { creatureInputs, readCreature } from './creature-fields.ts';

interface FormProps extends StateProps {
  read: Reader;
  lacking: string[];
  action: string;
  plan: () => Action;
}

function CreatureForm({ state, read, lacking, action, plan }: FormProps): JSX.Element {
  return (
    <Form label="A creature" isStepwise onSubmit={() => state.act(plan)}>
      <Fields of={read} />
      <Submit label={action} disabled={lacking.length + faultsOf(read).length > 0} />
      <p class="why">
        {lacking.length > 0 && `Still needed: ${listed(lacking)}. `}
        The handbook has no monsters, so the numbers are yours. Its armour (RDV) is the same all over.
      </p>
    </Form>
  );
}

export function NewCreature({ state }: StateProps): JSX.Element {
  const read = useDraft('creature');
  const { name, creature, lacking } = readCreature(read);
  const count = read.whole('number', { label: 'How many', min: 1, max: MAX_OPPONENTS, default: 1 });
  const group = readGroupName(read, OPPONENTS);
  function plan(): Action {
    const taken = new Set(state.rows.map((row) => row.name));
    const names = count === 1 && !taken.has(name) ? [name] : Array.from({ length: count }, () => nextName(name, taken));
    const members = names.map(
      (each): Member => ({ kind: 'creature', id: newId(), group, name: each, creature, harm: UNHARMED }),
    );
    return adding(state, members, names);
  }
  return <CreatureForm {...{ state, read, lacking, plan }} action={`Add ${counted(count, 'creature')}`} />;
}

export function CreatureEditor({ state, member }: StateProps & { member: Member & { kind: 'creature' } }): JSX.Element {
  const read = useInputs(creatureInputs(member.name, member.creature));
  const { name, creature, lacking } = readCreature(read);
  function plan(): Action {
    const after = { ...member, harm: state.rowOf(member.id).harm, name, creature };
    return { text: `Changed the numbers of ${name}.`, changes: [replacing(state.party, member.id, after)] };
  }
  return <CreatureForm {...{ state, read, lacking, plan }} action="Save its numbers" />;
}
