import { capitalised } from '../text.ts';

/** Query keys and their values as text. */
export type Query = Record<string, string>;

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** The heading that it stands under in a long list. */
  group?: string;
}

export interface FieldSpec {
  label: string;
  /** A few words under the field. */
  hint?: string | undefined;
  /** Why the field cannot be used here. It then keeps its default. */
  disabled?: string | undefined;
}

export interface WholeSpec<Default extends number | null = number | null> extends FieldSpec {
  min: number;
  max: number;
  /** The value used when nothing is entered. Null makes the field optional. */
  default: Default;
  /** How far the − and + buttons move it. */
  step?: number;
  /** Reads text that may be more than digits, such as "200 ft" or "3 + 4". */
  parse?: (text: string) => number | undefined;
}

export interface ChoiceSpec<Value extends string = string> extends FieldSpec {
  options: readonly Option<Value>[];
  /** Without a default, the first option is used. */
  default?: NoInfer<Value> | undefined;
}

export interface FlagSpec extends FieldSpec {
  default?: boolean;
}

export interface TextSpec extends FieldSpec {
  maxLength: number;
  placeholder?: string;
}

export interface ListSpec<Item> extends FieldSpec {
  /** Reads one of the comma-separated items, or returns undefined for one that it does not know. */
  item: (text: string) => Item | undefined;
  maxItems: number;
}

interface Reading<Kind, Value> {
  kind: Kind;
  key: string;
  /** The text that was typed or given in the link, even if it is invalid. It is undefined if there was none. */
  text: string | undefined;
  /** The parsed value, or the default if the text is missing or invalid. */
  value: Value;
  isDefault: boolean;
  /** A model sets this on a value that gives the same answer as the default, so that a shared link leaves it out. */
  actsAsDefault?: boolean;
  fromCharacter: boolean;
  /** What is wrong with `text`. */
  message?: string;
}

export type WholeField = WholeSpec & Reading<'whole', number | null>;
export type ChoiceField = ChoiceSpec & Reading<'choice', string>;
export type FlagField = FlagSpec & Reading<'flag', boolean>;
export type TextField = TextSpec & Reading<'text', string>;
type ListField = FieldSpec & Reading<'list', unknown[]>;

/** One input as it was read, with all that is needed to draw it. */
export type Field = WholeField | ChoiceField | FlagField | TextField | ListField;

/** The value of the option that stands for no choice. */
export const NONE = 'none';

/** An option for each row, by its id and name. */
export function optionsOf(rows: readonly { id: string; name: string; group?: string }[]): Option[] {
  return rows.map(({ id, name, group }) => ({ value: id, label: name, ...(group && { group }) }));
}

/** Options that are their own labels. */
export function wordOptions<Value extends string>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}
