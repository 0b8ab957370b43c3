import type { JSX } from 'preact';
import type { Reader } from '../../../lib/query/reader.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import type { Inputs, StateProps } from '../parts.tsx';
import { idOf, inGroups, type PartyRow } from '../rows.ts';
import { resistanceText } from '../wording.ts';
import { type Struck, struckText } from './casting.ts';

const livingIn = ({ fighting }: StateProps['state']): PartyRow[] => fighting.filter(({ status }) => status !== 'dead');

/** Reads a tick for each of the living in the fight, under the member's id, and returns those who are ticked. */
export function readTargets(read: Reader, state: StateProps['state']): PartyRow[] {
  return livingIn(state).filter((row) =>
    read.flag(idOf(row), { label: row.name, hint: `MR ${resistanceText(row.combatant)}` }),
  );
}

/** The ticks that `readTargets` has read. A caster's own group is folded, unless there is no other. */
export function Targets({ state, read, own }: StateProps & { read: Inputs; own?: string }): JSX.Element {
  const groups = inGroups(livingIn(state));
  function ticks([group, rows]: [string, PartyRow[]]): JSX.Element {
    const keys = rows.map(idOf);
    const isAll = keys.every((key) => read.fields.get(key)?.value);
    const [title, label] = [`Targets in ${group}`, isAll ? 'None' : 'All'];
    const tickAll = (): void => read.change(Object.fromEntries(keys.map((key) => [key, +!isAll])));
    const all = rows.length > 1 && (
      <Button label={label} aria-label={`${label} of ${group}`} class="quiet" onClick={tickAll} />
    );
    const isFolded = group === own && groups.length > 1;
    return (
      <div key={group} class="targets">
        {!isFolded && (
          <header>
            <span class="label">{title}</span> {all}
          </header>
        )}
        <Fields of={read} keys={keys} folded={isFolded ? title : undefined}>
          {isFolded && all}
        </Fields>
      </div>
    );
  }
  return <>{groups.map(ticks)}</>;
}

export function StruckList({ struck }: { struck: Struck[] }): JSX.Element {
  return (
    <ul class="outcomes">
      {struck.map((each) => (
        <li key={idOf(each.row)} data-succeeds={each.verdict === 'affected'}>
          <b>{each.row.name}</b> <span>{struckText(each)}</span>
        </li>
      ))}
    </ul>
  );
}
