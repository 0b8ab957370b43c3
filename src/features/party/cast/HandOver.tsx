import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Query } from '../../../lib/query/fields.ts';
import { counted } from '../../../lib/text.ts';
import type { Check } from '../../../rules/character/checks.ts';
import {
  blowOf,
  effectsOn,
  gainsFromForest,
  isSparedBySave,
  mostTargets,
  type UsedPower,
} from '../../../rules/party/power-effects.ts';
import type { Plan } from '../../../rules/powers/plan.ts';
import { canRoll, rollAsked } from '../../../rules/powers/what-follows.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import type { Result } from '../../../ui/kit/turn/result.ts';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import type { StateProps } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { affectingAll, blowInputs, type Struck } from './casting.ts';
import { useKeptPower } from './paid-power.ts';
import { StruckList } from './TypedSpell.tsx';

export interface Done {
  /** Called once the power's effect is in the log. */
  onDone: () => void;
  /** Called to take its damage value to Blow, with that panel's inputs. */
  onBlow: (inputs: Query) => void;
}

export interface CastProps extends StateProps, Done {
  caster: PartyRow;
  power: Check;
  targets: PartyRow[];
}

const FOREST = { label: 'In a forest', hint: 'A gnome regains half as much again.' };

/** What each further die showed. One that was left untyped is rolled here, since the effect needs it. */
function shownIn({ follows }: Result): UsedPower['shown'] {
  const asks = follows.flatMap(({ ask }) => (ask && canRoll(ask) ? ask : []));
  return Object.fromEntries(asks.map((ask) => [ask.key, ask.shown ?? rollAsked(ask, Math.random)]));
}

/** Hands a power that has worked, and is paid for, to its targets. */
export function HandOver(props: CastProps & { used: UsedPower | undefined; message: string }): JSX.Element {
  const { state, caster, power, targets, used, message, onDone, onBlow } = props;
  useKeptPower(used && { caster: idOf(caster), power: power.id, time: state.party.log.at(-1)?.time, message, used });
  const read = useOwnInputs(() => ({}), {});
  const isInForest = read.flag('forest', FOREST);
  const back = <Button label="Back to the fight" data-once onClick={onDone} />;
  if (!used) return <p class="actions hand-over">{back}</p>;

  const blow = blowOf(used);
  const most = mostTargets(used);
  const rows = targets.filter((row) => !blow || row !== caster);
  if (rows.length === 0 || rows.length > most) {
    return (
      <div class="hand-over">
        <p class="aside">
          {rows.length > most
            ? `It takes only ${counted(most, 'target')}. Untick the others.`
            : 'Tick its targets, above.'}
        </p>
        <p class="actions">{back}</p>
      </div>
    );
  }
  if (blow) {
    const label = `Deal DV ${blow.dv} to ${listed(rows.map(({ name }) => name))}`;
    return (
      <p class="actions hand-over">
        <Button label={label} class="primary" onClick={() => onBlow(blowInputs(caster, power.label, blow, rows))} />
      </p>
    );
  }
  const combatants = rows.map(({ combatant }) => combatant);
  const effects = effectsOn(used, combatants, isInForest);
  const struck = effects.map((each, at): Struck => ({ ...each, row: rows[at] as PartyRow }));
  function apply(): void {
    if (
      state.act(() => ({ ...affectingAll(state, `${caster.name} uses ${power.label}`, struck), caster: idOf(caster) }))
    )
      onDone();
  }
  return (
    <div class="hand-over">
      {gainsFromForest(used, combatants) && <Field of={read.fields.get('forest')} />}
      <StruckList struck={struck} />
      {isSparedBySave(used) && <p class="aside">First untick any who make their saving throw.</p>}
      <p class="actions">
        <Button label="Apply to the targets" class="primary" onClick={apply} />
      </p>
    </div>
  );
}

export function AfterRoll({
  result,
  plan,
  ...props
}: CastProps & { result: Result; plan: Plan | undefined }): JSX.Element {
  const shown = useMemo(() => shownIn(result), [result.link]);
  return (
    <HandOver {...props} used={plan && result.effect && { ...result.effect, plan, shown }} message={result.message} />
  );
}
