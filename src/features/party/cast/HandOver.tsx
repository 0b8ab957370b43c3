import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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
import type { Action } from '../changes.ts';
import { type StartProps, useInputs } from '../parts.tsx';
import { idOf, type PartyRow } from '../rows.ts';
import { affectingAll, blowInputs, type Struck } from './casting.ts';
import { StruckList } from './Targets.tsx';
import { useUnfinished } from './unfinished.ts';

export interface CastProps extends StartProps {
  caster: PartyRow;
  power: Check;
  targets: PartyRow[];
  /** The boxes that choose the targets. */
  ticks: ComponentChildren;
  /** Called once the power's effect is in the log, or has been handed to Blow. */
  onDone: () => void;
}

const FOREST = { label: 'In a forest', hint: 'A gnome regains half as much again.' };

/** What each further die showed. One that was left untyped is rolled here, since the effect needs it. */
function shownIn({ follows }: Result): UsedPower['shown'] {
  const asks = follows.flatMap(({ ask }) => (ask && canRoll(ask) ? ask : []));
  return Object.fromEntries(asks.map((ask) => [ask.key, ask.shown ?? rollAsked(ask, Math.random)]));
}

/** Hands a power that has worked, and is paid for, to its targets. */
export function HandOver(props: CastProps & { used: UsedPower | undefined; message: string }): JSX.Element {
  const { state, caster, power, targets, ticks, used, message, onDone, start } = props;
  useUnfinished(used && { caster: idOf(caster), power: power.id, time: state.party.log.at(-1)?.time, message, used });
  const box = useRef<HTMLDivElement>(null);
  // It comes under a long roll, and so may be off a phone's screen.
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const read = useInputs();
  const isInForest = read.flag('forest', FOREST);
  const blow = used && blowOf(used);
  const rows = targets.filter((row) => !blow || row !== caster);
  const most = used ? mostTargets(used) : Infinity;
  const step = (button: JSX.Element, above?: ComponentChildren): JSX.Element => (
    <div class="hand-over" ref={box}>
      {used && ticks}
      {above}
      <p class="actions">{button}</p>
    </div>
  );
  if (!used || rows.length === 0 || rows.length > most) {
    const fault =
      rows.length > most ? `It takes only ${counted(most, 'target')}. Untick the others.` : 'Tick its targets, above.';
    return step(<Button label="Back to the fight" data-once onClick={onDone} />, used && <p class="aside">{fault}</p>);
  }
  if (blow) {
    const deal = (): void => {
      onDone();
      start('Blow', blowInputs(caster, power.label, blow, rows));
    };
    return step(
      <Button label={`Deal DV ${blow.dv} to ${listed(rows.map(({ name }) => name))}`} class="primary" onClick={deal} />,
    );
  }
  const combatants = rows.map(({ combatant }) => combatant);
  const struck = effectsOn(used, combatants, isInForest).map(
    (each, at): Struck => ({ ...each, row: rows[at] as PartyRow }),
  );
  const plan = (): Action => ({
    ...affectingAll(state, `${caster.name} uses ${power.label}`, struck),
    caster: idOf(caster),
  });
  return step(
    <Button label="Apply to the targets" class="primary" onClick={() => state.act(plan) && onDone()} />,
    <>
      {gainsFromForest(used, combatants) && <Field of={read.fields.get('forest')} />}
      <StruckList struck={struck} />
      {isSparedBySave(used) && <p class="aside">First untick any who make their saving throw.</p>}
    </>,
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
