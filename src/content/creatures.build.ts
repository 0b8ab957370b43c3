import type { Creature } from '../rules/party/creature.ts';
import type { HouseColumns } from '../schema/house.ts';
import { houseEntries } from './books.build.ts';
import { plainTextOf } from './catalog/entry-text.build.ts';
import type { CreatureRow } from './house/entries/creature.build.ts';

/** A house's creatures as the tracker holds them. `notes` is the text under the header. */
export const houseCreatures: { id: string; name: string; notes: string; creature: Creature }[] = houseEntries
  .filter(({ folder }) => folder === 'creatures')
  .map(({ rows, tree }) => {
    const { id, name, aliases: _aliases, house: _house, ...creature } = rows.creatures as CreatureRow & HouseColumns;
    return { id, name, notes: plainTextOf(tree), creature };
  });
