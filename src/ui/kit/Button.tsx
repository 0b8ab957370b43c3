import type { JSX } from 'preact';

/** A button with a text label, which never submits a form. */
export function Button({ label, ...attributes }: JSX.IntrinsicElements['button'] & { label: string }): JSX.Element {
  return (
    <button type="button" {...attributes}>
      {label}
    </button>
  );
}

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: [File, ...File[]]) => Promise<unknown>;
}

/** A button that picks JSON files. The same file can be picked again. */
export function FileButton({ label, onFiles, ...attributes }: FileButtonProps): JSX.Element {
  async function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [first, ...others] = input.files ?? [];
    if (first) await onFiles([first, ...others]);
    input.value = '';
  }
  return (
    <label class="button import">
      {label}
      <input type="file" accept=".json,application/json" {...attributes} onChange={take} />
    </label>
  );
}
