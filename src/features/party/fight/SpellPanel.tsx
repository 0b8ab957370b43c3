import type { JSX } from 'preact';
import { faultsOf } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { levelToAffect, RESISTANCE_RULE, type Resistance, resistanceTo } from '../../../rules/party/resistance.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { Answer } from '../../../ui/kit/Results.tsx';
import { harming } from '../changes.ts';
import { useDraft } from '../drafts.ts';
import { Form, type StateProps, Submit } from '../parts.tsx';
import { idOf, inGroups, type Row } from '../rows.ts';
import { PARTY_LIMITS } from '../storage/schema.ts';
import { resistanceText } from '../wording.ts';

const VERDICTS: Record<Resistance, string> = { affected: 'Affected', resists: 'Resists', immune: 'Immune' };

/** A spell against several targets: whose magic resistance it beats. */
export function SpellPanel({ state }: StateProps): JSX.Element {
  const read = useDraft('spell');
  const level = read.whole('level', { label: 'Spell level', min: 1, max: PARTY_LIMITS.number, default: null });
  const condition = read.text('condition', {
    label: 'Condition it gives',
    placeholder: 'Asleep…',
    maxLength: PARTY_LIMITS.name,
  });
  const living = state.rows.filter(({ status }) => status !== 'dead');
  if (living.length === 0) return <p class="empty">A spell needs targets. Add them first.</p>;

  const isTarget = (row: Row): boolean => read.has(idOf(row));
  const aim = (rows: Row[], isAimed: boolean): void =>
    read.change(Object.fromEntries(rows.map((row) => [idOf(row), isAimed ? 1 : null])));
  const targets = living.filter(isTarget);
  const verdictOn = (row: Row): Resistance | undefined =>
    level !== null && isTarget(row) ? resistanceTo(level, row.combatant) : undefined;
  const affected = targets.filter((row) => verdictOn(row) === 'affected');
  const isReady = level !== null && targets.length > 0;
  const open = targets.filter(({ combatant }) => !combatant.isImmune);
  const enough = `Level ${levelToAffect(open.map(({ combatant }) => combatant))} affects all${open.length < targets.length ? ' who are not immune' : ''}.`;

  function record(): void {
    const names = (rows: Row[]): string => listed(rows.map(({ name }) => name));
    const spared = targets.filter((row) => !affected.includes(row));
    const text = `A spell of level ${level} affects ${names(affected) || 'nobody'}${condition && affected[0] ? ` (${condition})` : ''}${spared[0] ? `, and not ${names(spared)}` : ''}.`;
    const marked = condition ? affected : [];
    const isDone = state.act(() => ({
      text,
      changes: marked.map((row) => harming(state.rowOf(idOf(row)), { add: [condition] })),
    }));
    if (isDone) aim(targets, false);
  }

  return (
    <Form label="A spell against magic resistance" class="calculator" isStepwise onSubmit={record}>
      <Answer
        note={
          open.length > 0 ? enough : targets.length > 0 ? 'They are immune.' : 'Give its level, and tick its targets.'
        }
      >
        {isReady
          ? `Affects ${affected.length} of ${counted(targets.length, 'target')}`
          : 'Whose resistance does it beat?'}
      </Answer>
      <Fields of={read} />
      {inGroups(living).map(([group, rows]) => (
        <div key={group} class="targets">
          <header>
            <h2>{group}</h2>
            <Button
              label={rows.every(isTarget) ? 'None' : 'All'}
              aria-label={`${rows.every(isTarget) ? 'None' : 'All'} of ${group}`}
              class="quiet"
              onClick={() => aim(rows, !rows.every(isTarget))}
            />
          </header>
          {rows.map((row) => {
            const verdict = verdictOn(row);
            return (
              <label key={idOf(row)} class="tick" data-verdict={verdict}>
                <input
                  type="checkbox"
                  checked={isTarget(row)}
                  onInput={({ currentTarget }) => aim([row], currentTarget.checked)}
                />
                <span>
                  {row.name} <small>MR {resistanceText(row.combatant)}</small>
                </span>{' '}
                <b>{verdict && VERDICTS[verdict]}</b>
              </label>
            );
          })}
        </div>
      ))}
      <Submit
        label={condition ? 'Mark the affected' : 'Note it in the log'}
        disabled={!isReady || faultsOf(read).length > 0}
      />
      <p class="why">
        A spell of this type works if its level reaches the target’s <a href={url(RESISTANCE_RULE)}>magic resistance</a>{' '}
        (MR). Roll and pay for it on the spell’s own page.
      </p>
    </Form>
  );
}
