import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Purchase } from '../../rules/shop/shop.ts';
import { Button } from '../../ui/kit/Button.tsx';
import type { Player, Receipt } from '../../ui/kit/turn/player.ts';
import { useAttempt } from '../../ui/kit/use-attempt.ts';
import type { ShopOutcome } from './model.ts';

interface Props {
  player: Player;
  outcome: ShopOutcome;
  /** The basket as it is shown is not the one that was asked for. */
  isFaulty: boolean;
  onChange: (basket: Purchase[]) => void;
}

/** Buys the whole basket for the active character, and empties it. Undo puts both back. */
export function BuyButton({ player, outcome: { basket, bill, contents }, isFaulty, onChange }: Props): JSX.Element {
  const [bought, setBought] = useState<{ receipt: Receipt; basket: Purchase[] }>();
  const { attempt, isBusy, problem } = useAttempt();
  const last = basket.length === 0 ? bought : undefined;

  async function buy(): Promise<void> {
    const receipt = await player.buy?.(basket, contents);
    setBought(receipt && { receipt, basket });
    onChange([]);
  }

  function undo(): void {
    last?.receipt.undo();
    setBought(undefined);
    onChange(last?.basket ?? []);
  }

  return (
    <div class="buy">
      {basket.length > 0 && (
        <p class="turn-actions">
          <Button
            label={`Buy for ${player.name}`}
            class="primary"
            disabled={isBusy || isFaulty}
            onClick={() => attempt(buy)}
          />
          {bill.total.most !== bill.total.least && (
            <small>It pays the lowest prices, unless you enter agreed ones.</small>
          )}
        </p>
      )}
      <p role="status" class={problem ? 'aside invalid' : 'aside'}>
        {problem || (last && `${last.receipt.text} `)}
        {last && <Button label="Undo the purchase" class="quiet" data-once onClick={() => attempt(undo)} />}
      </p>
    </div>
  );
}
