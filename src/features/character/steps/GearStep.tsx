import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Basket, PackPicker } from '../../../calculators/shop/Basket.tsx';
import { matchesWords } from '../../../lib/match-words.ts';
import { NONE, wordOptions } from '../../../lib/query/fields.ts';
import { counted } from '../../../lib/text.ts';
import { buyKit } from '../../../rules/character/auto/equip.ts';
import { STARTING_CLOTHES } from '../../../rules/character/funds.ts';
import { belongingsOf, carriedWares, withGear } from '../../../rules/character/gear.ts';
import type { Terms } from '../../../rules/character/receipts.ts';
import { formatRange, unitPrice } from '../../../rules/shop/bill.ts';
import { withPurchases } from '../../../rules/shop/shop.ts';
import { AutoButton, type Edit, type EditProps, setterFor } from '../parts/controls.tsx';
import { Working } from '../parts/details.tsx';
import { Checkbox, useFinder } from '../parts/fields.tsx';
import { GearRows } from '../sheet/GearRows.tsx';
import { DiceRows } from './DiceRows.tsx';
import { WeaponRows } from './WeaponRows.tsx';

/**
 * Returns an `edit` for gear, which buys what is added and treats what is taken away as `gone` says, and a checkbox.
 * While that is ticked, edits neither cost nor refund money.
 */
export function useUnpaidOption(edit: Edit, gone: Terms['gone']): [Edit, JSX.Element, isTicked: boolean] {
  const [free, setFree] = useState(false);
  const terms: Terms = free ? { isFound: true, gone: 'dropped' } : { gone };
  return [
    (change, name) => edit((_, sheet) => withGear(sheet, (character) => change(character, sheet), terms), name),
    <Checkbox
      key="unpaid"
      name="unpaid"
      label="Found, lost or used up: leave the money as it is"
      value={free}
      onChange={setFree}
    />,
    free,
  ];
}

/** The armour that the character owns and is not wearing. */
export function StowedArmour({ sheet, edit }: EditProps): JSX.Element | null {
  const stowed = belongingsOf(sheet).filter(({ list }) => list === 'receipts');
  if (stowed.length === 0) return null;
  return (
    <>
      <h4>Armour that you carry</h4>
      <GearRows of={stowed} edit={edit} />
    </>
  );
}

const MOST_FOUND = 12;

function WareFinder({ sheet: { book }, edit }: EditProps): JSX.Element {
  const { shop } = book;
  const wares = carriedWares(book);
  const categories = [
    { value: NONE, label: 'Choose…' },
    ...wordOptions([...new Set(wares.map((ware) => ware.category))]),
  ];
  const [text, category, fields] = useFinder('Buy by name', 'rope, lantern…', categories);
  const found = text
    ? wares.filter((ware) => matchesWords(text, `${ware.name}; ${ware.category}`)).slice(0, MOST_FOUND)
    : wares.filter((ware) => ware.category === category);
  const buy = (ware: string): void =>
    edit((character) => ({ ...character, basket: withPurchases(character.basket, [{ ware, quantity: 1 }]) }));
  return (
    <>
      {fields}
      <p class="offers">
        {found.map((ware) => (
          <button key={ware.id} type="button" onClick={() => buy(ware.id)}>
            {ware.name}{' '}
            <small>{[formatRange(unitPrice(shop, ware)), ware.price.unit].filter(Boolean).join(' / ')}</small>
          </button>
        ))}
        {text && found.length === 0 && <small>Nothing matches. Armour has its own step.</small>}
      </p>
    </>
  );
}

export function GearStep(editing: EditProps): JSX.Element {
  const { sheet } = editing;
  const { book, character, funds } = sheet;
  const [edit, unpaidBox, isUnpaid] = useUnpaidOption(editing.edit, 'returned');
  const removeLabel = isUnpaid ? 'Drop' : 'Return';
  const equipped = character.weapons.length > 0 && character.basket.length > 0;
  return (
    <>
      <DiceRows stage="gear" {...editing} />
      <p class="actions">
        <AutoButton
          {...editing}
          label="Buy a starting kit"
          run={buyKit}
          disabled={equipped || (funds.left ?? 0) <= 0}
        />
        <small>You already have {STARTING_CLOTHES.join(', ')}.</small>
      </p>
      {unpaidBox}
      <div class="buying">
        <div>
          <h4>Weapons</h4>
          <WeaponRows sheet={sheet} edit={edit} isUnpaid={isUnpaid} />
        </div>
        <div>
          <h4>Equipment</h4>
          <WareFinder sheet={sheet} edit={edit} />
          <details>
            <summary>
              Packs and basket{character.basket.length > 0 && `: ${counted(character.basket.length, 'item')}`}
            </summary>
            {!isUnpaid && (
              <p class="aside">These are today’s prices. What you take out is returned for what you paid.</p>
            )}
            <PackPicker shop={book.shop} value={character.basket} onChange={setterFor(edit, 'basket')} />
            <Basket
              shop={book.shop}
              value={character.basket}
              removeLabel={removeLabel}
              onChange={setterFor(edit, 'basket')}
            />
          </details>
        </div>
      </div>
      <StowedArmour {...editing} />
      <Working of={funds.steps} />
    </>
  );
}
