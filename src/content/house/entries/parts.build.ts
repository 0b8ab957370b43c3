// Splits a Markdown file into its header and its text, and keeps drafts from every reader.
import { slugOf } from '../../../lib/slug.ts';
import { listed } from '../../../rules/working.ts';
import { quote } from '../../cells/patterns.build.ts';
import { type House, type HouseFault, report, warn } from '../files.build.ts';
import { readText } from '../text.build.ts';
import { type HouseYaml, parseYaml } from '../yaml.build.ts';

export interface FileParts {
  lines: string[];
  /** The position of the first line that is not empty. */
  start: number;
  /** The position of the line that closes the header, or -1 if there is no header. */
  end: number;
}

const isFilled = (line: string): boolean => line.trim() !== '';

/** A word processor turns three hyphens into a dash. */
const isFence = (line: string): boolean => /^(?:-{3,}|[-–—]*[–—][-–—]*)$/.test(line.replace(/\p{Cf}/gu, '').trim());

/** This is looser than YAML, so that no slip in a header publishes a draft. */
const DRAFT_LINE = /^(?:\s*\{(?:.*,)?)?[\s\p{Cf}"'“‘*-]*(draft|publish)["'”’*]*\s*[:=：]+[\s"'“‘*]*([^\s"'”’*#,}]*)/iu;
const [YES, NO] = [/^(?:true|yes)$/i, /^(?:false|no)$/i];

/** What a line says about its file. It is unclear if it has one of the two keys, and neither yes nor no. */
function stateIn(line: string): 'draft' | 'unclear' | undefined {
  const [, key = '', value] = DRAFT_LINE.exec(line) ?? [];
  const [hides, shows] = key.toLowerCase() === 'draft' ? [YES, NO] : [NO, YES];
  if (!value || shows.test(value)) return undefined;
  return hides.test(value) ? 'draft' : 'unclear';
}

/** A file's parts. A draft has none and is added to the house's drafts, and a file that might be one is reported. */
export function readParts(house: House, file: string): FileParts | undefined {
  const lines = readText(house, file)?.split('\n');
  if (!lines) return undefined;
  const start = Math.max(0, lines.findIndex(isFilled));
  const hasHeader = isFence(lines[start] ?? '');
  const end = hasHeader ? lines.findIndex((line, at) => at > start && isFence(line)) : -1;
  // A value may stand indented on the line after its key.
  const states = (end < 0 ? lines : lines.slice(0, end)).map((line, at, all) =>
    stateIn(/^\s/.test(all[at + 1] ?? '') ? line + all[at + 1] : line),
  );
  if (end >= 0 && states.includes('draft')) return void house.drafts.add(file);
  const refuse = (at: number, why: string, repair: string): undefined =>
    report(house, { file, line: at + 1, problem: `${quote(lines[at] ?? '')} ${why}.`, repair });
  if (states.includes('draft')) {
    return refuse(states.indexOf('draft'), 'is not in a header', 'Start the file with it, between two lines of ---.');
  }
  if (end >= 0 && states.includes('unclear')) {
    return refuse(states.indexOf('unclear'), 'is neither true nor false', 'Write one of them.');
  }
  return { lines, start, end };
}

/** Why a file has no header, for a reader that needs one. */
export function reportNoHeader(house: House, file: string, { lines, start }: FileParts): undefined {
  const [first = '', line] = [lines[start], start + 1];
  if (isFence(first)) {
    const repair = 'Put a line of --- after its last field.';
    return report(house, { file, line, problem: 'The header has no end.', repair });
  }
  const repair = 'Start with a line of ---, then "name: …" and the other fields, then another line of ---.';
  return report(house, { file, line, problem: `${quote(first)} is not the start of a header.`, repair });
}

/** Parses a header. A field that is not wanted is cut out first, so that nothing in it can be a fault. */
export function parseHeader(
  house: House,
  file: string,
  { lines, start, end }: FileParts,
  isWanted: (key: string) => boolean,
): HouseYaml | undefined {
  let isKept = true;
  const kept = lines.slice(start + 1, end).map((line) => {
    if (/^[^\s#-]/.test(line)) isKept = isWanted(slugOf(line.replace(/:.*/, '')));
    return isKept ? line : '';
  });
  const yaml = parseYaml(house, file, kept.join('\n'), start + 2);
  if (!yaml || (typeof yaml.value === 'object' && !Array.isArray(yaml.value))) return yaml;
  const problem = `${quote(lines[yaml.lineOf() - 1] ?? '')} is not a field.`;
  const repair = 'Write each as "name: value", with a space after the colon.';
  return report(house, { file, line: yaml.lineOf(), problem, repair });
}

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
  warn(house, { file, problem, repair: 'Add one to make it an entry, or move it to pages/ to publish it as a note.' });
  return false;
}
