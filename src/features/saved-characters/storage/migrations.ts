// Each step turns a character of one version into the next. Anything too damaged for that is left for the schema.
import * as z from 'zod/mini';
import { groupBy } from '../../../lib/group-by.ts';
import type { Character } from '../../../rules/character/character.ts';
import { grantKeysOf } from '../../../rules/character/free-skills.ts';
import { weaponItem } from '../../../rules/character/holdings.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { gripsOf } from '../../../rules/weapons/damage.ts';

const version1 = z.looseObject({ play: z.looseObject({}) });

function fromVersion1(character: unknown): unknown {
  const old = version1.safeParse(character).data;
  if (!old) return character;
  return { identity: null, ...old, play: { loot: [], conditions: [], acceptedAwards: [], ...old.play } };
}

const version2 = z.looseObject({
  weapons: z.array(z.looseObject({})),
  play: z.looseObject({ conditions: z.array(z.unknown()) }),
});

/** Version 2 kept no prices. Its gear is left without receipts, which reading then makes out at today's prices. */
function fromVersion2(character: unknown): unknown {
  const old = version2.safeParse(character).data;
  if (!old) return character;
  const weapons = [...groupBy(old.weapons, (weapon) => JSON.stringify(weapon)).values()].map((same) =>
    same.length > 1 ? { ...same[0], quantity: same.length } : same[0],
  );
  const conditions = old.play.conditions.map((name) => ({ name }));
  return { receipts: [], ...old, weapons, play: { ...old.play, conditions } };
}

const MIGRATIONS = [fromVersion1, fromVersion2];

export const VERSION = MIGRATIONS.length + 1;

export function migrated(character: unknown, version: number): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), character);
}

/**
 * Up to version 2, the die for a deity's grant was keyed by its position, as in `loma:2`. Only a site that has the
 * deity can tell which skill that was, so such keys stay in a character until one does.
 */
export function withGrantsKeyedBySkill({ deities }: Rulebook, character: Character): Character {
  function renamed(key: string): string[] {
    const [, prefix = '', id, position] = /^(unrolled:)?([^:]+):(\d+)$/.exec(key) ?? [];
    const deity = deities.find((each) => each.id === id);
    if (!deity) return [key];
    const named = grantKeysOf(deity)[Number(position) - 1];
    return named ? [prefix + named] : [];
  }
  const rekeyed = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).flatMap(([key, value]) => renamed(key).map((to) => [to, value])));
  const { rolls, picks, allowed } = character;
  return { ...character, rolls: rekeyed(rolls), picks: rekeyed(picks), allowed: allowed.flatMap(renamed) };
}

/**
 * Up to version 2, a weapon whose grip a group had since ruled out was hidden, and was not charged for. It is back on the
 * sheet now, but at no cost, since the player may have spent that money. Only such an old weapon has no receipt.
 */
export function withHiddenWeaponsFree({ weapons }: Rulebook, character: Character): Character {
  const free = character.weapons.flatMap((carried) => {
    const { grip, quantity = 1 } = carried;
    const item = weaponItem(carried);
    const wasHidden = grip && weapons.some((each) => each.id === carried.weapon && !gripsOf(each).includes(grip));
    return wasHidden && !character.receipts.some((each) => each.item === item) ? { item, quantity, paid: 0 } : [];
  });
  return { ...character, receipts: [...character.receipts, ...free] };
}
