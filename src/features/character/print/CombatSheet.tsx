import type { JSX } from 'preact';
import { BalanceTable } from '../../../calculators/armour/BalanceTable.tsx';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { formatNumber, signed } from '../../../lib/text.ts';
import { poolsOf } from '../../../rules/character/play.ts';
import type { WeaponLine } from '../../../rules/character/weapon-lines.ts';
import { helmetText } from '../../saved-characters/wording.ts';
import { Facts, TableHead } from '../parts/details.tsx';
import { ProtectionTable } from '../sheet/ProtectionTable.tsx';
import { carriedText, damageText, makeText } from '../sheet/wording.ts';
import { BlankRows, type PageProps, Story } from './parts.tsx';

const PRINTED_WEAPONS = 6;

const numberOrDash = (value: number | null): string => (value === null ? '–' : formatNumber(value));

function WeaponTable({ weapons }: { weapons: WeaponLine[] }): JSX.Element {
  return (
    <table class="lines weapons">
      <TableHead of={['Weapon', 'Break', 'Parry', 'SST']} />
      <tbody>
        {weapons.map((line, index) => (
          <tr key={`${index} ${line.weapon.name}`}>
            <th scope="row">
              {line.weapon.name} <small>{[makeText(line), carriedText(line)].filter(Boolean).join(' · ')}</small>
              <span class="detail">{damageText(line)}</span>
              {line.thrown && (
                <span class="detail">
                  Thrown at SST {numberOrDash(line.thrown.sst)}, {damageText(line.thrown)}
                </span>
              )}
            </th>
            <td>{numberOrDash(line.breaks)}</td>
            <td class="sst">{numberOrDash(line.parry)}</td>
            <td class="sst">{numberOrDash(line.sst)}</td>
          </tr>
        ))}
        <BlankRows count={PRINTED_WEAPONS - weapons.length} columns={4} />
      </tbody>
    </table>
  );
}

export function CombatSheet({ sheet }: PageProps): JSX.Element {
  const { shield, maximum, worn, total } = sheet.armour.value;
  const { notes, play } = sheet.character;
  const { outputs } = outcomeOf(sheet);
  const damage = poolsOf(sheet).filter(({ id }) => id in outputs || id === 'shield');
  return (
    <>
      <div class="boxes">
        {damage.map(({ id, now = 0, most }) => (
          <p key={id}>
            {id === 'shield' ? 'Shield hits' : id.toUpperCase()} <b>{most}</b>{' '}
            {now !== most && `now ${formatNumber(now)}`}
          </p>
        ))}
      </div>
      <WeaponTable weapons={sheet.weapons} />
      <div class="halves">
        <ProtectionTable sheet={sheet} />
        <div>
          <BalanceTable assessment={sheet.armour.value} />
          <Facts
            of={{
              'Movement no.': sheet.vitals.movement.value,
              'Feet per MAP': outputs.feet,
              'Action phase': `${outputs.phase} (random)`,
              'Armour worn': `${worn.encumbrance} Enc, balance ${signed(worn.modifier)}`,
              'With shield': shield && `${total.encumbrance} Enc, balance ${signed(total.modifier)}`,
              Maximum: `${maximum} Enc`,
              Shield: shield && `${shield.name}: blocks on ${shield.chance}, takes ${shield.hits} hits`,
              Helmet: helmetText(sheet),
              Conditions: play.conditions.map(({ name }) => name).join('; '),
            }}
          />
        </div>
      </div>
      <Story title="Ailments" text={notes.ailments} />
    </>
  );
}
