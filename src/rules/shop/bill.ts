import { byId } from '../../lib/by-id.ts';
import { signed } from '../../lib/text.ts';
import { sum } from '../rounding.ts';
import { weaponPrice } from '../weapons/smithing.ts';
import { PLAIN_MAKE, type Quality } from '../weapons/weapon.ts';
import { present, type Step, step, type Worked, worked } from '../working.ts';
import { gradesFor, type Purchase, type Shop, type ShopItem } from './shop.ts';

/** The lowest and highest price in copper pieces. `most` is null when the book gives only a minimum. */
export interface PriceRange {
  least: number;
  most: number | null;
}

export interface BillLine {
  purchase: Purchase;
  ware: ShopItem;
  amount: PriceRange;
}

export interface Bill {
  lines: BillLine[];
  total: PriceRange;
  faults: Step[];
}

const PRICE_LIST = '/guide/rules/price/#price-list';

/** Writes `120 cp`, `120 to 300 cp` or `at least 120 cp`. `format` writes each of the sums. */
export function formatRange({ least, most }: PriceRange, format = (cp: number): string => `${cp} cp`): string {
  if (most === null) return `at least ${format(least)}`;
  return least === most ? format(least) : `${format(least)} to ${format(most)}`;
}

/** The price of a weapon with a silver coating or another metal. Undefined for any other purchase. */
function smithedPrice(
  shop: Shop,
  ware: ShopItem,
  { grade = PLAIN_MAKE.quality, silver = false, metal = 0 }: Partial<Purchase>,
): Worked<number | null> | undefined {
  return silver || metal
    ? weaponPrice(ware.price.cp, shop.smithing, { quality: grade as Quality, silver, metal })
    : undefined;
}

/** The price of one, or of one unit. */
export function unitPrice(shop: Shop, ware: ShopItem, terms: Partial<Purchase> = {}): PriceRange {
  const { grade, agreed } = terms;
  if (agreed !== undefined) return { least: agreed, most: agreed };
  const smithed = smithedPrice(shop, ware, terms);
  if (smithed) return { least: smithed.value ?? 0, most: smithed.value };
  const factor = grade ? byId(gradesFor(shop, ware), grade).priceFactor : 1;
  const { form, cp, maxCp } = ware.price;
  return { least: cp * factor, most: form === 'minimum' ? null : (maxCp ?? cp) * factor };
}

/** "Mace (superior, silvered, +1 DV)", or the bare name of an ordinary one. */
export function nameWithMake(name: string, { grade, silver, metal }: Partial<Purchase>): string {
  const make = present(grade !== PLAIN_MAKE.quality && grade, silver && 'silvered', metal && `${signed(metal)} DV`);
  return make.length > 0 ? `${name} (${make.join(', ')})` : name;
}

function stepsFor(shop: Shop, { purchase, ware, amount }: BillLine): Step[] {
  const { quantity, agreed } = purchase;
  const each = formatRange(unitPrice(shop, ware, purchase));
  const unit = ware.price.unit ? ` per ${ware.price.unit}` : '';
  const name = nameWithMake(ware.name, purchase);
  const gradeRule = name === ware.name ? PRICE_LIST : '/guide/rules/price/#modifiers';
  const text = `${name} comes to ${formatRange(amount)}, for ${quantity} at ${agreed === undefined ? 'a' : 'an agreed'} price of ${each}${unit || ' each'}.`;
  const rule = agreed === undefined ? gradeRule : '/guide/rules/price/#haggling';
  return [step(rule, text, ...(ware.errata ?? [])), ...(smithedPrice(shop, ware, purchase)?.steps ?? [])];
}

/** The only surcharge turns a horse into a warhorse, so this reports each one that is bought without a horse. */
function surchargeFaults(lines: readonly BillLine[]): Step[] {
  const count = (matches: (ware: ShopItem) => boolean): number =>
    sum(lines.filter(({ ware }) => matches(ware)).map(({ purchase }) => purchase.quantity));
  const trainings = count(({ price }) => price.form === 'surcharge');
  const horses = count(({ name, price }) => name.startsWith('Horse, ') && price.form !== 'surcharge');
  const text = 'The warhorse price is paid on top of a horse’s own. Add a horse for each.';
  return trainings > horses ? [{ rule: PRICE_LIST, text, errata: ['warhorse-price'] }] : [];
}

export function billFor(shop: Shop, basket: readonly Purchase[]): Worked<Bill> {
  const lines = basket.map((purchase) => {
    const ware = byId(shop.items, purchase.ware);
    const { least, most } = unitPrice(shop, ware, purchase);
    const amount = { least: least * purchase.quantity, most: most === null ? null : most * purchase.quantity };
    return { purchase, ware, amount };
  });
  const total = {
    least: sum(lines.map(({ amount }) => amount.least)),
    most: lines.some(({ amount }) => amount.most === null) ? null : sum(lines.map(({ amount }) => amount.most ?? 0)),
  };
  const inAll = step('/guide/rules/price/#monetary-system', `In all, it costs ${formatRange(total)}.`);
  const steps = lines.flatMap((line) => stepsFor(shop, line));
  return worked({ lines, total, faults: surchargeFaults(lines) }, ...steps, inAll);
}

/** What a budget has left at best: negative when even the lowest prices pass it. */
export function leftOf(budget: number, total: PriceRange): number {
  return budget - total.least;
}
