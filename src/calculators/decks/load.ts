import { fingerprint } from '#settings';
import { STORED_EVENT } from '../../lib/storage/keys.ts';
import { fetchJson, url } from '../../lib/url.ts';
import type { Decks } from '../../rules/cards/deck.ts';

let loaded: Decks | undefined;

/** Fetches the cards once, and has the offline store keep them with all else that the page has loaded. */
export async function loadDecks(): Promise<Decks> {
  loaded ??= await fetchJson<Decks>(url(`/guide/decks/cards.${fingerprint}.json`));
  dispatchEvent(new Event(STORED_EVENT));
  return loaded;
}
