import { posix, resolve } from 'node:path';
import { slugOf } from '../../../lib/slug.ts';
import type { Card, DeckId, Decks } from '../../../rules/cards/deck.ts';
import { filesIn, type House, house, openHouse, report } from '../files.build.ts';
import { showsBook } from '../site.build.ts';
import { actors, type CellReader, cardNumber, effects, endurance, formulaIn, landing, upTo } from './cells.build.ts';
import { type CsvRecord, readCsv } from './csv.build.ts';

const DECK_LIMITS = { cards: 200, name: 40, text: 300 };

interface Column<Value> {
  read: CellReader<Value>;
  /** Other headings that it may have, as slugs. */
  headings?: string[];
  /** The value of an empty cell. A column without one must be filled in on every card, if the file has it. */
  blank?: Value;
  isRequired?: boolean;
}

type Layout<Shape> = { [Key in keyof Shape]-?: Column<Shape[Key]> };

const COMMON: Layout<Card> = {
  number: { read: cardNumber, headings: ['no', 'card-number', 'card-no'] },
  name: { read: upTo(DECK_LIMITS.name), headings: ['card-name', 'title'], blank: '' },
  text: { read: upTo(DECK_LIMITS.text), headings: ['description'], blank: '' },
};

const LAYOUTS: { [Id in DeckId]: Layout<Decks[Id][number]> } = {
  magic: {
    ...COMMON,
    power: { read: formulaIn('level'), headings: ['power-points', 'power-cost', 'cost'], isRequired: true },
    endurance: { read: endurance, headings: ['edp'] },
  },
  phase: {
    ...COMMON,
    skill: { read: actors, headings: ['sap'], blank: [], isRequired: true },
    movement: { read: actors, headings: ['map'], blank: [] },
    random: { read: actors, headings: ['rap'], blank: [] },
  },
  'hit-location': {
    ...COMMON,
    random: { read: landing, headings: ['location'], isRequired: true },
    high: { read: landing },
    central: { read: landing },
    low: { read: landing },
  },
  damage: {
    ...COMMON,
    edp: { read: formulaIn('DV'), headings: ['endurance'], isRequired: true },
    bdp: { read: formulaIn('DV'), headings: ['body'], isRequired: true },
    effects: { read: effects, headings: ['effect', 'severity', 'effect-of-severity'], blank: [] },
  },
};

const DECK_IDS = Object.keys(LAYOUTS) as DeckId[];

function cardsIn(house: House, file: string, rows: CsvRecord[], columns: [string, Column<unknown>][]): Card[] {
  const lineOfNumber = new Map<number, number>();
  const used = new Set(rows.flatMap(({ cells }) => Object.keys(cells).filter((name) => cells[name])));
  return rows.flatMap(({ line, cells }, place) => {
    const faults = house.faults.length;
    const values = columns.map(([name, { read, blank, isRequired }]) => {
      const text = cells[name];
      const refuse = (reason: string, repair: string): undefined => {
        const quoted = text ? ` "${text.length > 60 ? `${text.slice(0, 60)}…` : text}"` : '';
        return report(house, { file, line, problem: `The ${name} cell${quoted} ${reason}.`, repair });
      };
      if (text) return [name, read(text, refuse)];
      if (blank === undefined && (isRequired || used.has(name))) refuse('is empty', 'Fill it in on every card.');
      return [name, blank];
    });
    const card = { ...Object.fromEntries(values), ...(!used.has('number') && { number: place + 1 }) } as Card;
    const earlier = lineOfNumber.get(card.number);
    const problem = `The number ${card.number} is also that of the card on line ${earlier}.`;
    if (earlier) report(house, { file, line, problem, repair: 'Give each card a number of its own.' });
    else if (card.number) lineOfNumber.set(card.number, line);
    return house.faults.length === faults ? card : [];
  });
}

function readDeck(house: House, file: string, id: DeckId): Card[] {
  const columns: [string, Column<unknown>][] = Object.entries(LAYOUTS[id]);
  // The site does not show the column of notes, which is for the deck's author.
  const headings = { ...Object.fromEntries(columns.map(([name, { headings = [] }]) => [name, headings])), notes: [] };
  const required = columns.flatMap(([name, { isRequired }]) => (isRequired ? name : []));
  const rows = readCsv(house, file, { headings, required });
  if (!rows) return [];
  const extra = rows[DECK_LIMITS.cards];
  if (extra) {
    const problem = `It has ${rows.length} cards, and the limit is ${DECK_LIMITS.cards}.`;
    return report(house, { file, line: extra.line, problem, repair: 'Remove some.' }) ?? [];
  }
  if (rows.length === 0) report(house, { file, problem: 'It has no cards.', repair: 'Add some, or remove the file.' });
  return cardsIn(house, file, rows, columns).toSorted((first, second) => first.number - second.number);
}

/** The deck that a file's name gives. A spreadsheet puts the sheet's name last, as in `Our Cards - Magic.csv`. */
function deckNamedBy(file: string): DeckId | undefined {
  const name = slugOf(posix.parse(file).name)
    .match(/magic|phase|location|damage/g)
    ?.at(-1);
  return DECK_IDS.find((id) => name && id.endsWith(name));
}

/** The cards in `decks/`. A faulty card is reported and left out. */
export function readDecks(house: House): Decks {
  const files = filesIn(house, 'decks');
  const tables = files.filter((file) => /\.[ct]sv$/i.test(file));
  const fileOf = (id: DeckId | undefined): string | undefined => tables.find((file) => deckNamedBy(file) === id);
  for (const file of files) {
    const id = deckNamedBy(file);
    const refuse = (problem: string, repair: string): undefined => report(house, { file, problem, repair });
    if (!tables.includes(file)) {
      if (id && !fileOf(id)) refuse('It is not a CSV file.', `Save it as ${id}.csv.`);
    } else if (!id) refuse('Its name is not that of a deck.', `Use one of: ${DECK_IDS.join('.csv, ')}.csv.`);
    else if (fileOf(id) !== file) refuse(`It is the same deck as ${fileOf(id)}.`, 'Keep one.');
  }
  const read = DECK_IDS.map((id) => {
    const file = fileOf(id);
    return [id, file ? readDeck(house, file, id) : []];
  });
  return Object.fromEntries(read) as Decks;
}

const houseDecks = readDecks(house);
export const hasHouseDecks = DECK_IDS.some((id) => houseDecks[id].length > 0);

/** The group's cards if it has any, and otherwise the starter cards, which a reader may switch on. */
export const decks: Decks = hasHouseDecks ? houseDecks : readDecks(openHouse(resolve('content/starter')));

const TITLES: Record<DeckId, string> = {
  magic: 'Magic Deck',
  phase: 'Phase Deck',
  'hit-location': 'Hit Location Deck',
  damage: 'Damage Deck',
};

/** The page of each of those decks. */
export const allDeckPages: { id: DeckId; title: string; path: string }[] = DECK_IDS.filter(
  (id) => decks[id].length > 0,
).map((id) => ({ id, title: TITLES[id], path: `/guide/decks/${id}/` }));

/** The pages that the navigation lists, which leaves out the starter decks. */
export const deckPages: typeof allDeckPages = hasHouseDecks ? allDeckPages : [];

/** The starter decks' pages, under the names by which search lists them. */
export const starterDeckPages: typeof allDeckPages =
  hasHouseDecks || !showsBook('guide')
    ? []
    : allDeckPages.map((page) => ({ ...page, title: `Starter Cards: ${page.title}` }));
