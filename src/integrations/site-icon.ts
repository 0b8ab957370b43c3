import { readFileSync } from 'node:fs';
import type { SiteSettings } from '../content/house/site.build.ts';

/** The site's icon as SVG: a house's own, or else ours, in the house's accent if it has one. */
export function siteIconOf({ accent, icon }: SiteSettings): string {
  return icon ?? readFileSync('public/icon.svg', 'utf8').replace(/#[\da-f]{6}/, (ours) => accent?.light ?? ours);
}
