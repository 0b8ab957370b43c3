import type { JSX } from 'preact';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { absentNames } from '../../saved-characters/wording.ts';
import type { Edit } from './controls.tsx';

function withoutAbsent({ absent, ...character }: Character): Character {
  const picks = Object.entries(character.picks).filter(([, id]) => !absent?.ids.includes(id));
  return { ...character, picks: Object.fromEntries(picks) };
}

/** Names the entries that a character uses and this site lacks. */
export function AbsentNote({ ids, edit }: { ids: string[]; edit: Edit }): JSX.Element {
  return (
    <p class="prompt">
      <span>Kept, but not on this site: {absentNames(ids)}. The points and money spent on them stay spent.</span>
      <Button label="Remove" class="button" onClick={() => edit(withoutAbsent)} />
    </p>
  );
}
