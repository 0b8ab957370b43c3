import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { wordOptions } from '../../lib/query/fields.ts';
import { signed } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { type BillLine, billFor, formatRange, unitPrice } from '../../rules/shop/bill.ts';
import { gradesFor, MAX_AGREED, MAX_QUANTITY, type Purchase, type Shop, withPurchases } from '../../rules/shop/shop.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Choice, Whole } from '../../ui/kit/controlled.tsx';
import { Picker } from '../../ui/kit/Picker.tsx';

interface LineProps {
  shop: Shop;
  line: BillLine;
  offersSmithing: boolean;
  removeLabel: string;
  onChange: (purchase: Purchase) => void;
  onRemove: () => void;
}

const AVERAGE = 'average';

function BasketLine({
  shop,
  line: { purchase, ware, amount },
  offersSmithing,
  removeLabel,
  onChange,
  onRemove,
}: LineProps): JSX.Element {
  const { quantity, grade, silver, metal, agreed } = purchase;
  const { unit } = ware.price;
  const listed = unitPrice(shop, ware, { grade, silver, metal });
  const [showsTerms, setShowsTerms] = useState(
    listed.least !== listed.most || agreed !== undefined || Boolean(grade || silver || metal),
  );
  const metals = [0, ...shop.smithing.metals.map(({ dv }) => dv)]
    .sort((first, second) => second - first)
    .map((dv) => ({ value: String(dv), label: dv ? `${signed(dv)} DV` : 'Ordinary' }));
  const grades = [AVERAGE, ...gradesFor(shop, ware).map(({ id }) => id)];
  return (
    <li>
      <fieldset aria-label={ware.name}>
        <button
          type="button"
          class="line-head quiet"
          aria-expanded={showsTerms}
          onClick={() => setShowsTerms(!showsTerms)}
        >
          {ware.name}{' '}
          <small>
            <b>{formatRange(amount)}</b>
            {unit && `, at ${formatRange(listed)} per ${unit}`}
          </small>
        </button>
        <Whole
          name="quantity"
          spec={{ label: unit ? `Quantity, by the ${unit}` : 'Quantity', min: 1, max: MAX_QUANTITY, default: 1 }}
          value={quantity}
          isTyped
          onChange={(next) => onChange({ ...purchase, quantity: next })}
        />
        <Button label={removeLabel} class="quiet" aria-label={`${removeLabel} ${ware.name}`} onClick={onRemove} />
        {unit === 'Enc' && (
          <a class="field-note" href={url('/tools/armour/')}>
            Work out a piece’s Enc
          </a>
        )}
        {showsTerms && (
          <div class="fields">
            <Whole
              name="agreed"
              spec={{
                label: `Agreed cp ${unit ? `per ${unit}` : 'each'}`,
                hint: `Listed: ${formatRange(listed)}.`,
                min: 0,
                max: MAX_AGREED,
                default: null,
              }}
              value={agreed ?? null}
              onChange={(next) => onChange({ ...purchase, agreed: next ?? undefined })}
            />
            {grades.length > 1 && (
              <Choice
                name="grade"
                spec={{ label: 'Quality', options: wordOptions(grades) }}
                value={grade ?? AVERAGE}
                onChange={(next) => onChange({ ...purchase, grade: next === AVERAGE ? undefined : next })}
              />
            )}
            {offersSmithing && ware.isWeapon && (
              <>
                <Choice
                  name="metal"
                  spec={{ label: 'Metal', options: metals }}
                  value={String(metal ?? 0)}
                  onChange={(next) => onChange({ ...purchase, metal: Number(next) })}
                />
                <Choice
                  name="coating"
                  spec={{ label: 'Coating', options: wordOptions(['none', 'silver']) }}
                  value={silver ? 'silver' : 'none'}
                  onChange={(next) => onChange({ ...purchase, silver: next === 'silver' })}
                />
              </>
            )}
          </div>
        )}
      </fieldset>
    </li>
  );
}

interface BasketProps {
  shop: Shop;
  value: Purchase[];
  onChange: (basket: Purchase[]) => void;
}

/** Adds a pack, or a livelihood's kit, to a basket. */
export function PackPicker({ shop, value, onChange }: BasketProps): JSX.Element {
  const items = shop.bundles.map(({ id, name, group, open, purchases }) => ({
    value: id,
    label: name,
    group,
    hint: open.length > 0 ? `Yours to choose: ${open.join(', ')}.` : undefined,
    purchases,
  }));
  return (
    <Picker name="pack" label="Pack or kit" items={items}>
      {({ purchases }) => (
        <Button
          label="Add pack"
          disabled={purchases.length === 0}
          onClick={() => onChange(withPurchases(value, purchases))}
        />
      )}
    </Picker>
  );
}

interface Props extends BasketProps {
  /** Offers silver and other metals. The builder leaves this off, because its weapon rows set them. */
  offersSmithing?: boolean;
  /** What taking a line out is called. */
  removeLabel?: string;
}

/** Edits a basket's quantities and terms. Its parent adds the items. It belongs inside a `.calculator`. */
export function Basket({ shop, value, offersSmithing = false, removeLabel = 'Remove', onChange }: Props): JSX.Element {
  const [emptied, setEmptied] = useState<Purchase[]>();
  const list = useRef<HTMLUListElement>(null);
  const { lines } = billFor(shop, value).value;
  const undo = value.length === 0 ? emptied : undefined;

  function remove(index: number): void {
    list.current?.focus({ preventScroll: true });
    setEmptied(value);
    onChange(value.toSpliced(index, 1));
  }

  function emptyOrUndo(): void {
    setEmptied(value);
    onChange(undo ?? []);
  }

  return (
    <div class="basket">
      <ul ref={list} tabIndex={-1} aria-label="In the basket">
        {lines.map((line, index) => (
          <BasketLine
            key={`${line.ware.id} ${value.slice(0, index).filter(({ ware }) => ware === line.ware.id).length}`}
            shop={shop}
            line={line}
            offersSmithing={offersSmithing}
            removeLabel={removeLabel}
            onChange={(purchase) => onChange(value.with(index, purchase))}
            onRemove={() => remove(index)}
          />
        ))}
      </ul>
      {(value.length > 0 || undo) && (
        <Button label={undo ? 'Undo' : 'Empty the basket'} class="quiet" onClick={emptyOrUndo} />
      )}
    </div>
  );
}
