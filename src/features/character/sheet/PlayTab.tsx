import type { JSX } from 'preact';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { MANOEUVRES } from '../../../rules/armour/balance.ts';
import type { Check } from '../../../rules/character/checks.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { UNARMED, type WeaponLine } from '../../../rules/character/weapon-lines.ts';
import { Output } from '../../../ui/kit/Results.tsx';
import { Facts } from '../parts/details.tsx';
import { Group, ROLL_CAPTION, RollRows, type TabProps } from './rows.tsx';
import { carriedText, damageText, makeText, POWER_GROUPS, pietyWarning } from './wording.ts';

const highestLevel = (checks: Check[]): number => Math.max(0, ...checks.map(({ skill }) => skill?.level ?? 0));
const isRiding = ({ id }: Check): boolean => id.startsWith('riding-');

/** Whether a row is seldom needed: one for the saddle, or for the bare hands of someone who has a better weapon. */
function isRare({ weapons, armour }: Sheet, check: Check): boolean {
  const isUnarmed = (line: WeaponLine | undefined): boolean => UNARMED.includes(line?.weapon.id ?? '');
  const fightsUnarmed = check.kind === 'weapon' && (armour.art > 0 || weapons.every(isUnarmed));
  return isRiding(check) || (isUnarmed(check.weapon) && !fightsUnarmed);
}

/** The row leaves an attack with no damage value to the weapon's panel. */
function attackDetail({ used, weapon = used }: Check): string | undefined {
  if (!used) return undefined;
  const damage = used.damage.filter(({ dv }) => dv > 0);
  const parts = [damage.length > 0 && damageText({ ...used, damage }, 'Damage'), makeText(used), carriedText(weapon)];
  return parts.filter(Boolean).join(' · ');
}

/** What else matters about a defence: a weapon's break number, or the number without the shield where it differs. */
function defenceDetail({ armour }: Sheet, check: Check): string | false {
  const { id, target, weapon } = check;
  if (weapon) return weapon.breaks !== null && `Breaks on ${weapon.breaks} or less`;
  const manoeuvre = MANOEUVRES.find((name) => id.endsWith(name));
  const unshielded = manoeuvre && armour.value.worn[isRiding(check) ? 'riding' : 'onFoot']?.[manoeuvre];
  return unshielded !== undefined && unshielded !== target && `${unshielded} without the shield`;
}

/** Attacks and powers. Powers come first for a character who is as good at them. */
export function Actions({ sheet, checks, notes, onRoll }: TabProps): JSX.Element {
  const attacks = checks.filter(({ kind }) => kind === 'weapon');
  const warning = pietyWarning(sheet);
  const powers = POWER_GROUPS.flatMap((group) => {
    const usable = checks.filter(({ kind, skill }) => kind === group.kind && skill?.level);
    if (usable.length === 0) return [];
    const detail = ({ id, skill }: Check): string =>
      [`Skill level ${skill?.level}`, notes.get(id)?.brief].filter(Boolean).join(' · ');
    const element = (
      <Group key={group.kind} title={group.title} action={ROLL_CAPTION}>
        {group.kind === 'invocation' && warning && <p class="over">{warning}</p>}
        <RollRows of={usable} detail={detail} onRoll={onRoll} />
      </Group>
    );
    return { leads: highestLevel(usable) >= highestLevel(attacks), element };
  });
  const powersThat = (lead: boolean): JSX.Element[] =>
    powers.filter(({ leads }) => leads === lead).map(({ element }) => element);
  return (
    <>
      {powersThat(true)}
      <Group title="Attacks" action={ROLL_CAPTION}>
        <RollRows of={attacks.filter((check) => !isRare(sheet, check))} detail={attackDetail} onRoll={onRoll} />
      </Group>
      {powersThat(false)}
    </>
  );
}

/** The defences, and under them the attacks and defences that are seldom needed. */
export function Defences({ sheet, checks, onRoll }: TabProps): JSX.Element {
  const rare = checks.filter((check) => isRare(sheet, check));
  const usual = checks.filter((check) => check.kind === 'defence' && !rare.includes(check));
  const detail = (check: Check): string | false | undefined =>
    check.kind === 'weapon' ? attackDetail(check) : defenceDetail(sheet, check);
  return (
    <Group title="Defences" action={ROLL_CAPTION}>
      <RollRows of={usual} detail={detail} onRoll={onRoll} />
      {rare.length > 0 && (
        <details class="working">
          <summary>{rare.some(isRiding) ? 'Unarmed, or in the saddle' : 'Unarmed'}</summary>
          <RollRows of={rare} detail={detail} onRoll={onRoll} />
        </details>
      )}
    </Group>
  );
}

/** The figures that are not rolled. They are among the page's named outputs. */
export function Vitals({ sheet }: TabProps): JSX.Element {
  const outcome = outcomeOf(sheet);
  return (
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
  );
}
