import type { ChoiceSpec, Field, FieldSpec, FlagSpec, ListSpec, Query, TextSpec, WholeSpec } from './fields.ts';
import { comparable, parseLink, parseWhole, quoted } from './link.ts';

/**
 * Reads a calculator's inputs one by one, so that a default or a bound can depend on an earlier input.
 * Every read returns a usable value: a bad one gives way to the default, and its field gets a message.
 */
export interface Reader {
  /** Every field read so far, in order. */
  fields: Map<string, Field>;
  /** The keys whose mere presence may change the answer: those given to `has` or `peek`, and those with a preset. */
  notedKeys: Set<string>;
  /** Whether a key is given, without making it a field. A blank counts, so a field can be emptied and stay. */
  has(key: string): boolean;
  /** A key's text, without making it a field. A number comes in plain digits. */
  peek(key: string): string | undefined;
  whole<Default extends number | null>(key: string, spec: WholeSpec<Default>): number | Default;
  choice<Value extends string>(key: string, spec: ChoiceSpec<Value>): Value;
  flag(key: string, spec: FlagSpec): boolean;
  text(key: string, spec: TextSpec): string;
  list<Item>(key: string, spec: ListSpec<Item>): Item[];
  /** Gives a field that was read a message, for a fault that only shows beside other inputs. */
  reject(key: string, message: string): void;
}

export const itemsIn = (text: string): string[] => text.split(/[,，、]/).flatMap((part) => comparable(part) || []);

type Parsed<Value> = [value: Value, message?: string];

/**
 * Makes a reader. The link's values override the character's, which override the page's presets. `prefix` goes before
 * each key in the link, which keeps two calculators on one page apart.
 */
export function readQuery(link: string | Query, character: Query = {}, preset: Query = {}, prefix = ''): Reader {
  const given = Object.entries(typeof link === 'string' ? parseLink(link).query : link);
  const linked = new Map(given.map(([key, text]) => [comparable(key), text]));
  const linkedText = (key: string): string | undefined => linked.get(prefix + key.toLowerCase());
  const fields = new Map<string, Field>();
  const notedKeys = new Set(Object.keys(preset));
  const textOf = (key: string): string | undefined => linkedText(key) ?? character[key] ?? preset[key];

  function read<Value>(
    kind: Field['kind'],
    key: string,
    spec: FieldSpec,
    fallback: Value,
    parse: (text: string) => Parsed<Value>,
  ): Value {
    const text = textOf(key);
    const trimmed = text?.trim();
    const [value, message] = trimmed && !spec.disabled ? parse(trimmed) : [fallback];
    const fromCharacter = linkedText(key) === undefined && key in character;
    fields.set(key, {
      ...spec,
      kind,
      key: prefix + key,
      text: spec.disabled ? undefined : text,
      value,
      isDefault: value === fallback,
      fromCharacter,
      message,
    } as Field);
    return value;
  }

  return {
    fields,
    notedKeys,
    has(key): boolean {
      notedKeys.add(key);
      return textOf(key) !== undefined;
    },
    peek(key): string | undefined {
      notedKeys.add(key);
      const text = textOf(key);
      return text && (Number.isSafeInteger(parseWhole(text)) ? String(parseWhole(text)) : text);
    },
    whole: (key, spec) =>
      read<number | typeof spec.default>('whole', key, spec, spec.default, (text) => {
        const value = (spec.parse ?? parseWhole)(text) ?? Number.NaN;
        if (Number.isInteger(value) && value >= spec.min && value <= spec.max) return [value];
        const instead = spec.default === null ? 'Ignored' : `Using ${spec.default}`;
        return [spec.default, `Enter a whole number from ${spec.min} to ${spec.max}. ${instead} for now.`];
      }),
    choice<Value extends string>(key: string, spec: ChoiceSpec<Value>): Value {
      const fallback = spec.options.find(({ value }) => value === spec.default) ?? spec.options[0];
      if (!fallback) throw new Error(`The choice "${key}" has no options.`);
      return read('choice', key, spec, fallback.value, (text) => {
        const wanted = comparable(text);
        const option =
          spec.options.find(({ value }) => value === text) ??
          spec.options.find(({ value }) => comparable(value) === wanted);
        return option ? [option.value] : [fallback.value, `${quoted(text)} is not listed. Using “${fallback.label}”.`];
      });
    },
    flag(key, spec): boolean {
      const fallback = spec.default ?? false;
      return read('flag', key, spec, fallback, (text) =>
        /^([01]|yes|no|true|false|on|off)$/.test(comparable(text))
          ? [/^(1|y|t|on)/.test(comparable(text))]
          : [fallback, `${quoted(text)} is neither 1 (yes) nor 0 (no).`],
      );
    },
    text: (key, spec) =>
      read('text', key, spec, '', (text) =>
        text.length > spec.maxLength ? ['', `Use at most ${spec.maxLength} characters. Ignored for now.`] : [text],
      ),
    list: <Item>(key: string, spec: ListSpec<Item>) =>
      read<Item[]>('list', key, spec, [], (text) => {
        const parts = itemsIn(text);
        if (parts.length > spec.maxItems) return [[], `List at most ${spec.maxItems}. Ignored for now.`];
        const items = parts.map((part) => spec.item(part));
        const unknown = parts.filter((_, index) => items[index] === undefined);
        const known = items.filter((item) => item !== undefined);
        return unknown.length > 0 ? [known, `Not known, so left out: ${quoted(unknown.join(', '))}.`] : [known];
      }),
    reject(key, message): void {
      const field = fields.get(key);
      if (field) field.message = message;
    },
  };
}

/** A query string with its `?`, or nothing. Commas and colons stay readable. */
export function formatQuery(query: URLSearchParams | Query): string {
  const text = String(new URLSearchParams(query)).replace(/%2C|%3A/g, decodeURIComponent);
  return text && `?${text}`;
}

/** The query of every field that was given, whether by the link, the character or a preset. */
export function queryOf({ fields }: Reader): Query {
  return Object.fromEntries([...fields].flatMap(([, { key, text }]) => (text === undefined ? [] : [[key, text]])));
}

/** A sentence for each field whose text was not used. */
export function faultsOf({ fields }: Reader): string[] {
  return [...fields.values()].flatMap(({ label, message }) => (message ? `${label}: ${message}` : []));
}
