import type { APIRoute, GetStaticPaths } from 'astro';
import { deckPages, decks } from '../../../content/house/decks/decks.build.ts';

export const getStaticPaths: GetStaticPaths = () =>
  deckPages.length > 0 ? [{ params: { edition: import.meta.env.EDITION } }] : [];

/** The cards, for the panels that draw them. */
export const GET: APIRoute = () => Response.json(decks);
