import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A fingerprint of some data, such as the tables as the rulings leave them, and of every source file. It may change when
 * no number does, which costs a reader only one new snapshot.
 */
export function fingerprintOf(data: object, source = 'src'): string {
  const hash = createHash('sha256').update(JSON.stringify(data));
  const files = readdirSync(source, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  for (const file of files.sort()) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 12);
}
