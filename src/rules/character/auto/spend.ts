import { byId } from '../../../lib/by-id.ts';
import type { Random } from '../../dice/roll.ts';
import { pointsForLevel, STARTING_LEVEL_CAP } from '../../skills/advancement.ts';
import type { Character } from '../character.ts';
import { CHANNELLING, CLERIC } from '../magic-and-piety.ts';
import type { Learnable } from '../rulebook.ts';
import { livelihoodOf, type Sheet, sheetOf } from '../sheet.ts';
import { pointsIn, withPoints } from '../skill-points.ts';
import { forRace, namedSkills, randomItem, shuffled } from './choices.ts';
import { chooseInvocations, chooseSpells } from './powers.ts';
import { ADVENTURING, preferencesOf } from './preferences.ts';

const POWER_LEVEL = 4;
/** The level in a weapon for a livelihood whose list has none. */
const SELF_DEFENCE_LEVEL = 2;
const EXTRA_SKILL_LEVEL = 4;

/**
 * Buys each skill in turn up to each of the levels in turn, while whole levels can be paid for. The points are those of
 * character generation (`bought`) or those awarded since (`improved`).
 */
export function buyLevels(
  sheet: Sheet,
  ids: readonly string[],
  levels: readonly number[],
  account: 'bought' | 'improved' = 'bought',
): Sheet {
  let { character } = sheet;
  let left = (account === 'bought' ? sheet.skills.budget : sheet.skills.earned).left ?? 0;
  const lines = [...new Set(ids)].map(sheet.skills.line);
  for (const level of levels) {
    for (const { learnable, costs, rolled, bought } of lines) {
      const held = pointsIn(character, account, learnable.id);
      const cost = pointsForLevel(costs, level) - rolled - held - (account === 'improved' ? bought : 0);
      if (cost <= 0 || cost > left) continue;
      character = withPoints(character, account, learnable.id, held + cost);
      left -= cost;
    }
  }
  return sheetOf(sheet.book, character);
}

export const upTo = (top: number): number[] => Array.from({ length: top }, (_, index) => index + 1);

/** The skills of the weapons that the livelihood likes, in a random order. */
export function weaponSkills(sheet: Sheet, random: Random): string[] {
  const liked = preferencesOf(sheet).weapons.flatMap((id) => byId(sheet.book.weapons, id).skill?.id ?? []);
  return shuffled(liked, random);
}

/** Settles a choice such as "Melee Weapon": the option already bought, or else one that suits the livelihood. */
function chooseAmong(sheet: Sheet, options: string[], random: Random): string | undefined {
  const { book, skills, ancestry } = sheet;
  const tiers = [weaponSkills(sheet, random), preferencesOf(sheet).skills];
  const liked = tiers.map((ids) => ids.filter((id) => options.includes(id))).find((ids) => ids.length > 0) ?? [];
  const common = options.filter((id) => !byId(book.learnables, id).obscure && !id.endsWith(`:${ancestry.tongue}`));
  return (
    options.find((id) => skills.line(id).bought > 0) ??
    liked.find((id) => skills.line(id).rolled > 0) ??
    liked[0] ??
    randomItem(common, random)
  );
}

/** Buys a little skill with a weapon, unless the character has some with one that the livelihood likes. */
function withSelfDefence(sheet: Sheet, random: Random): Sheet {
  const liked = weaponSkills(sheet, random);
  const isArmed = liked.some((id) => sheet.skills.line(id).level > 0);
  return isArmed ? sheet : buyLevels(sheet, liked.slice(0, 1), upTo(SELF_DEFENCE_LEVEL));
}

/** Buys the livelihood's skills as far as the points go: spells for a magic-user, invocations for a cleric. */
export function fillFromLivelihood(start: Sheet, random: Random): Character {
  const livelihood = livelihoodOf(start);
  if (!livelihood) return withSelfDefence(start, random).character;
  const named = namedSkills(start);
  const ids = livelihood.skills.flatMap((choices) => {
    const open = choices.filter((id) => !named.includes(id));
    return choices.length === 1 ? choices.map((id) => forRace(start, id)) : (chooseAmong(start, open, random) ?? []);
  });
  const listed = livelihood.magical ? [CHANNELLING] : ids;
  const hasWeapon = start.book.weapons.some(({ skill, cp }) => cp && skill && listed.includes(skill.id));
  const sheet = buyLevels(hasWeapon ? start : withSelfDefence(start, random), listed, upTo(STARTING_LEVEL_CAP));

  if (livelihood.magical && sheet.magic.rank.value) {
    return buyLevels(sheet, chooseSpells(sheet, random), upTo(POWER_LEVEL)).character;
  }
  if (livelihood.id !== CLERIC) return sheet.character;
  return buyLevels(sheet, chooseInvocations(sheet, random), upTo(POWER_LEVEL)).character;
}

/** Spends points that buy no whole level, on whichever skills are still below the starting cap. */
function spendOddPoints(sheet: Sheet, ids: readonly string[]): Character {
  const bought = { ...sheet.character.bought };
  let left = sheet.skills.budget.left ?? 0;
  for (const id of ids) {
    if (left <= 0) break;
    const held = bought[id] ?? 0;
    const points = Math.min(left, sheet.skills.line(id).room - held);
    if (points <= 0) continue;
    bought[id] = held + points;
    left -= points;
  }
  return { ...sheet.character, bought };
}

/**
 * Spends every point that is left: on the chosen powers and skills, then on those that suit the livelihood. Other everyday skills
 * take only what none of those has room for.
 */
export function spendTheRest(start: Sheet, random: Random): Character {
  const learnableOf = (id: string): Learnable => start.skills.line(id).learnable;
  const chosen = Object.keys(start.character.bought);
  const powers = chosen.filter((id) => learnableOf(id).kind !== 'skills');
  // A trade is what the character did before adventuring, so it gets no more points.
  const suited = [...preferencesOf(start).skills, ...ADVENTURING]
    .map((id) => forRace(start, id))
    .filter((id) => learnableOf(id).group !== 'Guild');
  const everyday = start.book.learnables.filter(({ group }) => ['General', 'Wilderness', 'Guild'].includes(group));

  const levels = upTo(STARTING_LEVEL_CAP);
  const raised = buyLevels(buyLevels(buyLevels(start, powers, levels), chosen, levels), suited, [EXTRA_SKILL_LEVEL]);
  const others = shuffled(everyday, random).map(({ id }) => id);
  return spendOddPoints(raised, [...Object.keys(raised.character.bought), ...suited, ...others]);
}
