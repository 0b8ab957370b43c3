import type { JSX } from 'preact';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { capitalised } from '../../../lib/text.ts';
import { MANOEUVRES } from '../../../rules/armour/balance.ts';
import type { Check } from '../../../rules/character/checks.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { UNARMED } from '../../../rules/character/weapon-lines.ts';
import { Output } from '../../../ui/kit/Results.tsx';
import { Facts } from '../parts/details.tsx';
import { POWER_GROUPS, PowerGroup } from './PowersTab.tsx';
import { Group, RollRows, type TabProps } from './rows.tsx';
import { carriedText, damageText, makeText } from './wording.ts';

const highestLevel = (checks: Check[]): number => Math.max(0, ...checks.map(({ skill }) => skill?.level ?? 0));
const isRiding = ({ id }: Check): boolean => id.startsWith('riding-');
const isRare = (check: Check): boolean => isRiding(check) || UNARMED.includes(check.weapon?.weapon.id ?? '');

/** What else matters about a defence: a weapon's break number, or the number without the shield where it differs. */
function defenceDetail({ armour }: Sheet, check: Check): string | false {
  const { id, target, weapon } = check;
  if (weapon) return weapon.breaks !== null && `Breaks on ${weapon.breaks} or less`;
  const manoeuvre = MANOEUVRES.find((name) => id.endsWith(name));
  const unshielded = manoeuvre && armour.value.worn[isRiding(check) ? 'riding' : 'onFoot']?.[manoeuvre];
  return unshielded !== undefined && unshielded !== target && `${unshielded} without the shield`;
}

/** What a turn needs: attacks, defences and powers. Powers come first for a character who is as good at them. */
export function PlayTab(props: TabProps): JSX.Element {
  const { sheet, checks, notes, onRoll } = props;
  const outcome = outcomeOf(sheet);
  const attacks = checks.filter(({ kind }) => kind === 'weapon');
  const defences = checks.filter(({ kind }) => kind === 'defence');
  const defenceRows = (of: Check[]): JSX.Element => (
    <RollRows tiled of={of} detail={(check) => defenceDetail(sheet, check)} onRoll={onRoll} />
  );
  const powers = POWER_GROUPS.flatMap((group) => {
    const usable = checks.filter(({ kind, skill }) => kind === group.kind && skill?.level);
    if (usable.length === 0) return [];
    const detail = ({ id, skill }: Check): string =>
      [`Skill level ${skill?.level}`, notes.get(id)?.brief].filter(Boolean).join(' · ');
    const element = (
      <PowerGroup key={group.kind} group={group} sheet={sheet}>
        <RollRows of={usable} detail={detail} onRoll={onRoll} />
      </PowerGroup>
    );
    return { leads: highestLevel(usable) >= highestLevel(attacks), element };
  });
  const powersThat = (lead: boolean): JSX.Element[] =>
    powers.filter(({ leads }) => leads === lead).map(({ element }) => element);
  return (
    <>
      {powersThat(true)}
      <Group title="Attacks">
        <RollRows
          of={attacks}
          detail={({ used, weapon = used }) =>
            used &&
            [capitalised(damageText(used, 'damage value')), makeText(used), carriedText(weapon)]
              .filter(Boolean)
              .join(' · ')
          }
          onRoll={onRoll}
        />
      </Group>
      <Group title="Defences">
        {defenceRows(defences.filter((check) => !isRare(check)))}
        {defences.some(isRare) && (
          <details class="working">
            <summary>{defences.some(isRiding) ? 'Unarmed, or in the saddle' : 'Unarmed'}</summary>
            {defenceRows(defences.filter(isRare))}
          </details>
        )}
      </Group>
      {powersThat(false)}
      <Group title="Resistance and movement">
        <div class="vitals">
          <Facts
            of={{
              'Magic resistance (MR)': <Output of={outcome} name="mr" />,
              'Feet per movement action': <Output of={outcome} name="feet" />,
              'Movement number': <Output of={outcome} name="movement" />,
              'Random action phase': <Output of={outcome} name="phase" />,
            }}
          />
        </div>
      </Group>
    </>
  );
}
