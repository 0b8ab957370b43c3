import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Dealers } from '../../../calculators/party/dealers.ts';
import type { Query } from '../../../lib/query/fields.ts';
import type { Reader } from '../../../lib/query/reader.ts';
import { type QueryChanges, without } from '../../../lib/query/store.ts';
import { url } from '../../../lib/url.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { Inputs } from '../../../ui/kit/Inputs.tsx';
import { Answer } from '../../../ui/kit/Results.tsx';
import { StarterCardsSwitch } from '../../../ui/kit/StarterCards.tsx';
import { WorkingFold } from '../../../ui/kit/Steps.tsx';
import { useDraft } from '../drafts.ts';
import { Form, readRow, type StateProps } from '../parts.tsx';
import { idOf, isStanding } from '../rows.ts';
import { effectText } from '../wording.ts';
import {
  type Duel,
  POWER_KEYS,
  RESISTING_KEYS,
  ROLLED_KEYS,
  readBlow,
  rollBlow,
  striking,
  WOUND_KEYS,
} from './blow.ts';
import { WithDealers } from './WithDealers.tsx';

interface Props extends StateProps {
  /** The inputs of a new blow. Without them the tab's last one carries on. */
  first: Query | undefined;
  /** Called once a blow is in the log. */
  onDone: () => void;
}

const SELDOM_KEYS = ['modifier', 'extra-dv', 'typed'];
const UNROLLED = without(ROLLED_KEYS);
const UNWOUNDED = without(WOUND_KEYS);
const UNDEFENDED = {
  ...UNWOUNDED,
  ...without(['defence', 'defence-roll', 'break-roll', 'helmet-roll', ...RESISTING_KEYS]),
};
const NO_BLOW = { ...UNROLLED, ...without(['attack', 'target', 'defence', 'metal-dv', ...POWER_KEYS]) };

// biome-ignore format: A list of names reads better across the page.
const DV_KEYS = [
  'extra-dv', 'other-dv', 'other-kind', 'metal-dv', 'aim', 'card-hit', 'location', 'severity', 'helmet-roll', 'typed',
  'fire', ...RESISTING_KEYS,
];

/**
 * What a change to a field takes away with it. The attacker's dice outlast a correction of the target or the attack, and
 * the defender's do not. Typed wounds go with anything that changes the damage value at which they were read.
 */
const CLEARED_BY: Record<string, QueryChanges> = {
  attacker: NO_BLOW,
  target: UNDEFENDED,
  attack: UNDEFENDED,
  ...Object.fromEntries(DV_KEYS.map((key) => [key, UNWOUNDED])),
};

/** The target is at first the one that this attacker last struck at, or else the first of another group who stands. */
function readDuel(read: Reader, { fighting: rows, party }: StateProps['state']): Duel {
  const attacker = readRow(read, 'attacker', 'Attacker', rows, rows.find(isStanding));
  const others = rows.filter((row) => row !== attacker);
  const apart = others.filter((row) => row.member.group !== attacker.member.group);
  const foes = apart.some(isStanding) ? apart.filter(isStanding) : apart;
  const last = party.log.findLast(({ blow }) => blow?.attacker === idOf(attacker))?.blow?.target;
  const defender = readRow(read, 'target', 'Target', others, foes.find((row) => idOf(row) === last) ?? foes[0]);
  return { attacker, defender };
}

function Blow({ state, first, onDone, dealers }: Props & { dealers: Dealers }): JSX.Element {
  const read = useDraft('blow', first);
  const table = { armourTables: state.book.armourTables, dealers };
  const duel = readDuel(read, state);
  const result = readBlow(read, duel, table);
  const { end, told, steps } = result;
  const pair = { attacker: idOf(duel.attacker), target: idOf(duel.defender) };
  const hasBegun = ROLLED_KEYS.some(read.has);

  const next = read.inputs['next-targets']?.split(' ') ?? [];
  // A power with several targets takes them one after another.
  const waiting = state.fighting.filter((row) => next.includes(idOf(row)) && row !== duel.defender);
  const isPairGone = Object.keys(pair).some((key) => read.fields.get(key)?.message);

  // A blow that has begun holds on to its pair, even if the usual ones change. It is dropped if either leaves the page.
  useLayoutEffect(() => {
    if (isPairGone) read.change({ ...NO_BLOW, ...without(['attacker', 'aim', 'modifier', 'extra-dv']) });
    else if (hasBegun) read.change(pair);
  }, [hasBegun, isPairGone]);

  function advance(): void {
    const latest = (): Duel => ({ attacker: state.rowOf(pair.attacker), defender: state.rowOf(pair.target) });
    if ('needs' in end) {
      read.change(rollBlow(read.inputs, duel, table, Math.random));
      return;
    }
    if (!state.act(() => striking(latest(), told, end))) return;
    const [target, ...later] = waiting.map(idOf);
    if (target) read.change({ ...UNROLLED, defence: null, target, 'next-targets': later.join(' ') });
    else onDone();
  }

  const keys = [...read.fields.keys()].filter((key) => !SELDOM_KEYS.includes(key));
  const isWaiting = 'needs' in end;
  const { power } = read.inputs;
  const heading = power ? `${power} strikes ${duel.defender.name}` : `${duel.attacker.name} attacks`;
  const label = isWaiting && end.draw ? 'Roll' : 'Apply';
  return (
    <Form label="A blow" class="calculator blow" isStepwise onSubmit={advance}>
      <Answer
        note={isWaiting ? end.needs : `${duel.defender.name}: ${effectText(duel.defender, end.effect)}`}
        action={<Button type="submit" label={label} class="roll primary" disabled={isWaiting && !end.draw} />}
      >
        {isWaiting ? heading : end.verdict}
      </Answer>
      <div class="fields">
        {keys.map((key) => (
          <Field key={key} of={read.fields.get(key)} also={CLEARED_BY[key]} />
        ))}
      </div>
      <Inputs of={read} keys={[]} more={[SELDOM_KEYS]} also={CLEARED_BY} label="Modifiers and cards">
        <StarterCardsSwitch />
        {!(dealers.location && dealers.damage) && (
          <p class="why">
            The handbook <a href={url('/guide/rules/combat/#from-blow-to-wound')}>lacks the cards</a> for location and
            damage, so you type what yours say.
          </p>
        )}
      </Inputs>
      {told.length > 0 && <p class="aside told">{told.join(' ')}</p>}
      {waiting.length > 0 && <p class="aside">Next: {listed(waiting.map(({ name }) => name))}.</p>}
      {hasBegun && <Button label="Clear the dice" class="quiet" onClick={() => read.change(UNROLLED)} />}
      <WorkingFold of={steps} />
    </Form>
  );
}

/** One blow, from the attack roll to the points lost. Nothing changes until it is applied. */
export function BlowPanel(props: Props): JSX.Element {
  if (props.state.fighting.length > 1)
    return <WithDealers>{(dealers) => <Blow {...props} dealers={dealers} />}</WithDealers>;
  return <p class="empty">A blow takes two combatants in the fight.</p>;
}
