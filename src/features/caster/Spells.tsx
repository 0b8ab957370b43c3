import type { JSX } from 'preact';
import { counted } from '../../lib/text.ts';
import { url } from '../../lib/url.ts';
import { type Caster, skillIn } from '../../rules/supplement/caster.ts';
import type { SheetSpell } from './Casters.tsx';

interface Props {
  caster: Caster;
  spells: SheetSpell[];
  /** What follows a spell's address. */
  suffix?: string;
}

/** The spells that a caster knows, each with a link to its page. */
export function Spells({ caster, spells, suffix = '' }: Props): JSX.Element {
  const known = spells
    .filter(({ id }) => Object.hasOwn(caster.spells, id))
    .sort((a, b) => a.name.localeCompare(b.name));
  const absent = Object.keys(caster.spells).filter((id) => !known.some((spell) => spell.id === id));
  return (
    <>
      {known.length === 0 && <p class="aside">No spells yet.</p>}
      <ul class="caster-rows">
        {known.map((spell) => (
          <li key={spell.id}>
            <a href={url(`/supplement/spells/${spell.id}/${suffix}`)}>
              {spell.name} <small>{`${spell.sphere}, ${spell.mana} mana`}</small>
            </a>
            <span>{skillIn(caster, spell) === undefined ? 'Sphere too low' : `Skill ${skillIn(caster, spell)}`}</span>
          </li>
        ))}
      </ul>
      {absent.length > 0 && (
        <p class="aside">
          The caster also keeps {counted(absent.length, 'spell')} that this site lacks: {absent.join(', ')}.
        </p>
      )}
    </>
  );
}
