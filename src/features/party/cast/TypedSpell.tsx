import type { ComponentChildren, JSX } from 'preact';
import { faultsOf } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { isSleep } from '../../../rules/party/harm.ts';
import { levelToAffect, RESISTANCE_RULE, resistanceTo, slumberOf } from '../../../rules/party/resistance.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { Answer } from '../../../ui/kit/Results.tsx';
import { Form, type Inputs, readCondition, type StateProps, Submit } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { affectingAll, type Struck, struckText } from './casting.ts';
import { Targets } from './Targets.tsx';

export function StruckList({ struck }: { struck: Struck[] }): JSX.Element {
  return (
    <ul class="outcomes">
      {struck.map((each) => (
        <li key={idOf(each.row)} data-succeeds={each.verdict === 'affected'}>
          <b>{each.row.name}</b> <span>{struckText(each)}</span>
        </li>
      ))}
    </ul>
  );
}

interface Props extends StateProps {
  read: Inputs;
  targets: PartyRow[];
  /** The choice of caster. */
  children: ComponentChildren;
}

/** A spell that is on nobody's sheet, such as a creature's: whose magic resistance its level beats. */
export function TypedSpell({ state, read, targets, children }: Props): JSX.Element {
  const level = read.whole('level', { label: 'Spell level', min: 1, max: PARTY_LIMITS.number, default: null });
  const condition = readCondition(read, 'Condition it gives');
  const combatants = targets.map(({ combatant }) => combatant);
  const isSlumber = condition !== undefined && isSleep(condition.name);
  const verdictsAt = (cast: number): Struck['verdict'][] =>
    isSlumber ? slumberOf(cast, combatants) : combatants.map((each) => resistanceTo(cast, each));
  const struck = (level === null ? [] : verdictsAt(level)).map(
    (verdict, at): Struck => ({ row: targets[at] as PartyRow, verdict, effect: { add: condition ? [condition] : [] } }),
  );
  const affected = struck.filter(({ verdict }) => verdict === 'affected');
  const open = combatants.filter(({ isImmune }) => !isImmune);

  function note(): string {
    if (open.length === 0) return targets.length > 0 ? 'They are immune.' : 'Give its level, and tick its targets.';
    if (isSlumber) return 'By the rule of Sleep, the lowest MR sleeps first.';
    return `Level ${levelToAffect(open)} affects all${open.length < targets.length ? ' who are not immune' : ''}.`;
  }
  function record(): void {
    if (state.act(() => affectingAll(state, `A spell of level ${level}`, struck)))
      read.change(Object.fromEntries(targets.map((row) => [idOf(row), null])));
  }
  return (
    <Form label="A spell against magic resistance" class="calculator" isStepwise onSubmit={record}>
      <Answer note={note()}>
        {struck.length > 0
          ? `Affects ${affected.length} of ${counted(targets.length, 'target')}`
          : 'Whose resistance does it beat?'}
      </Answer>
      {children}
      <Fields of={read} keys={['level', 'condition', 'turns']} />
      <Targets state={state} read={read} />
      {struck.length > 0 && <StruckList struck={struck} />}
      <Submit
        label={condition ? 'Mark the affected' : 'Note it in the log'}
        disabled={struck.length === 0 || faultsOf(read).length > 0}
      />
      <p class="why">
        <a href={url(isSlumber ? '/guide/spells/sleep/' : RESISTANCE_RULE)}>
          {isSlumber ? 'Read Sleep' : 'How magic resistance (MR) works'}
        </a>
      </p>
    </Form>
  );
}
