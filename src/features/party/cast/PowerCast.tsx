import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loadPowerPanels } from '../../../calculators/character/panels.ts';
import type { Query } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import type { Check } from '../../../rules/character/checks.ts';
import {
  blowOf,
  effectsOn,
  gainsFromForest,
  isSparedBySave,
  mostTargets,
  resistanceToBeat,
  type UsedPower,
} from '../../../rules/party/power-effects.ts';
import type { Plan } from '../../../rules/powers/plan.ts';
import { canRoll, rollAsked } from '../../../rules/powers/what-follows.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import type { Player } from '../../../ui/kit/turn/player.ts';
import type { Result } from '../../../ui/kit/turn/result.ts';
import { NOT_LOADED, useLater } from '../../../ui/kit/use-later.tsx';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { settingsOf } from '../../saved-characters/turn/settings.ts';
import { panelFor } from '../../saved-characters/turn/sheet-panels.tsx';
import { readDraft, writeDraft } from '../drafts.ts';
import type { StateProps } from '../parts.tsx';
import { idOf, type Row } from '../rows.ts';
import { affectingAll, blowInputs, payFromRow, type Struck } from './casting.ts';
import { StruckList } from './TypedSpell.tsx';

export interface Done {
  /** Called once the power's effect is in the log. */
  onDone: () => void;
  /** Called to take its damage value to Blow, with that panel's inputs. */
  onBlow: (inputs: Query) => void;
}

interface Props extends StateProps, Done {
  caster: Row;
  power: Check;
  targets: Row[];
}

const FOREST = { label: 'In a forest', hint: 'A gnome regains half as much again.' };

/** What each further die showed. One that was left untyped is rolled here, since the effect needs it. */
function shownIn({ follows }: Result): UsedPower['shown'] {
  const asks = follows.flatMap(({ ask }) => (ask && canRoll(ask) ? ask : []));
  return Object.fromEntries(asks.map((ask) => [ask.key, ask.shown ?? rollAsked(ask, Math.random)]));
}

/** Hands a power that has worked, and is paid for, to its targets. */
function HandOver(props: Props & { result: Result; plan: Plan | undefined }): JSX.Element {
  const { state, caster, power, targets, result, plan, onDone, onBlow } = props;
  const shown = useMemo(() => shownIn(result), [result.link]);
  const read = useOwnInputs(() => ({}), {});
  const isInForest = read.flag('forest', FOREST);
  const used = plan && result.effect && { ...result.effect, plan, shown };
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
  const struck = effects.map((each, at): Struck => ({ ...each, row: rows[at] as Row }));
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

/** The sheet's own panel for one power, filled in for a combatant and the ticked targets. */
export function PowerCast(props: Props): JSX.Element {
  const { state, caster, power, targets } = props;
  const powers = useLater(true, loadPowerPanels);
  const panel = caster.sheet && panelFor(caster.sheet, power, powers);
  const id = idOf(caster);
  const draft = `power:${id}:${power.id}`;
  const mr = resistanceToBeat(
    power.id,
    targets.map(({ combatant }) => combatant),
  );
  const inputs = useOwnInputs(() => readDraft(draft), { ...panel?.values, ...queryFrom({ mr }) });
  if (!panel)
    return powers === null ? NOT_LOADED : <p class="empty">{powers ? 'This has no saving throw.' : 'Loading…'}</p>;

  const player: Player = {
    id,
    name: caster.name,
    pay: async (charges, skill, message) => payFromRow(state, id, charges, skill, message),
    // A level that was chosen for these targets' resistance would not suit the next.
    remember: (_, read) =>
      writeDraft(draft, queryFrom({ ...settingsOf(read), ...(read.fields.has('mr') && { mr: null, level: null }) })),
    afterRoll: (result) => <HandOver {...props} result={result} plan={powers?.plans[power.id]} />,
  };
  return (
    <>
      {panel.draw({ ...inputs, player, linkTo: panel.linkTo })}
      <p class="why">
        <a href={url(panel.path)}>Read {power.label}</a>
      </p>
    </>
  );
}
