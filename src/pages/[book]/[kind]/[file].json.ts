// What a list fetches on first use: each row's words for the filter box, and the sums of its range and duration.
import type { APIRoute, GetStaticPaths, GetStaticPathsItem } from 'astro';
import { KINDS } from '../../../content/catalog/kinds.build.ts';
import { type Listing, priceListing } from '../../../content/catalog/listing.build.ts';
import { entryListing, hasReach, reachPlanOf } from '../../../features/lists/powers.build.ts';

function file(book: string, kind: string, name: string, byId: [string, unknown][]): GetStaticPathsItem {
  return { params: { book, kind, file: name }, props: { contents: Object.fromEntries(byId) } };
}

const wordsIn = ({ rows }: Listing): [string, string][] => rows.map(({ id, words }) => [id, words]);

export const getStaticPaths: GetStaticPaths = () => [
  file('guide', 'equipment', 'words', wordsIn(priceListing())),
  ...KINDS.filter(({ onePage }) => !onePage).map((kind) =>
    file(kind.book, kind.id, 'words', wordsIn(entryListing(kind))),
  ),
  ...KINDS.filter(hasReach).map(({ book, id, entries }) =>
    file(
      book,
      id,
      'reach',
      entries.map((entry) => [entry.id, reachPlanOf(entry)]),
    ),
  ),
];

export const GET: APIRoute = ({ props }) => Response.json(props.contents);
