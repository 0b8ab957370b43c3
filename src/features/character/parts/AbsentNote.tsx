import type { JSX } from 'preact';
import { capitalised } from '../../../lib/text.ts';
import type { Character } from '../../../rules/character/character.ts';
import { listed } from '../../../rules/working.ts';
import { Button, type Edit } from './controls.tsx';

function withoutAbsent({ absent, ...character }: Character): Character {
  const picks = Object.entries(character.picks).filter(([, id]) => !absent?.ids.includes(id));
  return { ...character, picks: Object.fromEntries(picks) };
}

/** Names the entries that a character uses and this site lacks. Only their ids are stored, so the names come from those. */
export function AbsentNote({ ids, edit }: { ids: string[]; edit: Edit }): JSX.Element {
  const names = ids.map((id) => id.split('-').map(capitalised).join(' '));
  return (
    <p class="prompt">
      <span>Kept, but not on this site: {listed(names)}. The points and money spent on them stay spent.</span>
      <Button label="Remove" class="button" onClick={() => edit(withoutAbsent)} />
    </p>
  );
}
