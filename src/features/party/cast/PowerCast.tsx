import type { JSX } from 'preact';
import { loadPowerPanels } from '../../../calculators/character/panels.ts';
import type { Query } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { url } from '../../../lib/url.ts';
import { resistanceToBeat } from '../../../rules/party/power-effects.ts';
import type { Plan } from '../../../rules/powers/plan.ts';
import type { Player } from '../../../ui/kit/turn/player.ts';
import { resumedInputs } from '../../../ui/kit/turn/unpaid.ts';
import { NOT_LOADED, useLater } from '../../../ui/kit/use-later.tsx';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { settingsOf } from '../../saved-characters/turn/settings.ts';
import { panelFor } from '../../saved-characters/turn/sheet-panels.tsx';
import { readDraft, writeDraft } from '../drafts.ts';
import { idOf } from '../rows.ts';
import { payFromRow } from './casting.ts';
import { AfterRoll, type CastProps } from './HandOver.tsx';

const asksResistance = (plan: Plan): boolean =>
  [plan, ...(plan.modes ?? [])].some(({ inputs }) => inputs?.some(({ key }) => key === 'mr'));

/** The sheet's own panel for one power, filled in for a combatant and the ticked targets. */
export function PowerCast({ mayResume, ...props }: CastProps & { mayResume: boolean }): JSX.Element {
  const { state, caster, power, targets, ticks } = props;
  const powers = useLater(true, loadPowerPanels);
  const panel = caster.sheet && panelFor(caster.sheet, power, powers);
  const id = idOf(caster);
  const draft = `power:${id}:${power.id}`;
  const mr = resistanceToBeat(
    power.id,
    targets.map(({ combatant }) => combatant),
  );
  const first = (): Query => resumedInputs(draft, mayResume) ?? readDraft(draft);
  const inputs = useOwnInputs(first, { ...panel?.values, ...queryFrom({ mr }) });
  if (!panel)
    return powers === null ? NOT_LOADED : <p class="empty">{powers ? 'This has no saving throw.' : 'Loading…'}</p>;

  const plan = powers?.plans[power.id];
  // Targets matter only once the power has worked, unless their resistance sets its level.
  const isAimedFirst = plan !== undefined && asksResistance(plan);
  const player: Player = {
    id,
    name: caster.name,
    pay: async (charges, skill, message) => payFromRow(state, id, charges, skill, message),
    // A level that was chosen for these targets' resistance would not suit the next.
    remember: (_, read) =>
      writeDraft(draft, queryFrom({ ...settingsOf(read), ...(read.fields.has('mr') && { mr: null, level: null }) })),
    afterRoll: (result) => <AfterRoll {...props} ticks={!isAimedFirst && ticks} result={result} plan={plan} />,
  };
  return (
    <>
      {isAimedFirst && <div class="calculator bare">{ticks}</div>}
      {panel.draw({ ...inputs, player, keptAs: draft, linkTo: panel.linkTo })}
      <p class="why">
        <a href={url(panel.path)}>Read {power.label}</a>
      </p>
    </>
  );
}
