import type { JSX } from 'preact';
import { NOT_LOADED } from '../../ui/kit/use-later.tsx';

/** Stands in for an answer that needs the cards, while `useCards` has none to give. */
export function CardsPending({ cards }: { cards: null | undefined }): JSX.Element {
  return cards === null ? NOT_LOADED : <p class="aside">Loading the cards…</p>;
}
