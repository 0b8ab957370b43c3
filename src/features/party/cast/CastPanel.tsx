import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NONE, type Query } from '../../../lib/query/fields.ts';
import { Field } from '../../../ui/kit/Fields.tsx';
import { useDraft } from '../drafts.ts';
import { rowOptions, type StateProps } from '../parts.tsx';
import { idOf, isStanding } from '../rows.ts';
import { type Done, HandOver } from './HandOver.tsx';
import { PowerCast } from './PowerCast.tsx';
import { readPaidPower } from './paid-power.ts';
import { Targets } from './Targets.tsx';
import { TypedSpell } from './TypedSpell.tsx';

interface Props extends StateProps, Done {
  /** The caster and power of a new casting. Without them the tab's last one carries on. */
  first: Query | undefined;
}

/** Who casts what at whom. A combatant's own power opens the sheet's panel, and anyone else's is typed. */
export function CastPanel({ state, first, ...done }: Props): JSX.Element {
  const read = useDraft('spell', first);
  const top = useRef<HTMLDivElement>(null);
  const [paid] = useState(() => (first ? {} : readPaidPower()));
  const casters = state.fighting.filter(({ powers }) => powers.length > 0);
  const usual = casters.find(isStanding);
  const id = read.choice('caster', {
    label: 'Caster',
    options: [...rowOptions(casters), { value: NONE, label: 'Someone else' }],
    default: usual ? idOf(usual) : NONE,
  });
  const caster = casters.find((row) => idOf(row) === id);
  const options = caster?.powers.map(({ id: value, label }) => ({ value, label }));
  const chosen = options && read.choice('power', { label: 'Power', options });
  const power = caster?.powers.find((each) => each.id === chosen);
  const isGone = ['caster', 'power'].some((key) => read.fields.get(key)?.message);

  // Paying may fell the caster or reorder their powers, so the choice is held. It is dropped if it leaves the fight.
  useLayoutEffect(() => {
    if (isGone) read.change({ caster: null, power: null });
    else if (power) read.change({ caster: id, power: power.id });
  }, [isGone, id, chosen]);
  // The button that opened this panel may now be hidden, so the keyboard carries on from here.
  useLayoutEffect(() => {
    if (first?.power) top.current?.focus({ preventScroll: true });
  }, []);

  if (state.fighting.length === 0) return <p class="empty">A spell needs targets. Add them first.</p>;
  const targets = state.fighting.filter((row) => row.status !== 'dead' && read.has(idOf(row)));
  const isResumed =
    paid.caster === id && paid.power === chosen && state.party.log.some(({ time }) => time === paid.time);
  const choices = casters.length > 0 && (
    <div class="fields pair">
      <Field of={read.fields.get('caster')} also={{ power: null }} />
      <Field of={read.fields.get('power')} />
    </div>
  );
  return (
    <div ref={top} class="cast" tabIndex={-1}>
      {caster && power ? (
        <>
          <div class="calculator">
            {choices}
            <Targets state={state} read={read} />
          </div>
          {isResumed && paid.message ? (
            <div class="calculator">
              <p class="paid-roll">{paid.message}</p>
              <HandOver {...{ state, caster, power, targets, ...done }} used={paid.used} message={paid.message} />
            </div>
          ) : (
            <PowerCast key={`${id} ${power.id}`} {...{ state, caster, power, targets, ...done }} />
          )}
        </>
      ) : (
        <TypedSpell {...{ state, read, targets }}>{choices}</TypedSpell>
      )}
    </div>
  );
}
