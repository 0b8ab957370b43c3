import { DAMAGE_KINDS } from '../../../rules/armour/tables.ts';
import { type CreatureRow, creature, creatureTable } from '../../house/entries/creature.build.ts';
import type { Description, KindDefinition, Stat } from '../entry.build.ts';

/** A stat, unless the creature lacks it. No ruling touches a creature, so it has no marks. */
function stat(label: string, value: string | number | null): Stat[] {
  if (value === null || value === '') return [];
  return [{ label, parts: [{ text: String(value) }], marks: [], narrow: typeof value === 'number' }];
}

function armourText({ rdv }: CreatureRow): string {
  const kinds = DAMAGE_KINDS.filter((kind) => rdv[kind] > 0);
  return kinds.map((kind) => `${rdv[kind]} ${kind}`).join(', ');
}

const attackText = ({ name, target, dv, kind, isMissile }: CreatureRow['attacks'][number]): string =>
  `${name} ${target}, DV ${dv} ${kind}${isMissile ? ', missile' : ''}`;

export const creatures: KindDefinition<CreatureRow> = {
  book: 'guide',
  id: 'creatures',
  title: 'Creatures',
  singular: 'Creature',
  emblem: 'creature',
  summary: 'Our group’s own creatures, each ready to add to the party tracker.',
  chapter: '/guide/rules/combat/',
  subject: 'fights',
  columns: ['Endurance', 'Body', 'Attacks'],
  facets: {},
  table: creatureTable,
  readHeader: creature,
  signature: [
    ['endurance', 'edp'],
    ['body', 'bdp'],
  ],
  describe(row): Description {
    const attacks = row.attacks.map(attackText);
    return {
      label: 'Creature',
      stats: [
        ...stat('Endurance', row.edp),
        ...stat('Body', row.bdp),
        ...stat('Willpower', row.wdp),
        ...stat('Observation', row.observation),
        ...stat('Magic resistance', row.isImmune ? 'No magic affinity' : row.mr),
        ...stat('Parry', row.parry),
        ...stat('Dodge', row.dodge),
        ...stat('Movement number', row.movement),
        ...stat('Feet in a move', row.feet),
        ...stat('Dexterity', row.dexterity),
        ...stat('Attacks', attacks.join('; ')),
        ...stat('Armour', armourText(row)),
      ],
      brief: [`Endurance ${row.edp}`, `Body ${row.bdp}`, ...attacks].join(' · '),
      action: { text: 'Add to the tracker', path: `/tools/party/?add=${row.id}` },
    };
  },
};
