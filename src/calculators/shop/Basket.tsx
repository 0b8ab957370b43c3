import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { byId } from '../../lib/by-id.ts';
import { optionsOf, wordOptions } from '../../lib/query/fields.ts';
import { signed } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { type BillLine, billFor, formatRange, unitPrice } from '../../rules/shop/bill.ts';
import {
  type Bundle,
  gradesFor,
  MAX_AGREED,
  MAX_QUANTITY,
  type Purchase,
  type Shop,
  withPurchases,
} from '../../rules/shop/shop.ts';
import { Choice, Whole } from '../../ui/kit/controlled.tsx';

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
        <p class="line-head">
          {ware.name} <b>{formatRange(amount)}</b>
        </p>
        <Whole
          name="quantity"
          spec={{ label: unit ? `Quantity, by the ${unit}` : 'Quantity', min: 1, max: MAX_QUANTITY, default: 1 }}
          value={quantity}
          onChange={(next) => onChange({ ...purchase, quantity: next })}
        />
        <button type="button" aria-expanded={showsTerms} onClick={() => setShowsTerms(!showsTerms)}>
          {grades.length > 1 ? 'Options' : 'Haggle'}
        </button>
        <button type="button" aria-label={`${removeLabel} ${ware.name}`} onClick={onRemove}>
          {removeLabel}
        </button>
        {unit && (
          <p class="field-note">
            {formatRange(listed)} per {unit}.{' '}
            {unit === 'Enc' && <a href={url('/tools/armour/')}>Work out a piece’s Enc</a>}
          </p>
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

function BundlePicker({ bundles, onAdd }: { bundles: Bundle[]; onAdd: (bundle: Bundle) => void }): JSX.Element {
  const [picked, setPicked] = useState(bundles[0]?.id ?? '');
  const bundle = byId(bundles, picked);
  const options = optionsOf(bundles);
  const hint = bundle.open.length > 0 ? `Yours to choose: ${bundle.open.join(', ')}.` : undefined;
  return (
    <div class="with-button">
      <Choice name="pack" spec={{ label: 'Pack or kit', hint, options }} value={picked} onChange={setPicked} />
      <button type="button" disabled={bundle.purchases.length === 0} onClick={() => onAdd(bundle)}>
        Add pack
      </button>
    </div>
  );
}

interface Props {
  shop: Shop;
  value: Purchase[];
  /** Offers silver and other metals. The builder leaves this off, because its weapon rows set them. */
  offersSmithing?: boolean;
  /** What taking a line out is called. */
  removeLabel?: string;
  onChange: (basket: Purchase[]) => void;
}

/** Edits a basket: packs, quantities and terms. Its parent adds single items. It belongs inside a `.calculator`. */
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
      <BundlePicker bundles={shop.bundles} onAdd={({ purchases }) => onChange(withPurchases(value, purchases))} />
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
        <button type="button" onClick={emptyOrUndo}>
          {undo ? 'Undo' : 'Empty the basket'}
        </button>
      )}
    </div>
  );
}
