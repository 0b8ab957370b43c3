import { fingerprint } from '#settings';
import { fetchJson, url } from '../../lib/url.ts';
import type { Decks } from '../../rules/cards/deck.ts';

let loaded: Decks | undefined;

/** Fetches the cards once. */
export async function loadDecks(): Promise<Decks> {
  loaded ??= await fetchJson<Decks>(url(`/guide/decks/cards.${fingerprint}.json`));
  return loaded;
}
