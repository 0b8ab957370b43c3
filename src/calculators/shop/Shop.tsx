import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { setQuery } from '../../lib/query/store.ts';
import { formatRange } from '../../rules/shop/bill.ts';
import {
  type Purchase,
  type Shop as ShopData,
  type ShopItem,
  withPurchases,
  writePurchase,
} from '../../rules/shop/shop.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import type { PanelReader } from '../../ui/kit/model.ts';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { Basket, PackPicker } from './Basket.tsx';
import { BuyButton } from './BuyButton.tsx';
import { type ShopOutcome, shop as shopModel } from './model.ts';
import { itemsInTable, showCounts, tappedItemId } from './price-list.ts';

interface BasketPanelProps {
  shop: ShopData;
  read: PanelReader;
  outcome: ShopOutcome;
  onChange: (basket: Purchase[]) => void;
}

/** The total and the basket. On a phone it is docked at the foot of the screen, and opens upwards. */
function BasketPanel({ shop, read, outcome, onChange }: BasketPanelProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { basket, bill, left } = outcome;
  const lines = useMemo(
    () => <Basket shop={shop} value={basket} offersSmithing onChange={onChange} />,
    [shop, JSON.stringify(basket), onChange],
  );
  const hasError = bill.faults.length > 0 || ['basket', 'budget'].some((key) => read.fields.get(key)?.message);
  const note = (
    <>
      {basket.length === 0 && <span>Tap + to add an item</span>}
      <Phrase of={outcome} text="{coins}" hidden={outcome.outputs.coins === formatRange(bill.total)} />
      {left !== null && (
        <span class={left < 0 ? 'over' : undefined}>
          <Phrase of={outcome} text={`${bill.total.most === bill.total.least ? '' : 'at most '}{left} cp left`} />
        </span>
      )}
      {hasError && <span class="over">check the basket</span>}
    </>
  );
  return (
    <div class="basket-panel" data-open={open || undefined}>
      <Frame label="Basket" read={read} outcome={outcome}>
        <div class="basket-panel-head">
          <Answer note={note}>
            {basket.length === 0 && 'Nothing yet'}
            <Phrase of={outcome} text="{total} cp" hidden={basket.length === 0} />
          </Answer>
          <Button
            label={open ? 'Close' : `Basket${basket.length > 0 ? ` (${basket.length})` : ''}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          />
        </div>
        {read.activePlayer && (
          <BuyButton player={read.activePlayer} outcome={outcome} isFaulty={hasError} onChange={onChange} />
        )}
        {lines}
        <Inputs of={read} keys={['basket']} more={[['budget']]} label="Packs and budget">
          <PackPicker shop={shop} value={basket} onChange={onChange} />
        </Inputs>
        <span hidden data-key="basket" data-words={outcome.contents} />
      </Frame>
    </div>
  );
}

interface Props {
  data: Omit<ShopData, 'items'>;
  /** The price list, as the server drew it. */
  children?: ComponentChildren;
}

function setBasket(basket: Purchase[]): void {
  setQuery({ basket: basket.map(writePurchase).join() });
}

export function Shop({ data, children }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [items, setItems] = useState<ShopItem[]>([]);
  const read = useQuery({ calculator: 'shop' });
  const shop = useMemo(() => ({ ...data, items }), [data, items]);
  const outcome = shopModel(read, shop);

  useLayoutEffect(() => {
    if (!list.current) return;
    if (items.length === 0) return setItems(itemsInTable(list.current));
    showCounts(list.current, outcome.basket);
  });

  function add(event: Event): void {
    const ware = tappedItemId(event);
    if (ware) setBasket(withPurchases(outcome.basket, [{ ware, quantity: 1 }]));
  }

  return (
    <div class="shop">
      <BasketPanel shop={shop} read={read} outcome={outcome} onChange={setBasket} />
      {/* biome-ignore lint/a11y: it only handles the clicks of the rows' own buttons */}
      <div class="price-list" ref={list} onClick={add}>
        {children}
      </div>
    </div>
  );
}
