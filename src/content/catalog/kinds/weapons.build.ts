import { alwaysSigned, capitalised, signed } from '../../../lib/text.ts';
import { MELEE_ATTACKS } from '../../../rules/weapons/damage.ts';
import type { Books, GuideRow } from '../../../schema/index.ts';
import { weapon } from '../../house/entries/weapon.build.ts';
import type { Description, EntryRow, KindDefinition, Stat, StatMaker } from '../entry.build.ts';
import { linkTo, narrow, orderedBy } from '../stats.build.ts';

type Melee = GuideRow<'melee'>;
type Missile = GuideRow<'missile'>;

/** A weapon that is in both tables has one page. */
interface Weapon extends EntryRow {
  melee: Melee | undefined;
  missile: Missile | undefined;
}

const BANDS = {
  pointBlank: 'point blank',
  short: 'short',
  medium: 'medium',
  long: 'long',
  maximum: 'maximum',
} as const;
const PRICE_BANDS = [250, 500, 1000, 1500];
const HANDS = { '2H': 'Two', '1/2H': 'One or two' };

const modifier = (value: number | null): string => (value === null ? '–' : signed(value));
const missileDv = ({ dv, fixedDv }: Missile): string => (fixedDv ? String(dv) : `STR ${alwaysSigned(dv)}`);

/** Says how many hands a weapon takes. A kick, a punch and a caltrop are not held, so they get no value. */
function handsOf(melee: Melee): string[] {
  if (melee.hands) return [HANDS[melee.hands]];
  return ['kick', 'punch', 'caltrop'].includes(melee.id) ? [] : ['One'];
}

function meleeStats(melee: Melee, stat: StatMaker): Stat[] {
  return [
    ...narrow([
      ...MELEE_ATTACKS.map((attack) => stat(capitalised(attack), modifier(melee[attack]), attack)),
      stat('Parry', modifier(melee.parry), 'parry'),
      stat('Break', String(melee.break ?? '–'), 'break'),
    ]),
    ...handsOf(melee).map((hands) => stat('Hands', hands, 'hands')),
  ];
}

function missileStats(missile: Missile, stat: StatMaker): Stat[] {
  const bands = Object.entries(BANDS).map(([band, name]) => `${name}\u00a0${missile[band as keyof typeof BANDS]}`);
  return [
    orderedBy(stat('Missile DV', missileDv(missile), 'dv'), missile.dv),
    stat('Range in feet', bands.join(', '), ...Object.keys(BANDS)),
  ];
}

function priceBand(cp: number | undefined): string {
  if (cp === undefined) return 'Not sold';
  const top = PRICE_BANDS.find((limit) => cp <= limit);
  const bottom = PRICE_BANDS.findLast((limit) => cp > limit) ?? 0;
  return top ? `${bottom + 1} to ${top} cp` : `${bottom + 1} cp or more`;
}

export function weaponsIn({ guide }: Books): Weapon[] {
  return [...Map.groupBy([...guide.melee, ...guide.missile], ({ id }) => id)].map(([id, both]) => ({
    id,
    name: both[0]?.name ?? id,
    house: (both[0] as EntryRow).house,
    aliases: [...new Set(both.flatMap(({ aliases }) => aliases))],
    melee: both.find((row) => 'hack' in row),
    missile: both.find((row) => 'dv' in row),
  }));
}

export const weapons: KindDefinition<Weapon> = {
  book: 'guide',
  id: 'weapons',
  title: 'Weapons',
  singular: 'Weapon',
  emblem: 'weapon',
  summary: 'Every melee and missile weapon. The figure for an attack is added to strength to give its damage value.',
  chapter: '/guide/rules/arms-and-armour/',
  tables: ['melee', 'missile'],
  columns: ['Damage', 'Hack', 'Slash', 'Swing', 'Thrust', 'Missile DV', 'Price'],
  facets: { use: 'Use', skill: 'Skill', damage: 'Damage type', hands: 'Hands', price: 'Price' },
  readHeader: weapon,
  rows: weaponsIn,
  describe({ id, melee, missile }, { references: { priceOfWeapon, skillOfWeapon }, statsOf }): Description {
    const uses = [melee ?? [], missile ?? []].flat();
    const stat = statsOf(`guide/${melee ? 'melee' : 'missile'}/${id}`);
    const skills = [...new Set(uses.flatMap(({ skill }) => (skill ? skillOfWeapon(skill) : [])))];
    const damageTypes = [...new Set(uses.map(({ damageType }) => damageType))];
    const useNames = [melee ? 'Melee' : [], missile ? 'Missile' : []].flat();
    const item = priceOfWeapon(id);
    const price = statsOf(`guide/prices/${item?.id}`)('Price', item ? `${item.price.printed} cp` : '–', 'price');
    const attacks = MELEE_ATTACKS.flatMap((attack) =>
      melee && melee[attack] !== null ? `${attack} ${modifier(melee[attack])}` : [],
    );
    return {
      label: `${capitalised(useNames.join(' and ').toLowerCase())} weapon`,
      stats: [
        ...(melee ? meleeStats(melee, stat) : []),
        stat('Skill', skills.length > 0 ? skills.map((skill) => linkTo('skills', skill)) : '–', 'skill'),
        stat('Damage', damageTypes.join(', '), 'damageType'),
        orderedBy(price, item?.price.cp),
        ...(missile ? missileStats(missile, statsOf(`guide/missile/${id}`)) : []),
      ],
      brief: [
        damageTypes.join(', '),
        attacks.join(', '),
        missile && `missile DV ${missileDv(missile)}, ${missile.maximum} ft`,
        item && `${item.price.printed} cp`,
      ]
        .filter(Boolean)
        .join(' · '),
      facets: {
        use: useNames,
        skill: skills.map(({ name }) => name),
        damage: damageTypes,
        hands: melee ? handsOf(melee) : [],
        price: [priceBand(item?.price.cp)],
      },
      calculators: [{ title: 'Work it out', props: { id: 'weapon', entry: id } }],
    };
  },
};
