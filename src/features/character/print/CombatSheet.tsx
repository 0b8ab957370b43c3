import type { JSX } from 'preact';
import { BalanceTable } from '../../../calculators/armour/BalanceTable.tsx';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { formatNumber, signed } from '../../../lib/text.ts';
import type { Check } from '../../../rules/character/checks.ts';
import { poolsOf } from '../../../rules/character/play.ts';
import { conditionText, helmetText } from '../../saved-characters/wording.ts';
import { Facts, TableHead } from '../parts/details.tsx';
import { ProtectionTable } from '../sheet/ProtectionTable.tsx';
import { carriedText, damageText, makeText } from '../sheet/wording.ts';
import { BlankRows, type PageProps, printedEffects, printedTarget, Story } from './parts.tsx';

const PRINTED_WEAPONS = 6;

const numberOrDash = (value: number | null): string => (value === null ? '–' : formatNumber(value));

function WeaponTable({ sheet: { weapons }, checks }: PageProps): JSX.Element {
  const checkOf = (id: string): Check | undefined => checks.find((check) => check.weapon && check.id === id);
  return (
    <table class="sheet-table weapons">
      <TableHead of={['Weapon', 'Break', 'Parry', 'SST']} />
      <tbody>
        {weapons.map((line, index) => (
          <tr key={`${index} ${line.weapon.name}`}>
            <th scope="row">
              {line.weapon.name}{' '}
              <small>
                {[makeText(line), carriedText(line), printedEffects(checkOf(`${index}`))].filter(Boolean).join(' · ')}
              </small>
              <span class="detail">{damageText(line)}</span>
              {line.thrown && (
                <span class="detail">
                  Thrown at SST {printedTarget(checkOf(`throw:${index}`))}, {damageText(line.thrown)}
                </span>
              )}
            </th>
            <td>{numberOrDash(line.breaks)}</td>
            <td class="sst">{printedTarget(checkOf(`parry:${index}`))}</td>
            <td class="sst">{printedTarget(checkOf(`${index}`))}</td>
          </tr>
        ))}
        <BlankRows count={PRINTED_WEAPONS - weapons.length} columns={4} />
      </tbody>
    </table>
  );
}

export function CombatSheet(props: PageProps): JSX.Element {
  const { sheet, checks } = props;
  const block = checks.find(({ kind, id }) => kind === 'defence' && id === 'block');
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
      <WeaponTable {...props} />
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
              Shield:
                shield &&
                `${shield.name}: blocks on ${printedTarget(block)}, takes ${shield.hits} hits. ${printedEffects(block)}`.trim(),
              Helmet: helmetText(sheet),
              Conditions: play.conditions.map(conditionText).join('; '),
            }}
          />
        </div>
      </div>
      <Story title="Ailments" text={notes.ailments} />
    </>
  );
}
