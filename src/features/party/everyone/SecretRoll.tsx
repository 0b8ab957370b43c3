import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { faultsOf, queryOf } from '../../../lib/query/reader.ts';
import { formatNumber, signed } from '../../../lib/text.ts';
import { rollInSecret, SIGHT, secretRollOptions, secretTarget } from '../../../rules/party/secret-roll.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { PLAYERS } from '../add/arrivals.ts';
import { Form, readWho, type StateProps, Submit, useInputs } from '../parts.tsx';
import { idOf, isStanding } from '../rows.ts';

type Rolled = ReturnType<typeof rollInSecret>;

/** One saving throw for each of a group who is standing, which the players are not shown. */
export function SecretRoll({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const [last, setLast] = useState<{ asked: string; rolls: (Rolled | undefined)[] }>();
  const options = useMemo(() => secretRollOptions(state.book), [state.book]);
  const subject = read.choice('subject', { label: 'Roll against', options, default: SIGHT });
  const rows = readWho(read, state.fighting, PLAYERS).filter(isStanding);
  const modifier = read.whole('modifier', { label: 'Modifier', min: -20, max: 20, default: 0 });
  const targets = rows.map(({ combatant, sheet }) => secretTarget(combatant, sheet, subject, modifier));
  // The dice are shown only beside the numbers that they were rolled against.
  const asked = JSON.stringify([queryOf(read), rows.map(idOf), targets]);
  const shown = last?.asked === asked ? last.rolls : [];

  function describe(at: number, result: Rolled | undefined): string {
    const target = targets[at] ?? null;
    if (target === null) return 'cannot try';
    if (!result) return `${formatNumber(target)} or less`;
    return `${result.succeeds ? 'succeeds' : 'fails'}, ${result.rolled} against ${formatNumber(target)}`;
  }

  function rollAll(): void {
    const rolls = targets.map((target) => (target === null ? undefined : rollInSecret(target, Math.random)));
    const name = `${options.find(({ value }) => value === subject)?.label}${modifier ? ` ${signed(modifier)}` : ''}`;
    const results = rows.map((row, at) => `${row.name} ${describe(at, rolls[at])}.`);
    if (state.act(() => ({ text: `Secret roll of ${name}: ${results.join(' ')}`, isSecret: true })))
      setLast({ asked, rolls });
  }

  return (
    <Form label="A secret roll" onSubmit={rollAll}>
      <Fields of={read} />
      <Submit label="Roll for each" disabled={rows.length === 0 || faultsOf(read).length > 0} />
      <ul class="outcomes" aria-live="polite">
        {rows.map((row, at) => (
          <li key={idOf(row)} data-succeeds={shown[at]?.succeeds}>
            <b>{row.name}</b> <span>{describe(at, shown[at])}</span>
          </li>
        ))}
        {rows.length === 0 && <li>Nobody here is standing.</li>}
      </ul>
    </Form>
  );
}
