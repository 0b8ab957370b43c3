// Reads `rulings.yaml`, in which a group changes our rulings, or adds notes to them and to the books' gaps.
import { closest } from 'fastest-levenshtein';
import { slugOf } from '../../../lib/slug.ts';
import type { Erratum } from '../../../schema/errata.ts';
import type { Books } from '../../../schema/index.ts';
import { cellText } from '../../cells/text.build.ts';
import { applyErrata } from '../../overlay.build.ts';
import { findPath, type House, report } from '../files.build.ts';
import { readText } from '../text.build.ts';
import { parseYaml } from '../yaml.build.ts';
import {
  type Complain,
  type Fields,
  fieldsOf,
  isMapping,
  noteOf,
  shown,
  type Values,
  valuesOf,
  wordsOf,
} from './fields.build.ts';
import { cellWith, settingsOf } from './settings.build.ts';

/** What a group says about one ruling or gap. */
export interface HouseRuling {
  /** Its values in words, such as "5" or "knee is 2; calf is 4, as printed". It has none if it only adds a note. */
  value?: string;
  note?: string;
  /** Each of our values that it replaces, as text, with the replacement. Ours is empty for a ruling in words. */
  replaced: { ours: string; theirs: string }[];
}

export interface HouseRulings {
  byId: Map<string, HouseRuling>;
  /** Our errata, with the group's values in their cells. */
  errata: Erratum[];
  /** The group's values for numbers of the rules core, by their keys in `ruled-numbers.json`. */
  numbers: Record<string, unknown>;
}

interface Source {
  printedBooks: Books;
  errata: Erratum[];
  /** Lists the ids of the "Not in the book" boxes. */
  gapIds(): string[];
}

type Change = Omit<HouseRuling, 'note'>;

function describe(values: Values, named: boolean): Change {
  if (values.size === 0) return { replaced: [] };
  const texts = [...values].map(([{ name, ours, printed }, value]) => ({
    label: named ? `${name.replace(/(?<!\d)-|-(?!\d)/g, ' ')} is ` : '',
    ours: cellText(ours),
    theirs: cellText(value),
    asPrinted: printed !== undefined && cellText(value) === cellText(printed),
  }));
  const value = texts.map(({ label, theirs }) => label + theirs).join('; ');
  return {
    value: texts.every(({ asPrinted }) => asPrinted) ? `${value}, as printed` : value,
    replaced: texts.flatMap(({ ours, theirs }) => (ours === theirs ? [] : { ours, theirs })),
  };
}

/** Reads a house's rulings. Each faulty value is reported to the house, and ours stays in its place. */
export function readRulings(house: House, { printedBooks, errata, gapIds }: Source): HouseRulings {
  const rulings: HouseRulings = { byId: new Map(), errata, numbers: {} };
  const file = findPath(house, 'rulings.yaml', 'rulings.yml');
  if (!file) return rulings;
  const text = readText(house, file);
  const yaml = text ? parseYaml(house, file, text) : undefined;
  if (!yaml?.value) return rulings;
  if (!isMapping(yaml.value)) {
    const repair = 'Write each id and a colon on a line, with "printed", "value" or "note" indented below it.';
    report(house, { file, line: yaml.lineOf(), problem: `${shown(yaml.value)} is not a set of rulings.`, repair });
    return rulings;
  }

  const ids = [...errata.map(({ id }) => id), ...gapIds()];
  const ruledBooks = applyErrata(printedBooks, errata).books;
  const cells = new Map<unknown, Erratum['cells'][number]>();

  /** Takes in the values that the fields ask for, and returns them in words. */
  function change(erratum: Erratum | undefined, fields: Fields, complain: Complain): Change {
    const settings = erratum ? settingsOf(erratum, printedBooks, ruledBooks) : [];
    if (erratum?.settable && settings.length === 0) {
      const value = wordsOf(fields, complain);
      return value ? { value, replaced: [{ ours: '', theirs: value }] } : { replaced: [] };
    }
    const values: Values = valuesOf(fields, erratum, settings, complain) ?? new Map();
    for (const [{ place, printed }, value] of values) {
      if ('number' in place) rulings.numbers[place.number] = value;
      else cells.set(place.cell, cellWith(place, printed, value));
    }
    return describe(values, settings.length > 1);
  }

  for (const [written, body] of Object.entries(yaml.value)) {
    const id = slugOf(written);
    const complain: Complain = ([key = '', ...rest], problem, repair) => {
      const asWritten = Object.keys(isMapping(body) ? body : {}).find((each) => each === key || slugOf(each) === key);
      const line = yaml.lineOf(written, asWritten ?? key, ...rest);
      return report(house, { file, line, problem: `${shown(written)} ${problem}`, repair });
    };
    if (!ids.includes(id)) {
      complain([], 'is not the id of a ruling or of a "Not in the book" box.', `Did you mean "${closest(id, ids)}"?`);
    } else if (rulings.byId.has(id)) complain([], 'is given twice.', 'Keep one.');
    else {
      const fields = fieldsOf(body, complain);
      const erratum = errata.find((each) => each.id === id);
      const theirs = { ...change(erratum, fields, complain), note: noteOf(fields.note, complain) };
      if (theirs.note || theirs.value) rulings.byId.set(id, theirs);
    }
  }
  const cellsOf = (erratum: Erratum): Erratum['cells'] => erratum.cells.map((cell) => cells.get(cell) ?? cell);
  return { ...rulings, errata: errata.map((erratum) => ({ ...erratum, cells: cellsOf(erratum) })) };
}
