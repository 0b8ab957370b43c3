import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Belonging, canReturn, paidFor, withFewer, withSold } from '../../../rules/character/gear.ts';
import { withWorn } from '../../../rules/character/wearing.ts';
import { MAX_AGREED } from '../../../rules/shop/shop.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import type { EditProps } from '../parts/controls.tsx';
import { amountOf } from './wording.ts';

type RowProps = Pick<EditProps, 'edit'> & { belonging: Belonging };

/** Sells a belonging for a price that the player types, or returns it for what was paid. */
function SaleForm({ belonging, edit, onDone }: RowProps & { onDone: () => void }): JSX.Element {
  const { name, quantity } = belonging;
  const [wanted, setWanted] = useState(quantity);
  const [price, setPrice] = useState<number | null>(null);
  const [isCountValid, setCountValid] = useState(true);
  const [isPriceValid, setPriceValid] = useState(true);
  const count = Math.min(wanted, quantity);
  const [what, paid] = [amountOf(name, count), paidFor(belonging, count)];
  const canSell = isCountValid && isPriceValid && price !== null;

  function sell(event: Event): void {
    event.preventDefault();
    if (!canSell) return;
    edit((_, latest) => withSold(latest, belonging, count, price), `Sold ${what} for ${price} cp`);
    onDone();
  }
  function giveBack(): void {
    edit((_, latest) => withFewer(latest, belonging, count, 'returned'), `Returned ${what} for ${paid} cp`);
    onDone();
  }
  return (
    <form class="calculator sale" aria-label={`Sell ${name}`} onSubmit={sell}>
      <div class="fields">
        {quantity > 1 && (
          <Whole
            name="sold"
            spec={{ label: 'How many', min: 1, max: quantity, default: quantity }}
            value={count}
            onChange={setWanted}
            onValidity={setCountValid}
          />
        )}
        <Whole
          name="sold-for"
          spec={{ label: 'Agreed cp, in all', min: 0, max: MAX_AGREED, default: null }}
          value={price}
          onChange={setPrice}
          onValidity={setPriceValid}
        />
      </div>
      <p class="actions">
        <button type="submit" class="primary" disabled={!canSell}>
          {canSell ? `Sell for ${price} cp` : 'Sell'}
        </button>
        {canReturn(belonging) && <Button label={`Return for ${paid} cp`} disabled={!isCountValid} onClick={giveBack} />}
      </p>
    </form>
  );
}

function GearRow({ belonging, edit }: RowProps): JSX.Element {
  const { list, index, name, quantity, unit } = belonging;
  const [isOpen, setOpen] = useState(false);
  const [isSelling, setSelling] = useState(false);
  const take = (verb: string, count: number): void =>
    edit((_, latest) => withFewer(latest, belonging, count), `${verb} ${amountOf(name, count)}`);
  const wear = (): void =>
    edit((character, { book }) => {
      const receipt = character.receipts[index];
      return receipt?.stowed ? withWorn(book, character, receipt) : character;
    }, `Put on ${name}`);
  const action = (label: string, onClick: () => void, expanded?: boolean): JSX.Element => (
    <Button label={label} aria-label={`${label} ${name}`} aria-expanded={expanded} onClick={onClick} />
  );
  return (
    <li>
      <button type="button" class="belonging" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {name} {(quantity > 1 || unit) && <b>× {quantity}</b>} {unit && <small>by the {unit}</small>}
        {list === 'receipts' && <small>not worn</small>}
      </button>
      {list === 'receipts' ? action('Wear', wear) : quantity > 1 && action('Use 1', () => take('Used', 1))}
      {isOpen && action('Sell', () => setSelling(!isSelling), isSelling)}
      {isOpen && action('Drop', () => take('Dropped', quantity))}
      {isOpen && isSelling && <SaleForm belonging={belonging} edit={edit} onDone={() => setSelling(false)} />}
    </li>
  );
}

/** Belongings. A tap on one offers to sell or drop it. */
export function GearRows({ of, edit }: Pick<EditProps, 'edit'> & { of: Belonging[] }): JSX.Element {
  return (
    <ul class="gear">
      {of.map((belonging) => (
        <GearRow key={`${belonging.list} ${belonging.index} ${belonging.name}`} belonging={belonging} edit={edit} />
      ))}
    </ul>
  );
}
