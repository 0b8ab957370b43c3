import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ChoiceSpec, Field as FieldState, WholeSpec } from '../../lib/query/fields.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { Field } from './Fields.tsx';

interface Controlled<Spec, Value> {
  name: string;
  spec: Spec;
  value: Value;
  onChange: (value: Value) => void;
  wide?: boolean;
}

/** A choice whose value its parent holds, in place of the query string. */
export function Choice<Value extends string>(props: Controlled<ChoiceSpec<Value>, Value>): JSX.Element {
  const { name, spec, value, onChange, wide } = props;
  const read = readQuery({ [name]: value });
  read.choice(name, spec);
  return <Field of={read.fields.get(name)} wide={wide} onChange={(text) => onChange(text as Value)} />;
}

interface WholeProps<Default extends number | null> extends Controlled<WholeSpec<Default>, number | Default> {
  /** Called with whether the text is valid, so that the parent can disable what would act on it. */
  onValidity?: (valid: boolean) => void;
  /** Leaves out − and +. */
  isTyped?: boolean;
}

interface Draft<Value> {
  text: string;
  /** The value that the parent was given for this text. */
  value: Value;
  /** The value that invalid text goes back to. */
  before: Value;
}

/**
 * A whole number whose value its parent holds. Invalid text stays in the box with its message, and the value goes
 * back to what it was before the edit, so typing "2.5" does not leave the 2 applied.
 */
export function Whole<Default extends number | null>(props: WholeProps<Default>): JSX.Element {
  const { name, spec, value, onChange, onValidity, wide, isTyped } = props;
  const [lastDraft, setDraft] = useState<Draft<number | Default>>();
  const draft = lastDraft?.value === value ? lastDraft : undefined;
  const before = draft ? draft.before : value;
  const readText = (text: string): [field: FieldState | undefined, value: number | Default] => {
    const read = readQuery({ [name]: text });
    const parsed = read.whole(name, { ...spec, default: text.trim() ? before : spec.default });
    return [read.fields.get(name), parsed];
  };
  const [field] = readText(draft?.text ?? String(value ?? ''));
  const valid = !field?.message;
  useLayoutEffect(() => {
    onValidity?.(valid);
    return () => valid || onValidity?.(true);
  }, [valid]);
  return (
    <Field
      of={field?.kind === 'whole' ? { ...field, default: spec.default } : field}
      wide={wide}
      isTyped={isTyped}
      onChange={(text) => {
        const [, parsed] = readText(text);
        setDraft({ text, value: parsed, before });
        if (parsed !== value) onChange(parsed);
      }}
      onEditEnd={() => setDraft((ended) => ended && { ...ended, before: ended.value })}
    />
  );
}
