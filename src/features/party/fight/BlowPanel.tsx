import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Dealers } from '../../../calculators/party/dealers.ts';
import type { Option, Query } from '../../../lib/query/fields.ts';
import { queryOf, type Reader } from '../../../lib/query/reader.ts';
import { without } from '../../../lib/query/store.ts';
import { url } from '../../../lib/url.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { Answer } from '../../../ui/kit/Results.tsx';
import { StarterCardsSwitch } from '../../../ui/kit/StarterCards.tsx';
import { useDraft } from '../drafts.ts';
import { Form, type StateProps, Working } from '../parts.tsx';
import { idOf, isStanding, type Row } from '../rows.ts';
import { effectText } from '../wording.ts';
import { type Duel, ROLLED_KEYS, readBlow, rollBlow, striking } from './blow.ts';
import { WithDealers } from './WithDealers.tsx';

interface Props extends StateProps {
  /** The inputs of a new blow. Without them the tab's last one carries on. */
  first: Query | undefined;
  /** Called once a blow is in the log. */
  onDone: () => void;
}

const SELDOM_KEYS = ['modifier', 'extra-dv', 'typed'];
const UNROLLED = without(ROLLED_KEYS);

/** What a change to a field takes away with it. Dice that were rolled for one pair and attack serve no other. */
const CLEARED_BY: Record<string, ReturnType<typeof without>> = {
  attacker: { ...UNROLLED, ...without(['attack', 'target', 'defence']) },
  target: { ...UNROLLED, defence: null },
  attack: { ...UNROLLED, defence: null },
};

function readRow(read: Reader, key: string, label: string, rows: Row[], usual: Row | undefined): Row {
  const options = rows.map(
    (row): Option => ({
      value: idOf(row),
      label: isStanding(row) ? row.name : `${row.name} (${row.status})`,
      group: row.member.group,
    }),
  );
  const id = read.choice(key, { label, options, default: usual && idOf(usual) });
  return rows.find((row) => idOf(row) === id) as Row;
}

/** The target is at first the one that this attacker last struck at, or else the first of another group who stands. */
function readDuel(read: Reader, { rows, party }: StateProps['state']): Duel {
  const attacker = readRow(read, 'attacker', 'Attacker', rows, rows.find(isStanding));
  const others = rows.filter((row) => row !== attacker);
  const foes = others.filter((row) => isStanding(row) && row.member.group !== attacker.member.group);
  const last = party.log.findLast(({ blow }) => blow?.attacker === idOf(attacker))?.blow?.target;
  const defender = readRow(read, 'target', 'Target', others, foes.find((row) => idOf(row) === last) ?? foes[0]);
  return { attacker, defender };
}

function Blow({ state, first, onDone, dealers }: Props & { dealers: Dealers }): JSX.Element {
  const read = useDraft('blow', first);
  const top = useRef<HTMLElement>(null);
  const table = { armourTables: state.book.armourTables, dealers };
  const duel = readDuel(read, state);
  const result = readBlow(read, duel, table);
  const { end, told, steps } = result;
  const pair = { attacker: idOf(duel.attacker), target: idOf(duel.defender) };
  const hasBegun = ROLLED_KEYS.some(read.has);

  const isPairGone = Object.keys(pair).some((key) => read.fields.get(key)?.message);
  const reset = (): void =>
    read.change({ ...CLEARED_BY.attacker, ...without(['attacker', 'aim', 'modifier', 'extra-dv']) });

  // A blow that has begun holds on to its pair, even if the usual ones change. It is dropped if either leaves the page.
  useLayoutEffect(() => {
    if (isPairGone) reset();
    else if (hasBegun) read.change(pair);
  }, [hasBegun, isPairGone]);
  // The button that opened this panel may now be hidden, so the keyboard carries on from here.
  useLayoutEffect(() => {
    if (first) top.current?.focus({ preventScroll: true });
  }, []);

  function advance(): void {
    const latest = (): Duel => ({ attacker: state.rowOf(pair.attacker), defender: state.rowOf(pair.target) });
    if ('needs' in end) {
      read.change(rollBlow(queryOf(read), duel, table, Math.random));
    } else if (state.act(() => striking(latest(), told, end))) {
      reset();
      onDone();
    }
  }

  const keys = [...read.fields.keys()];
  const fields = (shown: string[]): JSX.Element => (
    <div class="fields">
      {shown.map((key) => (
        <Field key={key} of={read.fields.get(key)} also={CLEARED_BY[key]} />
      ))}
    </div>
  );
  const isWaiting = 'needs' in end;
  const action = (
    <button type="submit" class="roll primary" disabled={isWaiting && !end.draw}>
      {isWaiting && end.draw ? 'Roll' : 'Apply'}
    </button>
  );
  return (
    <Form label="A blow" class="calculator blow" isStepwise onSubmit={advance}>
      <span ref={top} tabIndex={-1} />
      <Answer
        note={isWaiting ? end.needs : `${duel.defender.name}: ${effectText(duel.defender, end.effect)}`}
        action={action}
      >
        {isWaiting ? `${duel.attacker.name} attacks` : end.verdict}
      </Answer>
      {fields(keys.filter((key) => !SELDOM_KEYS.includes(key)))}
      {told.length > 0 && <p class="aside told">{told.join(' ')}</p>}
      {hasBegun && (
        <p class="actions">
          <Button label="Clear the dice" onClick={() => read.change(UNROLLED)} />
        </p>
      )}
      <details>
        <summary>Modifiers{SELDOM_KEYS.some((key) => read.fields.get(key)?.value) && ' (in use)'}</summary>
        {fields(SELDOM_KEYS)}
      </details>
      <Working steps={steps} />
      {!(dealers.location && dealers.damage) && (
        <p class="why">
          The handbook <a href={url('/guide/rules/combat/#from-blow-to-wound')}>lacks the cards</a> for location and
          damage, so you type what yours say.
        </p>
      )}
      <StarterCardsSwitch />
    </Form>
  );
}

/** One blow, from the attack roll to the points lost. Nothing changes until it is applied. */
export function BlowPanel(props: Props): JSX.Element {
  if (props.state.rows.length > 1)
    return <WithDealers>{(dealers) => <Blow {...props} dealers={dealers} />}</WithDealers>;
  return <p class="empty">A blow takes two combatants. Add them first.</p>;
}
