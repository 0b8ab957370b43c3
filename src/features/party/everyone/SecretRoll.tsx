import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { queryOf, type Reader } from '../../../lib/query/reader.ts';
import { formatNumber, signed } from '../../../lib/text.ts';
import { rollInSecret, SIGHT, secretRollOptions, secretTarget } from '../../../rules/party/secret-roll.ts';
import { Inputs } from '../../../ui/kit/Inputs.tsx';
import { PLAYERS } from '../add/arrivals.ts';
import { Form, type StateProps, Submit, useInputs } from '../parts.tsx';
import { idOf, inGroups, isStanding, type PartyRow } from '../rows.ts';

type Rolled = ReturnType<typeof rollInSecret>;

/** The rows of a chosen group, or of them all. The first choice is the players', if there is one. */
export function readWho(read: Reader, rows: PartyRow[]): PartyRow[] {
  const groups = inGroups(rows).map(([name]) => ({ value: `group:${name}`, label: name }));
  const options = [{ value: 'all', label: 'Everyone' }, ...groups];
  const who = read.choice('who', { label: 'Who', options, default: `group:${PLAYERS}` });
  return rows.filter(({ member }) => who === 'all' || who === `group:${member.group}`);
}

/** One saving throw for each of a group who is standing, which the players are not shown. */
export function SecretRoll({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const [last, setLast] = useState<{ asked: string; rolls: (Rolled | undefined)[] }>();
  const options = useMemo(() => secretRollOptions(state.book), [state.book]);
  const subject = read.choice('subject', { label: 'Roll against', options, default: SIGHT });
  const rows = readWho(read, state.fighting).filter(isStanding);
  const hasChoice = inGroups(state.fighting).length > 1 || read.has('who');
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
      <Inputs of={read} keys={['subject', ...(hasChoice ? ['who'] : [])]} more={[['modifier']]} label="Modifier" />
      <Submit label="Roll for each" of={read} disabled={rows.length === 0} />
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
