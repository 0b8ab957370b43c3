import type { JSX } from 'preact';
import type { Rest as Span } from '../../../rules/character/rest.ts';
import { RestForm } from '../../saved-characters/rest/RestForm.tsx';
import { Fold, type StateProps, useInputs } from '../parts.tsx';
import { idOf } from '../rows.ts';
import { AwardForm } from './AwardForm.tsx';
import { canRest, resterIn, resting } from './recovery.ts';
import { readWho, SecretRoll } from './SecretRoll.tsx';
import { TypedSpell } from './TypedSpell.tsx';

/** A rest for a whole group, by the sheet's rule. */
function Rest({ state }: StateProps): JSX.Element {
  const read = useInputs();
  const rows = readWho(read, state.fighting).filter(canRest);
  const latest = (): typeof rows => rows.map((row) => state.rowOf(idOf(row)));
  const rest = (span: Span): boolean => state.act(() => resting(latest(), span));
  return <RestForm read={read} resters={rows.map(resterIn)} onRest={rest} />;
}

/** What is done for a whole group at once. */
export function EveryonePanel({ state }: StateProps): JSX.Element {
  return (
    <div class="calculator folds">
      <Fold set="everyone" title="A secret roll" open>
        <SecretRoll state={state} />
      </Fold>
      <Fold set="everyone" title="A spell, by its level">
        <TypedSpell state={state} />
      </Fold>
      <Fold set="everyone" title="A night’s rest">
        <Rest state={state} />
      </Fold>
      <Fold set="everyone" title="An award">
        <AwardForm coins={state.book.shop.coins} />
      </Fold>
    </div>
  );
}
