import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { UserError } from '../../user-error.ts';
import type { Book } from '../reading/outline.ts';
import { cutsWords, normalise, rejoin, rejoinBytes } from './normalise.ts';

export const SIZE_LIMIT_MB = 8;
/** Bytes that did not decode, or a ruled line that decoded as something else. */
const GARBLED = /\ufffd|[^ -~]{30}/;
const ENCODING_HINT = 'name its encoding with --encoding, such as cp437, windows-1252 or utf-16le';

export interface Copy {
  book: Book;
  file: string;
  text: string;
  /** Why its text cannot be trusted, as the rest of a sentence about the file. */
  damage: string | undefined;
}

export interface Skipped {
  file: string;
  reason: string;
  /** We could not look inside, so it may be a book. */
  unread: boolean;
}

function damageTo(decoded: string, text: string, encoding: string): string | undefined {
  if (cutsWords(decoded)) return 'has line breaks inside words, at no fixed column: wrap it at spaces, or not at all';
  return GARBLED.test(text) ? `has bytes that are not ${encoding} text: ${ENCODING_HINT}` : undefined;
}

export async function examine(file: string, books: Book[], encoding: string): Promise<Copy | Skipped> {
  if (!iconv.encodingExists(encoding)) throw new UserError(`Unknown encoding "${encoding}": ${ENCODING_HINT}.`);
  const skipped = (reason: string, unread: boolean): Skipped => ({ file, reason, unread });
  let bytes: Buffer;
  try {
    const found = await stat(file);
    if (!found.isFile()) return skipped('it is not a file', false);
    if (found.size > SIZE_LIMIT_MB * 1e6) return skipped(`it is over the limit of ${SIZE_LIMIT_MB} MB`, true);
    bytes = await readFile(file);
  } catch (error) {
    return skipped(`it cannot be read (${(error as NodeJS.ErrnoException).code})`, true);
  }
  const decoded = rejoin(iconv.decode(rejoinBytes(bytes), getBOMEncoding(bytes) ?? encoding));
  if (decoded.slice(0, 1000).includes('\0')) return skipped(`it is not ${encoding} text (see --encoding)`, true);
  const text = normalise(decoded);
  if (text === '') return skipped('it is empty', true);
  const book = books.find(({ signature }) => signature.test(text));
  return book
    ? { book, file, text, damage: damageTo(decoded, text, encoding) }
    : skipped('it is neither of the books', false);
}

export async function filesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort().map((name) => join(folder, name));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: 'does not exist', ENOTDIR: 'is a file' }[code] ?? `cannot be read (${code})`;
    throw new UserError(`${folder} ${cause}. Give --books the folder that holds the books.`);
  }
}

/** Finds the books in a folder. It recognises each by its text, whatever its file is called. */
export async function findBooks(
  folder: string,
  books: Book[],
  encoding = 'utf-8',
): Promise<{ copies: Copy[]; skipped: Skipped[]; faults: string[] }> {
  const copies: Copy[] = [];
  const skipped: Skipped[] = [];
  const faults: string[] = [];
  for (const file of await filesIn(folder)) {
    const found = await examine(file, books, encoding);
    if (!('book' in found)) {
      skipped.push(found);
      continue;
    }
    const earlier = copies.find(({ book }) => book === found.book);
    if (found.damage) faults.push(`${file} ${found.damage}.`);
    else if (!earlier) copies.push(found);
    else if (earlier.text === found.text) skipped.push({ file, reason: `it repeats ${earlier.file}`, unread: false });
    else faults.push(`${earlier.file} and ${file} are different copies of ${found.book.name}. Keep one in the folder.`);
  }

  if (copies.length === 0 && faults.length === 0) {
    const reasons = skipped.map(({ file, reason }) => `  ${file}: ${reason}.`);
    const repair = `Save a book there as plain text, or ${ENCODING_HINT}.`;
    throw new UserError([`${folder} holds neither book.`, ...reasons, repair].join('\n'));
  }
  // With a book absent, a text file that we could not look into is probably that book.
  for (const { file, reason, unread } of copies.length < books.length ? skipped : []) {
    if (unread && /\.txt$/i.test(file)) faults.push(`${file}: ${reason}. Replace it with the book, or remove it.`);
  }
  return { copies, skipped, faults };
}
