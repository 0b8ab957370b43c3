import type { JSX } from 'preact';
import { Fold, type StateProps } from '../parts.tsx';
import { AwardForm } from './AwardForm.tsx';
import { Rest } from './Rest.tsx';
import { SecretRoll } from './SecretRoll.tsx';

/** What is done for a whole group at once. */
export function EveryonePanel({ state }: StateProps): JSX.Element {
  return (
    <div class="calculator folds">
      <Fold set="everyone" title="A secret roll" open>
        <SecretRoll state={state} />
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
