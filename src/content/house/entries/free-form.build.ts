// Tells entries from free-form files, in the folders that an older house could fill with anything.
import { slugOf } from '../../../lib/slug.ts';
import { listed } from '../../../rules/working.ts';
import { type House, type HouseFault, warn } from '../files.build.ts';
import { readParts } from './parts.build.ts';

/** Whether a file's header has every field of the signature. Any other file, unless it is a draft, gets a warning. */
export function isEntry(house: House, file: string, signature: string[][]): boolean {
  // What would be a fault in an entry is here only the reason that the file is left out.
  const faults: HouseFault[] = [];
  const parts = readParts({ ...house, faults }, file);
  for (const fault of faults) {
    house.warnings.push({ ...fault, problem: `It is left out. ${fault.problem}` });
  }
  if (!parts) return false;
  const header = parts.lines.slice(parts.start, Math.max(0, parts.end));
  const keys = header.map((line) => slugOf(line.replace(/:.*/, '')));
  if (signature.every((field) => field.some((key) => keys.includes(key)))) return true;
  const problem = `It is left out, as it has no header with ${listed(signature.map(([key = '']) => key))}.`;
  return (
    warn(house, {
      file,
      problem,
      repair: 'Add one to make it an entry, or move it to pages/ to publish it as a note.',
    }) ?? false
  );
}
