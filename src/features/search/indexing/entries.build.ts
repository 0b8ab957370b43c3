import { guide, houseEntries } from '../../../content/books.build.ts';
import type { Entry } from '../../../content/catalog/entry.build.ts';
import { equipmentNotes, textOf } from '../../../content/catalog/entry-text.build.ts';
import { entries } from '../../../content/catalog/kinds.build.ts';
import { statText } from '../../../content/catalog/stats.build.ts';
import { priceOfWeapon } from '../../../content/references.build.ts';
import { formatPrice, priceBasis } from '../../../rules/money.ts';
import { type HouseColumns, withBadge } from '../../../schema/house.ts';
import type { GuideRow } from '../../../schema/index.ts';
import type { Draft } from './document.build.ts';
import { PRIORITY, proseOf } from './document.build.ts';

const priceOf = ({ kind, id }: Entry): ReturnType<typeof priceOfWeapon> =>
  kind.id === 'weapons' ? priceOfWeapon(id) : undefined;

/** A deity is sought as the god of something: its focus, its symbol, one of its titles, or a skill that it grants. */
function patronage({ kind, stats }: Entry): string[] {
  if (kind.id !== 'deities') return [];
  const sought = stats.filter(({ label }) => ['Focus', 'Symbol', 'Titles', 'Grants'].includes(label));
  return [...sought.map(({ parts }) => `god ${parts.map(({ text }) => text).join(' ')}`), 'who to worship or pray to'];
}

function entryDocument(entry: Entry): Draft {
  const { name, path, label, accent, brief, stats, kind } = entry;
  const { lead, words, uses, purposes, tree, source } = textOf(entry);
  const { text, cell } = proseOf(tree.children);
  const isTerm = kind.id === 'glossary';
  const price = priceOf(entry);
  const otherNames = [...entry.aliases, ...(price ? [price.name, ...price.aliases] : [])];
  // An entry with no prose, such as a deity, is known by its key facts: "God of war · dwarves".
  const facts = source === 'tables' ? [brief] : [];
  return {
    name,
    code: isTerm ? brief : '',
    aliases: [...new Set(otherNames)].filter((alias) => alias !== name),
    path,
    label,
    book: kind.book,
    kind: kind.title,
    accent,
    priority: isTerm ? PRIORITY.glossary : kind.id === 'weapons' ? PRIORITY.weapon : PRIORITY.entry,
    detail: [isTerm ? '' : brief, lead],
    passages: {
      phrase: [...words, ...facts],
      use: [...uses, ...patronage(entry)],
      lead: source === 'tables' ? [] : [lead],
      text: [...text, `${name} ${label} ${purposes.join(' ')}`],
      cell: [...cell, stats.map((stat) => `${stat.label} ${statText(stat)}`).join(' ')],
    },
  };
}

export const entryDocuments: Draft[] = entries.map(entryDocument);

function wordsFor(id: string): string[] {
  const labels = houseEntries.find(({ path }) => path === `/guide/equipment/#${id}`)?.labels;
  return labels ? [...labels.words, ...labels.uses] : [];
}

const weaponPrices = new Set(entries.map(priceOf));

/** Every price but those of weapons, which their own hits show. */
export const priceDocuments: Draft[] = guide.prices
  .filter((item) => !weaponPrices.has(item))
  .map(({ id, name, aliases, category, price, house }: GuideRow<'prices'> & HouseColumns) => ({
    name,
    aliases,
    path: `/guide/equipment/#${id}`,
    label: house ? withBadge('Price') : 'Price',
    book: 'guide',
    kind: 'Equipment',
    priority: PRIORITY.price,
    detail: [`${formatPrice(price)} cp ${priceBasis(price) ?? ''}`.trim(), equipmentNotes.get(id) || category],
    passages: {
      phrase: [`${name.replace(/(?: \(|,).*/, '')} price`, ...wordsFor(id)],
      text: [category, equipmentNotes.get(id) ?? ''],
    },
  }));
