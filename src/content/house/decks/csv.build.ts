import { CsvError, type Info, parse } from 'csv-parse/sync';
import { slugOf } from '../../../lib/slug.ts';
import { type House, report } from '../files.build.ts';
import { readText } from '../text.build.ts';
import { fenceFault, oneLine, suggestion } from '../typing.build.ts';

const DELIMITERS = [',', ';', '\t'];

export interface CsvRecord {
  line: number;
  /** Each cell's text by its column. A column that the file lacks is absent. */
  cells: Record<string, string>;
}

export interface Columns {
  /** By column, the other headings that it may have, as slugs. */
  headings: Record<string, string[]>;
  required: string[];
}

interface Line {
  line: number;
  cells: string[];
}

/** The rows that are not empty, and the line of a quotation mark that is never closed. */
function linesIn(text: string, delimiter: string): { lines: Line[]; brokenAt?: number } {
  const lines: Line[] = [];
  let line = 1;
  function keep(record: string[], info: Info): null {
    const cells = record.map(oneLine);
    if (cells.some(Boolean)) lines.push({ line, cells });
    line = info.lines + 1;
    return null;
  }
  try {
    parse(text, { delimiter, ltrim: true, relax_quotes: true, relax_column_count: true, on_record: keep });
    return { lines };
  } catch (error) {
    if (error instanceof CsvError) return { lines, brokenAt: line };
    throw error;
  }
}

/** Reads a spreadsheet's CSV file. The header is the row that names most columns, under whichever delimiter. */
export function readCsv(house: House, file: string, { headings, required }: Columns): CsvRecord[] | undefined {
  const text = readText(house, file);
  if (text === undefined) return undefined;
  const fence = fenceFault(text, 'CSV');
  if (fence) return report(house, { file, ...fence });
  const refuse = (line: number, problem: string, repair: string): undefined =>
    report(house, { file, line, problem, repair });
  const names = Object.keys(headings);
  const columnOf = (cell: string): string | undefined => {
    const heading = cell === '#' ? 'number' : slugOf(cell);
    return names.find((name) => name === heading || headings[name]?.includes(heading));
  };
  const score = (line: Line | undefined): number => new Set(line?.cells.flatMap((cell) => columnOf(cell) ?? [])).size;
  const [best] = DELIMITERS.map((delimiter) => linesIn(text, delimiter))
    .map((read) => ({ ...read, header: read.lines.slice(0, 20).toSorted((a, b) => score(b) - score(a))[0] }))
    .toSorted((a, b) => score(b.header) - score(a.header));
  const { lines = [], brokenAt, header } = best ?? {};
  if (brokenAt) {
    const problem = `A quotation mark in “${text.split('\n')[brokenAt - 1]?.slice(0, 60)}” is never closed.`;
    refuse(brokenAt, problem, 'Close it, or save the file from a spreadsheet again.');
  }
  if (!header || score(header) === 0) {
    return refuse(1, 'No row names the columns.', `Start with the row "${names.join(',')}".`);
  }

  const columns = header.cells.map(columnOf);
  for (const [place, cell] of header.cells.entries()) {
    const column = columns[place];
    if (cell && !column) refuse(header.line, `"${cell}" is not a column.`, suggestion(cell, names));
    else if (column && columns.indexOf(column) < place) {
      refuse(header.line, `"${cell}" repeats the column "${column}".`, 'Remove one.');
    }
  }
  const missing = required.filter((name) => !columns.includes(name));
  for (const name of missing) refuse(header.line, `The column "${name}" is missing.`, 'Add it.');
  if (missing.length > 0) return undefined;

  return lines
    .filter(({ line, cells }) => line > header.line && cells.join() !== header.cells.join())
    .map(({ line, cells }) => {
      const stray = cells.find((cell, place) => cell && !header.cells[place]);
      const repair = 'Name its column, or put straight double quotes around a cell that holds a comma or semicolon.';
      if (stray) refuse(line, `"${stray.slice(0, 60)}" is in no column.`, repair);
      const named = columns.flatMap((column, place) => (column ? [[column, cells[place] ?? '']] : []));
      return { line, cells: Object.fromEntries(named) };
    });
}
