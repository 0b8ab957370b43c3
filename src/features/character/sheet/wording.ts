import { formatNumber, signed } from '../../../lib/text.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import type { WeaponLine } from '../../../rules/character/weapon-lines.ts';
import { GRIP_NAMES } from '../../../rules/weapons/damage.ts';
import { bandsOf } from '../../../rules/weapons/range.ts';
import { damageTypeOf } from '../../../rules/weapons/weapon.ts';

export function damageText({ damage }: WeaponLine, term = 'DV'): string {
  return damage.length > 0
    ? `${term}: ${damage.map(({ attack, dv }) => `${attack} ${formatNumber(dv)}`).join(', ')}`
    : `no ${term}`;
}

export function makeText({ weapon, grip, make }: WeaponLine): string {
  const { missile } = weapon;
  const words = [
    damageTypeOf(weapon),
    grip === 'off' ? 'secondary' : grip === 'two' && GRIP_NAMES[grip],
    make.quality !== 'average' && make.quality,
    make.silver && 'silver',
    make.metal !== 0 && `metal ${signed(make.metal)}`,
    missile &&
      `ranges ${bandsOf(missile)
        .map(({ to }) => to)
        .join(' / ')} feet`,
  ];
  return words.filter(Boolean).join(', ').toLowerCase();
}

/** A warning for a character who has learnt more invocations than their Piety lets them use. */
export function pietyWarning({ skills, devotion }: Sheet): string | false {
  const learnt = skills.lines.filter(({ learnable, level }) => learnable.kind === 'invocations' && level > 0);
  const usable = devotion.invocations.value;
  return learnt.length > usable && `Your Piety lets you use ${usable || 'none'} of these.`;
}

/** "3 × Torch", or the bare name of one. */
export const amountOf = (name: string, quantity: number): string => (quantity > 1 ? `${quantity} × ${name}` : name);

/** How many of a weapon there are, if there is more than one. */
export const carriedText = (line: WeaponLine | undefined): string =>
  line && line.quantity > 1 ? `${line.quantity} carried` : '';

/** The kinds of power, as the sheet groups them. */
export const POWER_GROUPS = [
  { kind: 'spell', title: 'Spells' },
  { kind: 'invocation', title: 'Invocations' },
  { kind: 'talent', title: 'Talents' },
] as const;
