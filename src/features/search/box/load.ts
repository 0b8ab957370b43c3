import { fetchJson, url } from '../../../lib/url.ts';
import type { Detail, NamesFile, TopicsFile } from '../format.ts';
import { type Index, indexHits } from '../rank/search.ts';
import { indexTopics } from '../rank/topic-index.ts';

/** The index as far as it has arrived. */
export interface LoadedIndex extends Index, Pick<NamesFile, 'books' | 'emblems'> {
  details?: Detail[];
}

interface Loading {
  index: LoadedIndex;
  /** Each settles as its part is added. */
  downloads: Promise<unknown>[];
}

let loading: Loading | undefined;

/** Indexes the names at once, and fetches the other files. The search box and a 404 page's suggestions share one index. */
export function loadIndex(file: NamesFile): Loading {
  if (loading) return loading;
  const downloads = [
    fetchJson<Detail[]>(url(file.details)).then((details) => Object.assign(index, { details })),
    fetchJson<TopicsFile>(url(file.topics)).then((topics) => Object.assign(index, { topics: indexTopics(topics) })),
  ];
  const index: LoadedIndex = { ...indexHits(file.groups), books: file.books, emblems: file.emblems };
  loading = { index, downloads };
  return loading;
}
