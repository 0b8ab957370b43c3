import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Option } from '../../lib/query/fields.ts';
import { Choice } from './controlled.tsx';

interface Pickable extends Option {
  hint?: string | undefined;
}

interface Props<Item> {
  name: string;
  label: string;
  items: readonly Item[];
  /** Draws the button that acts on the chosen item. */
  children: (item: Item) => JSX.Element;
}

/** A list, and a button beside it. Choosing changes nothing until the button is pressed. */
export function Picker<Item extends Pickable>({ name, label, items, children }: Props<Item>): JSX.Element | null {
  const [picked, setPicked] = useState<string>();
  const item = items.find(({ value }) => value === picked) ?? items[0];
  if (!item) return null;
  return (
    <div class="with-button">
      <Choice name={name} spec={{ label, hint: item.hint, options: items }} value={item.value} onChange={setPicked} />
      {children(item)}
    </div>
  );
}
