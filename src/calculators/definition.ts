import type { Reader } from '../lib/query/reader.ts';
import type { BookId, Guide, Supplement } from '../schema/index.ts';
import type { Outcome } from '../ui/kit/model.ts';

/** How a calculator appears on the home page, on `/tools/` and in search. */
interface Listing {
  title: string;
  /** What it answers, in a few words. */
  tagline: string;
  summary: string;
  book: BookId;
  /** What players might type to find it. */
  words: string[];
  /** The site path of the rule that it works out. */
  rule: string;
  /** Lists put lower numbers first. Without one, it goes last. */
  order?: number;
}

/** How a calculator is drawn, if it has no `Embed.astro` and view of its own. */
interface View {
  /** Names it for screen readers and pins. */
  label: string;
  /** The large answer, with its outputs named in braces. It is a roll's odds, unless given. */
  answer?: string;
  /** The line under the answer. */
  note: string;
  /** The label of each lesser output, by its name. */
  results?: Record<string, string>;
  /** The keys of the inputs that seldom change. */
  folded?: string[];
}

/** Reads the inputs, calls the rules and names the outputs. */
type Model<Data> = (read: Reader, data: Data) => Outcome;

/** What `definition.ts` or `definition.build.ts` exports as `definition`. Its folder's name is the calculator's id. */
export interface Definition<Data = undefined> {
  /** With a listing, the calculator gets the page `/tools/<id>/`. */
  listing?: Listing;
  /** A page in `src/pages` that shows it, in place of that one. */
  path?: string;
  /**
   * Picks what the model needs from the tables, at build time. The page carries the result, so keep it small.
   * `entry` is the slug in `<Calculator id="casting" entry="fire" />`. Undefined means that it has nothing to show.
   */
  data?: (source: { guide: Guide; supplement: Supplement; entry: string | undefined }) => Data | undefined;
  /** A calculator with several forms has a model for each. */
  model: Model<Data> | Model<Data>[];
  view?: View;
}

export interface Tool extends Listing {
  id: string;
  path: string;
}

/** The listed calculators in order, given each definition by the path of its file. */
export function toolsIn(definitions: Record<string, Definition<unknown>>): Tool[] {
  return Object.entries(definitions)
    .flatMap(([file, { listing, path }]) => {
      const id = idOf(file);
      return listing ? { ...listing, id, path: path ?? `/tools/${id}/` } : [];
    })
    .sort((first, second) => (first.order ?? Number.MAX_VALUE) - (second.order ?? Number.MAX_VALUE));
}

export const idOf = (file: string): string => file.split('/').at(-2) ?? '';
