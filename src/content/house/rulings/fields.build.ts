// Reads the `printed`, `value` and `note` under one id of `rulings.yaml`.
import { slugOf } from '../../../lib/slug.ts';
import type { Erratum } from '../../../schema/errata.ts';
import { ParseError, quote } from '../../cells/patterns.build.ts';
import { cellText } from '../../cells/text.build.ts';
import { oneLine, plainValue } from '../typing.build.ts';
import type { Setting } from './settings.build.ts';

const KEYS = ['printed', 'value', 'note'] as const;
const LONGEST = { note: 2000, value: 300 };

/** Reports a fault at a path of keys within one ruling. */
export type Complain = (path: string[], problem: string, repair: string) => undefined;
export type Values = Map<Setting, unknown>;

/** What is written under a ruling's id. */
export type Fields = Partial<Record<(typeof KEYS)[number], unknown>>;

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const shown = (value: unknown): string => quote(typeof value === 'string' ? value : JSON.stringify(value));

const onceEach = (keys: readonly string[]): string => `Use each of these at most once: ${keys.join(', ')}.`;

/** A value as the tables hold it, where a price has no unit. */
const asInBook = (text: string): string => plainValue(oneLine(text)).replace(/(?<=\d) ?cp\b/gi, '');

export function fieldsOf(body: unknown, complain: Complain): Fields {
  const fields: Fields = {};
  if (!isMapping(body) || Object.keys(body).length === 0) {
    const repair = 'Put "printed: true", "value:" or "note:" on an indented line below it.';
    return complain([], `cannot be just ${shown(body)}.`, repair) ?? fields;
  }
  for (const [written, value] of Object.entries(body)) {
    const key = KEYS.find((each) => each === slugOf(written));
    if (key && !(key in fields)) fields[key] = value;
    else complain([written], `cannot have the key ${shown(written)}.`, onceEach(KEYS));
  }
  return fields;
}

/** Which of `printed` and `value` the fields use, if they rightly use one. */
function chosenKey({ printed = 'false', value }: Fields, complain: Complain): 'printed' | 'value' | undefined {
  if (!/^(true|yes|false|no)$/i.test(`${printed}`)) {
    const repair = 'Write "printed: true", or use "value".';
    return complain(['printed'], `cannot have ${shown(printed)} for "printed".`, repair);
  }
  if (/^(false|no)$/i.test(`${printed}`)) return value === undefined ? undefined : 'value';
  if (value === undefined) return 'printed';
  return complain(['value'], `has both "printed: true" and the value ${shown(value)}.`, 'Keep one.');
}

function whyUnsettable(erratum: Erratum | undefined): string {
  if (!erratum) return 'is a gap in the book, and has no value to change';
  if (erratum.type === 'name')
    return 'settles a name that links and other tables rely on, so the site cannot follow another';
  return 'is a way of reading a rule, so the calculators cannot follow another';
}

function exampleFor(settings: Setting[]): string {
  const values = settings.map(({ name, ours }) => `${name}: ${cellText(ours)}`.replace(/: (.*,.*)/, ': "$1"'));
  return settings.length > 1 ? `value: { ${values.join(', ')} }` : `value: ${cellText(settings[0]?.ours)}`;
}

function readValue(setting: Setting, given: unknown, path: string[], complain: Complain): unknown {
  const text = Array.isArray(given) && given.every((item) => typeof item === 'string') ? given.join(', ') : given;
  const problem = `cannot have the value ${shown(text)}.`;
  if (typeof text !== 'string' || !text.trim() || text.length > LONGEST.value) {
    return complain(path, problem, `Write one value, such as "${cellText(setting.ours)}".`);
  }
  try {
    return setting.read(asInBook(text));
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return complain(path, problem, error.repair);
  }
}

function givenValues(settings: Setting[], given: unknown, complain: Complain): Values {
  const values: Values = new Map();
  const keep = (setting: Setting, text: unknown, path: string[]): void => {
    const value = readValue(setting, text, path, complain);
    if (value !== undefined) values.set(setting, value);
  };
  const names = settings.map(({ name }) => name);
  if (settings.length === 1 && settings[0] && !isMapping(given)) keep(settings[0], given, ['value']);
  else if (!isMapping(given) || Object.keys(given).length === 0) {
    const repair = `Name those that you change, as in ${exampleFor(settings)}`;
    complain(['value'], `needs to know which value ${shown(given)} is.`, `${repair}.`);
  } else {
    for (const [key, text] of Object.entries(given)) {
      const setting = settings.find(({ name }) => name === slugOf(key));
      if (setting && !values.has(setting)) keep(setting, text, ['value', key]);
      else complain(['value', key], `has no further value called ${shown(key)}.`, onceEach(names));
    }
  }
  return values;
}

/** The values that `printed` or `value` asks for. */
export function valuesOf(
  fields: Fields,
  erratum: Erratum | undefined,
  settings: Setting[],
  complain: Complain,
): Values | undefined {
  const key = chosenKey(fields, complain);
  if (!key) return undefined;
  const asked = key === 'printed' ? '"printed: true"' : `the value ${shown(fields.value)}`;
  if (settings.length === 0) {
    return complain([key], `${whyUnsettable(erratum)}.`, `Replace ${asked} with a "note" that says how you play it.`);
  }
  if (key === 'value') return givenValues(settings, fields.value, complain);
  if (settings.some((setting) => setting.printed === undefined)) {
    const repair = `Replace ${asked} with a "note", or with your own value, as in ${exampleFor(settings)}.`;
    return complain([key], 'has no other printed value to go back to.', repair);
  }
  return new Map(settings.map((setting) => [setting, setting.printed]));
}

function textOf(key: keyof typeof LONGEST, given: unknown, complain: Complain): string | undefined {
  if (typeof given === 'string' && given.trim() && given.length <= LONGEST[key]) return given.trim();
  const repair = `Write text of 1 to ${LONGEST[key]} characters, in quotes if it starts with a bracket or holds a colon.`;
  return complain([key], `cannot have the ${key} ${shown(given)}.`, repair);
}

/** The group's answer to a ruling on which no calculator depends, which can therefore be any words. */
export function wordsOf(fields: Fields, complain: Complain): string | undefined {
  const key = chosenKey(fields, complain);
  if (key === 'printed') return 'As printed';
  return key && textOf(key, fields.value, complain)?.replace(/(?<=.)\.$/, '');
}

export function noteOf(note: unknown, complain: Complain): string | undefined {
  return note === undefined ? undefined : textOf('note', note, complain);
}
