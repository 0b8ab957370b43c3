/** An entry, a rule section or a calculation that the reader has pinned. It never holds an answer. */
export interface Pin {
  /** A site path, without the base path. A section has a fragment, and a calculation has its inputs as a query. */
  path: string;
  title: string;
  /** The line under the title: the kind of entry, the section's chapter, or the calculation's inputs. */
  detail: string;
  /** The name of the calculator's form, which tells it from others on its page. */
  calculator?: string | undefined;
}

export const LIMITS = { pins: 100, path: 4000, text: 300 };

// Dots, second slashes and escapes are all kept out of the folders, so that no path can lead off the site.
const PATH = /^\/(guide|supplement|tools)\/([a-z\d-]+\/){1,2}(\?[!"$-~]+)?(#[\w-]+)?$/;

const isText = (value: unknown): value is string => typeof value === 'string' && value.length <= LIMITS.text;

/** Returns the pin that a value from storage, a file or a link holds, if it is valid. */
export function pinFrom(value: unknown): Pin | undefined {
  const { path, title, detail, calculator }: Partial<Record<keyof Pin, unknown>> = Object(value);
  if (typeof path !== 'string' || path.length > LIMITS.path || !PATH.test(path)) return undefined;
  if (!isText(title) || !title || !isText(detail)) return undefined;
  if (calculator === undefined) return path.includes('?') ? undefined : { path, title, detail };
  return isText(calculator) && calculator ? { path, title, detail, calculator } : undefined;
}

/** What makes two pins the same. A path has no spaces, so the first one ends it. */
export function idOf({ path, calculator }: Pin): string {
  return calculator ? `${path} ${calculator}` : path;
}

/** Replaces a path's query string, and keeps its fragment. */
export const withQuery = (path: string, query: string): string => path.replace(/\?[^#]*|(?=#)|$/, () => query);
