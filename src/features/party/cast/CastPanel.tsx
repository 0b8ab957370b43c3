import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Query } from '../../../lib/query/fields.ts';
import type { Check } from '../../../rules/character/checks.ts';
import { Field } from '../../../ui/kit/Fields.tsx';
import { useDraft } from '../drafts.ts';
import { readRow, type StartProps } from '../parts.tsx';
import { idOf, isStanding, type PartyRow } from '../rows.ts';
import { HandOver } from './HandOver.tsx';
import { PowerCast } from './PowerCast.tsx';
import { readTargets, Targets } from './Targets.tsx';
import { readUnfinished } from './unfinished.ts';

interface Props extends StartProps {
  /** The caster and power of a new casting. Without them the tab's last one carries on. */
  first: Query | undefined;
  onDone: () => void;
}

function Cast({ first, casters, ...props }: Props & { casters: PartyRow[] }): JSX.Element {
  const { state } = props;
  const read = useDraft('spell', first);
  const [paid] = useState(() => (first ? {} : readUnfinished()));
  const caster = readRow(read, 'caster', 'Caster', casters, casters.find(isStanding));
  const id = idOf(caster);
  const chosen = read.choice('power', {
    label: 'Power',
    options: caster.powers.map(({ id: value, label }) => ({ value, label })),
  });
  const power = caster.powers.find((each) => each.id === chosen) as Check;
  const targets = readTargets(read, state);
  const ticks = <Targets state={state} read={read} own={caster.member.group} />;
  const cast = { ...props, caster, power, targets, ticks };
  const isGone = ['caster', 'power'].some((key) => read.fields.get(key)?.message);
  const isResumed =
    paid.caster === id && paid.power === chosen && state.party.log.some(({ time }) => time === paid.time);

  // Paying may fell the caster or reorder their powers, so the choice is held. It is dropped if it leaves the fight.
  useLayoutEffect(
    () => read.change(isGone ? { caster: null, power: null } : { caster: id, power: chosen }),
    [isGone, id, chosen],
  );

  return (
    <div class="cast">
      <div class="calculator bare">
        <div class="fields">
          <Field of={read.fields.get('caster')} also={{ power: null }} />
          <Field of={read.fields.get('power')} />
        </div>
      </div>
      {isResumed && paid.message ? (
        <div class="calculator">
          <p class="aside">{paid.message}</p>
          <HandOver {...cast} used={paid.used} message={paid.message} />
        </div>
      ) : (
        <PowerCast key={`${id} ${chosen}`} {...cast} mayResume={!first} />
      )}
    </div>
  );
}

/** Who casts what at whom. */
export function CastPanel(props: Props): JSX.Element {
  const casters = props.state.fighting.filter(({ powers }) => powers.length > 0);
  if (casters.length > 0) return <Cast {...props} casters={casters} />;
  return <p class="empty">Nobody in the fight has a power. A creature’s spell is under Everyone.</p>;
}
