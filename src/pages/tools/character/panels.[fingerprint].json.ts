import type { APIRoute, GetStaticPaths } from 'astro';
import { fingerprint } from '#settings';
import { panelData } from '../../../calculators/character/panels.build.ts';

export const getStaticPaths: GetStaticPaths = () => [{ params: { fingerprint } }];

/** What the sheet needs to open the panel of any spell, invocation or talent. */
export const GET: APIRoute = () => Response.json(panelData);
