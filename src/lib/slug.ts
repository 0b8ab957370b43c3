import slugify, { type Options, slugifyWithCounter } from '@sindresorhus/slugify';
import { cached } from './cached.ts';

const OPTIONS: Options = {
  decamelize: false,
  customReplacements: [
    ["'", ''],
    ['’', ''],
  ],
};

/**
 * Turns a name into an id: lower case, with apostrophes dropped and other punctuation changed to hyphens. A build asks
 * for the same few names thousands of times, and `slugify` is slow.
 */
export const slugOf: (name: string) => string = cached((name) => slugify(name, OPTIONS));

/** Like `slugOf`, but numbers each repeat. */
export function slugMaker(): (name: string) => string {
  const counted = slugifyWithCounter();
  return (name) => counted(name, OPTIONS);
}
