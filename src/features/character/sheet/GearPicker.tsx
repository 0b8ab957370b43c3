import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readMake } from '../../../calculators/weapon/inputs.ts';
import { folded } from '../../../lib/folded.ts';
import { matchesWords } from '../../../lib/match-words.ts';
import { without } from '../../../lib/query/store.ts';
import { url } from '../../../lib/url.ts';
import { plainWeapon } from '../../../rules/character/auto/equip.ts';
import type { Character } from '../../../rules/character/character.ts';
import { readyWares, withGear, withLoot, withWeapon } from '../../../rules/character/gear.ts';
import { armourItemOf, priceOfCarried } from '../../../rules/character/holdings.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { type Sheet, sheetOf } from '../../../rules/character/sheet.ts';
import { UNARMED } from '../../../rules/character/weapon-lines.ts';
import { withNewArmourWorn } from '../../../rules/character/wearing.ts';
import { billFor, formatRange, nameWithMake, type PriceRange } from '../../../rules/shop/bill.ts';
import { MAX_QUANTITY, withPurchases } from '../../../rules/shop/shop.ts';
import type { Make } from '../../../rules/weapons/weapon.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { limitPassed } from '../../saved-characters/storage/limits.ts';
import { type BuilderProps, type Edit, makeActive } from '../parts/controls.tsx';
import { TextField } from '../parts/fields.tsx';
import { amountOf } from './wording.ts';

const MOST_OFFERED = 6;

interface Offer {
  name: string;
  isWeapon?: boolean;
  /** The piece of armour that it is, if it can be worn. */
  armour?: string | undefined;
  /** The price of the whole quantity, if the book gives one. */
  price: PriceRange | undefined;
  add: (character: Character) => Character;
}

/** The weapons and wares that match, with those whose names begin with the text first. */
function offersOf(book: Rulebook, text: string, quantity: number, make: Make): Offer[] {
  const weapons = book.weapons
    .filter(({ id, name }) => !UNARMED.includes(id) && matchesWords(text, `${name}; Weapons`))
    .map(({ id, name, cp }): Offer => {
      // What no smith sells has no make.
      const carried = { ...plainWeapon(id), ...(cp !== null && make), ...(quantity > 1 && { quantity }) };
      const each = priceOfCarried(book, carried);
      return {
        name: nameWithMake(name, { ...carried, grade: carried.quality }),
        isWeapon: cp !== null,
        price: each === null ? undefined : { least: each * quantity, most: each * quantity },
        add: (character) => withWeapon(character, carried),
      };
    });
  const isWeapon = (id: string): boolean => book.weapons.some(({ ware }) => ware === id);
  const wares = readyWares(book)
    .filter(({ id, name, category }) => !isWeapon(id) && matchesWords(text, `${name}; ${category}`))
    .map(({ id, name, price: { unit } }): Offer => {
      const purchases = [{ ware: id, quantity }];
      return {
        name: unit ? `${name}, by the ${unit}` : name,
        armour: armourItemOf(book.armourTables, id),
        price: billFor(book.shop, purchases).value.total,
        add: (character) => ({ ...character, basket: withPurchases(character.basket, purchases) }),
      };
    });
  const leads = ({ name }: Offer): number => Number(folded(name).startsWith(folded(text)));
  return [...weapons, ...wares].sort((first, second) => leads(second) - leads(first));
}

function withOffer(sheet: Sheet, { add, armour }: Offer, isFound: boolean): Character {
  const added = withGear(sheet, add, { isFound });
  return armour ? withNewArmourWorn(sheetOf(sheet.book, added), armour) : added;
}

/** Adds a weapon or an item of the price list, bought or found, or anything else as loot in the player's words. */
export function GearPicker({ builder, sheet, edit }: BuilderProps): JSX.Element {
  const { book, funds } = sheet;
  const [typed, setTyped] = useState('');
  const [quantity, setQuantity] = useState(1);
  const [isTextValid, setTextValid] = useState(true);
  const [isQuantityValid, setQuantityValid] = useState(true);
  const picker = useRef<HTMLDivElement>(null);
  const focusName = (): void => picker.current?.querySelector('input')?.focus();
  useLayoutEffect(focusName, []);

  const text = typed.trim();
  const isReady = text !== '' && isTextValid && isQuantityValid;
  const read = useOwnInputs(() => ({}), {});
  const offers = isReady ? offersOf(book, text, quantity, readMake(read, book.smithing)) : [];
  function button(label: string, name: string, change: Parameters<Edit>[0], step?: string): JSX.Element {
    function add(): void {
      edit(change, step);
      // A change that is refused leaves the form as it was typed.
      if (limitPassed(change(sheet.character, sheet))) return;
      setTyped('');
      setQuantity(1);
      read.change(without([...read.fields.keys()]));
      focusName();
    }
    return <Button label={label} aria-label={`${label}: ${name}`} onClick={add} />;
  }
  function offerButton(offer: Offer, isFound: boolean): JSX.Element {
    const what = amountOf(offer.name, quantity);
    const step = isFound ? `Found ${what}` : `Bought ${what} for ${offer.price?.least} cp`;
    return button(isFound ? 'Found' : 'Buy', offer.name, (_, latest) => withOffer(latest, offer, isFound), step);
  }
  return (
    <div class="calculator gear-picker" ref={picker}>
      <div class="fields">
        <TextField
          label="What is it?"
          placeholder="rope, a ruby…"
          value={typed}
          onChange={setTyped}
          onValidity={setTextValid}
        />
        <Whole
          name="quantity"
          spec={{ label: 'How many', min: 1, max: MAX_QUANTITY, default: 1 }}
          value={quantity}
          onChange={setQuantity}
          onValidity={setQuantityValid}
        />
      </div>
      <p class="field-note">
        {/* The shop buys for the active character. */}
        Or fill a basket in{' '}
        <a href={url('/guide/equipment/')} onClick={() => makeActive(builder, builder.draft?.id)}>
          the shop
        </a>
        .
      </p>
      {offers.some(({ isWeapon }) => isWeapon) && <Fields of={read} folded="Quality, metal and silver" />}
      {isReady && (
        <ul class="gear">
          {offers.slice(0, MOST_OFFERED).map((offer) => (
            <li key={offer.name}>
              <span>
                {offer.name} <small>{offer.price && formatRange(offer.price)}</small>{' '}
                {offer.price && offer.price.least > (funds.left ?? Number.POSITIVE_INFINITY) && (
                  <small class="over">More than you have</small>
                )}
              </span>
              {offer.price && offerButton(offer, false)}
              {offerButton(offer, true)}
            </li>
          ))}
          {offers.length > MOST_OFFERED && (
            <li>
              <small>{offers.length - MOST_OFFERED} more match. Keep typing to find them.</small>
            </li>
          )}
          <li>
            <span>“{text}”</span>
            {button('Add as loot', text, (character) => withLoot(character, { name: text, quantity }))}
          </li>
        </ul>
      )}
    </div>
  );
}
