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
  downloads: Promise<void>[];
}

let loading: Loading | undefined;

function open(file: NamesFile): Loading {
  const downloads = [
    fetchJson<Detail[]>(url(file.details)).then((details) => {
      index.details = details;
    }),
    fetchJson<TopicsFile>(url(file.topics)).then((topics) => {
      index.topics = indexTopics(topics);
    }),
  ];
  const index: LoadedIndex = { ...indexHits(file.groups), books: file.books, emblems: file.emblems };
  return { index, downloads };
}

/** Indexes the names at once, and fetches the other files. The search box and a 404 page's suggestions share one index. */
export function loadIndex(file: NamesFile): Loading {
  loading ??= open(file);
  return loading;
}
