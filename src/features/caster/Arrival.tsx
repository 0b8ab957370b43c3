import type { JSX } from 'preact';
import { casterName, casterUrl } from '../../calculators/mana/saved-caster.ts';
import type { Caster } from '../../rules/supplement/caster.ts';
import { Button } from '../../ui/kit/Button.tsx';
import type { SavedCharacter } from '../saved-characters/storage/characters.ts';
import type { Attempt, SheetSpell } from './Casters.tsx';
import { casterChanges, summaryOf } from './describe.ts';
import { Spells } from './Spells.tsx';
import { changeCaster, keepCaster } from './store.ts';

interface Props {
  caster: Caster;
  saved: SavedCharacter<Caster>[];
  spells: SheetSpell[];
  attempt: Attempt;
}

/** A caster from a link or a file. Nothing is saved until the reader chooses. */
export function Arrival({ caster, saved, spells, attempt }: Props): JSX.Element {
  const mine = saved.filter((each) => 'character' in each).find((each) => each.character.identity === caster.identity);
  const changes = mine ? casterChanges(mine.character, caster) : [];
  const open = (save: () => string) => (): Promise<void> => attempt(() => location.replace(casterUrl(save())));
  function replace(id: string): string {
    changeCaster(id, () => caster, 'Took a link’s or file’s version');
    return id;
  }
  return (
    <section class="calculator" aria-label="A caster from a link or file">
      <h2>{casterName(caster)}</h2>
      <p>
        {summaryOf(caster)}, mana {caster.mana} of {caster.maximum}
      </p>
      {mine && (
        <p>You have this caster already{changes.length > 0 ? `. This one differs: ${changes.join('; ')}` : ''}.</p>
      )}
      <p class="actions">
        {!mine && <Button label="Keep this caster" class="primary" onClick={open(() => keepCaster(caster))} />}
        {mine && changes.length > 0 && (
          <>
            <Button label="Replace mine" class="primary" onClick={open(() => replace(mine.id))} />
            <Button label="Keep both" data-once onClick={open(() => keepCaster({ ...caster, identity: null }))} />
          </>
        )}
        {mine && <Button label="Open mine" onClick={open(() => mine.id)} />}
      </p>
      <Spells caster={caster} spells={spells} />
    </section>
  );
}
