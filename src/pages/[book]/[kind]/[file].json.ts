// What a list fetches on first use: each row's words for the filter box, and the sums of its range and duration.
import type { APIRoute, GetStaticPaths, GetStaticPathsItem } from 'astro';
import type { Kind } from '../../../content/catalog/entry.build.ts';
import { KINDS } from '../../../content/catalog/kinds.build.ts';
import { type Listing, priceListing } from '../../../content/catalog/listing.build.ts';
import { entryListing, hasReach, reachPlanOf } from '../../../features/lists/powers.build.ts';

function file(book: string, kind: string, name: string, byId: [string, unknown][]): GetStaticPathsItem {
  return { params: { book, kind, file: name }, props: { contents: Object.fromEntries(byId) } };
}

const wordsIn = ({ rows }: Listing): [string, unknown][] => rows.map(({ id, words }) => [id, words]);
const plansIn = ({ entries }: Kind): [string, unknown][] => entries.map((entry) => [entry.id, reachPlanOf(entry)]);
const lists = KINDS.filter(({ onePage }) => !onePage);

export const getStaticPaths: GetStaticPaths = () => [
  file('guide', 'equipment', 'words', wordsIn(priceListing())),
  ...lists.map((kind) => file(kind.book, kind.id, 'words', wordsIn(entryListing(kind)))),
  ...lists.filter(hasReach).map((kind) => file(kind.book, kind.id, 'reach', plansIn(kind))),
];

export const GET: APIRoute = ({ props }) => Response.json(props.contents);
