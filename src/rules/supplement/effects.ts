// What each spell does at the strength that its caster pays for.
import { counted, formatNumber, signed } from '../../lib/text.ts';
import { step, type Worked, worked } from '../working.ts';

export interface Strength {
  x: number;
  /** The spell is cast at the dearer of its two costs. */
  isDearer: boolean;
}

/** Up to this power of ten, a volume is written out in full. */
const LONGEST_POWER = 9;

/** "a POW − 4 test". */
const test = (attributes: string, penalty: number): string => `a ${attributes} − ${penalty} test`;
const creatures = (count: number): string => counted(count, 'creature');
/** "3 undead must each pass", or "1 undead must pass". */
const mustPass = (who: string, count: number): string => `${who} must ${count > 1 ? 'each ' : ''}pass`;
const ward = (who: string, x: number): string => `To cross, ${who} must pass ${test('POW', 2 * x)}`;
const raising = (count: number): string => `Raises up to ${counted(count, 'corpse')} to obey you until sunrise.`;
const litres = (x: number): string => (x > LONGEST_POWER ? `10^${x}` : `${10 ** x}`.replace(/\B(?=(\d{3})+$)/g, ','));

/** The supplement describes the wind at 1 and at 3 mana only. */
function wind(x: number): string {
  if (x === 1) return 'a light breeze';
  if (x === 3) return 'enough to get small ships moving';
  return x < 3 ? 'between a light breeze and one that moves small ships' : 'more than it takes to move small ships';
}

function deathSpell(x: number): string {
  const strength = 9 - x;
  const gap = strength > 0 ? '' : ' The supplement does not say what so weak a hit does.';
  return `A STR ${formatNumber(strength)} hit on ${x > 1 ? 'each of ' : ''}${counted(x, 'living creature')}, resisted with POW in place of TGN and armour.${gap}`;
}

const EFFECTS: Record<string, (strength: Strength) => string> = {
  ward: ({ x }) =>
    `${ward('a creature of the chosen class', x)}. Against one type, that type tests at ${signed(-2 * x - 1)} and the others at ${signed(-2 * x + 2)}. Against one individual, it alone tests, at ${signed(-2 * x - 2)}.`,

  'animal-ward': ({ x }) =>
    `${ward('an animal', x)}. Against one type, that type tests at ${signed(-2 * x - 2)} and the others at ${signed(-2 * x + 2)}.`,
  'summon-swarm': ({ x }) => `The swarm puts ${creatures(x)} of TGN 4 or less at −2 on every action.`,
  'summon-earth-force': ({ x }) => `Summons an earth elemental of POW ${x + 3}.`,

  'evil-ward': ({ x }) => `${ward('a demon or an undead', x)}.`,
  'gift-of-essence': ({ x }) => `Heals up to ${x} × END points of damage, and costs you ${x} × END damage points.`,
  'resist-fear': ({ x }) => `Calms ${creatures(10 * x)}, who get +2 on tests against fear and panic.`,
  'turn-undead': ({ x }) => `${mustPass(`${x} undead`, x)} ${test('POW', 3)} or flee.`,
  banish: ({ x }) =>
    `The target must pass ${test('POW', x)}. For each point of failure it keeps away for a phase, and an undead takes 2 damage. A being of the outer planes that fails is sent home.`,

  'spell-sink': ({ x }) => `Counters the spell unless its caster pays ${x} more mana.`,
  'mass-invisibility': ({ x }) =>
    `Hides ${counted(x, 'creature or item', 'creatures or items')}. One that is larger than a man counts as 2 or more.`,
  'mass-stop': ({ x }) => `${mustPass(creatures(x), x)} ${test('POW + WIL', 6)} or be paralysed.`,

  breeze: ({ x }) => `Raises a wind of ${x} mana, which is ${wind(x)}.`,
  'elemental-ward': ({ x }) => `${ward('an elemental of the chosen kind', x)}.`,
  'control-water': ({ x }) => `Controls up to ${litres(x)} litres of water.`,
  'banish-elemental': ({ x }) => `The elemental must pass ${test('POW', x)} or go back to its plane.`,
  disintegrate: ({ x }) => `A STR ${3 + x} hit that ignores armour. Damage over TGN × 2 turns the target to dust.`,
  fireball: ({ x }) =>
    `Bursts with a radius of ${counted(x, 'metre')}. Everyone inside takes a STR 5 hit, or STR 4 in full or nearly full armour.`,
  'summon-elemental': ({ x }) => `Summons an elemental of POW ${x + 2}.`,

  'demon-ward': ({ x }) => `${ward('a demon', x)}. Against one named demon, it alone tests, at ${signed(-2 * x - 4)}.`,
  fear: ({ x }) => `Up to ${mustPass(creatures(5 * x), 5 * x)} ${test('POW + WIL', 4)} or retreat.`,
  'animate-dead': ({ x }) => `Raises one corpse of TGN ${x + 1} or less as a zombie.`,
  'banish-demon': ({ x }) =>
    `The demon must pass ${test('POW', x)} or go back to the Abyss. Trapped in a Demon Ward, it tests at ${signed(-x - 3)}.`,
  'command-dead': ({ x }) => `${mustPass(`${x} undead`, x)} ${test('POW', 2)} or obey your passive orders.`,
  darkness: ({ isDearer }) =>
    `Darkens the area close around you, ${isDearer ? 'even outdoors in daylight' : 'unless you are outdoors in daylight'}.`,
  'raise-dead': ({ x }) => raising(x),
  'summon-demon': ({ x }) =>
    `Calls a demon of POW ${2 * x}. The summon roll adds your POW − ${2 * x}, any offerings, and 2 for a demon’s true name, up to +3 in all.`,
  terror: ({ x }) => `${mustPass(creatures(x), x)} ${test('POW + WIL', 5)} or run in panic.`,
  'death-army': ({ x }) => raising(5 * x),
  'death-spell': ({ x }) => deathSpell(x),
};

/** The effect in words. It is undefined for a spell that has one strength only. */
export function effectOf(spell: string, strength: Strength): Worked<string> | undefined {
  const value = Object.hasOwn(EFFECTS, spell) ? EFFECTS[spell]?.(strength) : undefined;
  if (value === undefined) return undefined;
  const text = strength.x > 0 ? `With X at ${strength.x}: ${value}` : value;
  return worked(value, step(`/supplement/spells/${spell}/`, text));
}
