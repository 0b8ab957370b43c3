import type { APIRoute, GetStaticPaths } from 'astro';
import { fingerprint } from '#settings';
import { rulebook } from '../../../calculators/character/data.build.ts';

export const getStaticPaths: GetStaticPaths = () => [{ params: { fingerprint } }];

/** The tables with which any page works out the active character's numbers again after an update. */
export const GET: APIRoute = () => Response.json(rulebook);
