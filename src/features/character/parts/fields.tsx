import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Option } from '../../../lib/query/fields.ts';
import { readQuery } from '../../../lib/query/reader.ts';
import { capitalised } from '../../../lib/text.ts';
import { withKey } from '../../../rules/character/changes.ts';
import { type NoteKey, STORIES } from '../../../rules/character/character.ts';
import { Choice } from '../../../ui/kit/controlled.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import type { EditProps } from './controls.tsx';

interface CheckboxProps {
  name: string;
  label: string;
  hint?: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

/** A checkbox whose value its parent holds. */
export function Checkbox({ name, label, hint, value, onChange }: CheckboxProps): JSX.Element {
  const read = readQuery({});
  read.flag(name, { label, hint, default: value });
  return <Field of={read.fields.get(name)} wide onChange={(text) => onChange(text === '1')} />;
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** Whether the box has several lines and takes a whole row. */
  multiline?: boolean;
  placeholder?: string;
  /** Called after each input, with whether the text was accepted. */
  onValidity?: (valid: boolean) => void;
}

/** Text past the limit stays in the box with a message, where `maxlength` would silently cut a paste short. */
export function TextField({ label, value, onChange, multiline, placeholder, onValidity }: TextFieldProps): JSX.Element {
  const id = useId();
  const [tooLong, setTooLong] = useState<{ text: string; value: string }>();
  // A change from elsewhere, such as an undo, replaces the refused text.
  const refused = tooLong?.value === value ? tooLong.text : undefined;
  const limit = multiline ? LIMITS.story : LIMITS.line;
  const control = {
    id,
    placeholder,
    value: refused ?? value,
    'aria-invalid': refused !== undefined,
    'aria-describedby': `${id}-note`,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
      setTooLong(text.length > limit ? { text, value } : undefined);
      onValidity?.(text.length <= limit);
      if (text.length <= limit) onChange(text);
    },
  };
  return (
    <div class={multiline ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {multiline ? <textarea {...control} rows={3} /> : <input {...control} autocomplete="off" />}
      <small id={`${id}-note`} class="field-note invalid" aria-live="polite">
        {refused && `Not saved: ${refused.length} characters, and the limit is ${limit}.`}
      </small>
    </div>
  );
}

type Finder = [search: string, category: string, fields: JSX.Element];

/** A box to search by name beside a list of categories to browse, and their values. Browsing clears the search. */
export function useFinder(label: string, placeholder: string, options: Option[]): Finder {
  const [text, setText] = useState('');
  const [category, setCategory] = useState(options[0]?.value ?? '');
  function browse(next: string): void {
    setCategory(next);
    setText('');
  }
  const fields = (
    <div class="fields">
      <TextField label={label} placeholder={placeholder} value={text} onChange={setText} />
      <Choice name="category" spec={{ label: 'Or browse', options }} value={category} onChange={browse} />
    </div>
  );
  return [text.trim(), category, fields];
}

export function NoteFields({ keys, sheet, edit }: EditProps & { keys: readonly NoteKey[] }): JSX.Element {
  return (
    <div class="fields">
      {keys.map((key) => (
        <TextField
          key={key}
          label={capitalised(key)}
          multiline={STORIES.some((story) => story === key)}
          value={sheet.character.notes[key] ?? ''}
          onChange={(text) =>
            edit((character) => ({ ...character, notes: withKey(character.notes, key, text || undefined) }))
          }
        />
      ))}
    </div>
  );
}
