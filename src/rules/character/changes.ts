import type { Outfit } from '../armour/outfit.ts';
import type { Character, Play } from './character.ts';
import { shieldItem } from './holdings.ts';
import { receiptsFor } from './receipts.ts';

/** A copy with one key set, or taken out by undefined. */
export function withKey<Value>(
  record: Record<string, Value>,
  key: string,
  value: Value | undefined,
): Record<string, Value> {
  const { [key]: _old, ...rest } = record;
  return value === undefined ? rest : { ...record, [key]: value };
}

export function withPlay(character: Character, changes: Partial<Play>): Character {
  return { ...character, play: { ...character.play, ...changes } };
}

/** Adds to the points that can be spent freely in play. A negative number takes an award back. */
export function withAward(character: Character, points: number): Character {
  return withPlay(character, { awarded: character.play.awarded + points });
}

/** Adds a condition, unless the character already has it. */
export function withCondition(character: Character, name: string): Character {
  const { conditions } = character.play;
  if (conditions.some((each) => each.name === name)) return character;
  return withPlay(character, { conditions: [...conditions, { name }] });
}

export function withoutCondition(character: Character, name: string): Character {
  return withPlay(character, { conditions: character.play.conditions.filter((each) => each.name !== name) });
}

function restored(character: Character, pool: keyof Play['lost']): Character {
  return withPlay(character, { lost: { ...character.play.lost, [pool]: 0 } });
}

/** Changes the armour. A shield that is taken off keeps its damage, on its receipt, and the next has none of it. */
export function withOutfit(character: Character, outfit: Outfit): Character {
  if (outfit.shield === character.outfit.shield) return { ...character, outfit };
  const lost = character.play.lost.shield;
  const [held] = receiptsFor(character.receipts, shieldItem(character.outfit.shield));
  const receipts = character.receipts.map((receipt) => (receipt === held && lost ? { ...receipt, lost } : receipt));
  return { ...restored(character, 'shield'), outfit, receipts };
}

/** Changes the source of power. A different one starts full and sound. */
export function withSource(character: Character, source: Character['source']): Character {
  if (source === character.source) return character;
  const { source: _state, ...play } = restored(character, 'power').play;
  return { ...character, source, play };
}
