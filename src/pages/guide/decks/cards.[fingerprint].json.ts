import type { APIRoute, GetStaticPaths } from 'astro';
import { fingerprint } from '#settings';
import { decks } from '../../../content/house/decks/decks.build.ts';

export const getStaticPaths: GetStaticPaths = () => [{ params: { fingerprint } }];

/** The cards, for the panels that draw them. */
export const GET: APIRoute = () => Response.json(decks);
