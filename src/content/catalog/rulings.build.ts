import { url } from '../../lib/url.ts';
import { type Erratum, type Grade, grade } from '../../schema/errata.ts';
import { errata, houseRulings, isReplaced, marks } from '../books.build.ts';
import { showsPath } from '../house/site.build.ts';
import type { CellRuling } from '../overlay.build.ts';

const byId = new Map(errata.map((erratum) => [erratum.id, erratum]));

/** Where a ruling is shown. It says nothing about an entry that a group has put in place of the book's. */
const placesOf = ({ at }: Erratum): string[] => at.filter((path) => !isReplaced(path));

const places = errata.flatMap((erratum) => placesOf(erratum).map((path) => ({ path, erratum })));
const byPath = Map.groupBy(places, ({ path }) => path);
const byPage = Map.groupBy(places, ({ path }) => path.replace(/#.*/, ''));

export function erratumOf(id: string): Erratum {
  const erratum = byId.get(id);
  if (!erratum) throw new Error(`There is no erratum "${id}". Add it to content/errata, or correct the id.`);
  return erratum;
}

/** The errata of an entry or a rule section. */
export function errataAt(path: string): Erratum[] {
  return (byPath.get(path) ?? []).map(({ erratum }) => erratum);
}

/** The errata of a page and of every section on it, given the page's address as it is served. */
export function errataOnPage(pathname: string): Erratum[] {
  const found = byPage.get(pathname.slice(url('').length)) ?? [];
  return [...new Set(found.map(({ erratum }) => erratum))];
}

/** Whether the group has changed a ruling or added a note to it. */
export const isTheirs = ({ id }: Erratum): boolean => houseRulings.byId.has(id);

/** Only a ruling that changes play, or that the group has its own word on, gets a marker beside the value that it affects. */
export function isMarked(erratum: Erratum): boolean {
  return erratum.grade === 'play' || isTheirs(erratum);
}

/** Sorts the rulings that matter most first, starting with the group's. */
export function byGrade(a: Erratum, b: Erratum): number {
  return +isTheirs(b) - +isTheirs(a) || grade.options.indexOf(a.grade) - grade.options.indexOf(b.grade);
}

export const GRADES: Record<Grade, string> = {
  play: 'Changes play',
  rare: 'Rare case',
  proofreading: 'Proofreading',
};

export const ERRATUM_TYPES: Record<Erratum['type'], string> = {
  contradiction: 'Contradiction',
  ambiguity: 'Unclear',
  missing: 'Not in the book',
  name: 'Name',
  suspect: 'Suspect, kept',
};

/** The rulings on some fields of the row at `<book>/<table>/<id>`, each once. A null field is the row itself. */
export function marksOn(address: string, ...fields: (string | null)[]): CellRuling[] {
  const touching = (marks.get(address) ?? []).filter(({ field }) => fields.includes(field?.split('.')[0] ?? null));
  return [...new Map(touching.map((mark) => [mark.erratum.id, mark])).values()];
}

/** Returns the ids of the errata on the given fields of a row, or by default on every field but its name. */
export function rulingsOn(row: string, fields?: readonly string[]): string[] {
  const counts = (field = ''): boolean => (fields ? fields.includes(field) : field !== 'name');
  const found = (marks.get(row) ?? []).filter(({ field }) => counts(field?.split('.')[0]));
  return [...new Set(found.map(({ erratum }) => erratum.id))];
}

/** The ids of the errata that list a page, other than those that only mend a name. */
export function rulingsAt(path: string): string[] {
  return errataAt(path)
    .filter(({ type }) => type !== 'name')
    .map(({ id }) => id);
}

/** The rulings on the books that the site shows. */
export const shownErrata: Erratum[] = errata.filter(({ at }) => at.some(showsPath));

/** The ids under which a house has a value or a note, apart from the rulings on a book that it hides. */
export const shownHouseIds: string[] = [...houseRulings.byId.keys()].filter((id) =>
  errata.every((erratum) => erratum.id !== id || shownErrata.includes(erratum)),
);
