/** One line of a calculation. */
export interface Step {
  /** The rule's id, which is its site path: `/guide/rules/skills/#skill-saving-throw`. */
  rule: string;
  text: string;
  /** Ids of the errata whose rulings this step relies on. */
  errata?: string[];
}

/** A result that carries its working. */
export interface Worked<Value> {
  value: Value;
  steps: Step[];
}

/** Something that may not apply, as `condition && value` gives it. */
type Maybe<Value> = Value | false | 0 | '' | null | undefined;

/** Those that apply. */
export const present = <Value>(...values: Maybe<Value>[]): Value[] => values.filter((value): value is Value => !!value);

/** A step, with those of the errata that apply. */
export const step = (rule: string, text: string, ...errata: Maybe<string>[]): Step => ({
  rule,
  text,
  errata: present(...errata),
});

/** A result, with those of the steps that apply. */
export const worked = <Value>(value: Value, ...steps: Maybe<Step>[]): Worked<Value> => ({
  value,
  steps: present(...steps),
});

/** What a modifier does, to follow its cause in a sentence: "adds 2", "takes off 1" or "changes nothing". */
export function changeBy(value: number): string {
  return value ? `${value > 0 ? 'adds' : 'takes off'} ${Math.abs(value)}` : 'changes nothing';
}

/** Joins items as in a sentence: "a, b and c". `Intl.ListFormat` would take a slow phone 30 ms to start. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}
