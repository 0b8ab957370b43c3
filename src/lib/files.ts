// Files that the reader downloads or picks.
import { dateAndTime } from './dates.ts';
import { UserError } from './user-error.ts';

const REVOKE_AFTER_MS = 60_000;

/** Starts a download of JSON, and returns the file's name, which has the date in it. */
export function saveFile(title: string, text: string): string {
  const name = `${title} ${dateAndTime(Date.now()).replace(',', '').replace(':', '.')}.json`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  return name;
}

/** Reads a file of at most `limit` bytes, or throws a `UserError`. */
export async function textOf(file: File, limit: number): Promise<string> {
  if (file.size > limit) throw new UserError(`It is larger than the limit of ${limit / 1_000_000} MB.`);
  return file.text().catch(() => Promise.reject(new UserError('The browser could not read it.')));
}
