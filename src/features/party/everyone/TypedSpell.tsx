import type { JSX } from 'preact';
import { without } from '../../../lib/query/store.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { isSleep } from '../../../rules/party/harm.ts';
import { levelToAffect, RESISTANCE_RULE, resistanceTo, slumberOf } from '../../../rules/party/resistance.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { affectingAll, type Struck } from '../cast/casting.ts';
import { readTargets, StruckList, Targets } from '../cast/Targets.tsx';
import { useDraft } from '../drafts.ts';
import { Form, readCondition, type StateProps, Submit } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';

/** A spell that is on nobody's sheet, such as a creature's: whose magic resistance its level beats. */
export function TypedSpell({ state }: StateProps): JSX.Element {
  const read = useDraft('typed-spell');
  const targets = readTargets(read, state);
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
      read.change(without(targets.map(idOf)));
  }
  return (
    <Form label="A spell against magic resistance" isStepwise onSubmit={record}>
      <Fields of={read} keys={['level', 'condition', 'turns']} />
      <Targets state={state} read={read} />
      <p class="aside" role="status">
        {struck.length > 0 && (
          <b>
            Affects {affected.length} of {counted(targets.length, 'target')}.
          </b>
        )}{' '}
        {note()}
      </p>
      <StruckList struck={struck} />
      <Submit label={condition ? 'Mark the affected' : 'Note it in the log'} of={read} disabled={struck.length === 0} />
      <p class="why">
        <a href={url(isSlumber ? '/guide/spells/sleep/' : RESISTANCE_RULE)}>
          {isSlumber ? 'Read Sleep' : 'How magic resistance (MR) works'}
        </a>
      </p>
    </Form>
  );
}
