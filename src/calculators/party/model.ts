import type { Reader } from '../../lib/query/reader.ts';
import { counted } from '../../lib/text.ts';
import {
  type CreatureGroup,
  countOf,
  type OpponentGroup,
  type PartyTables,
  readOpponents,
} from '../../rules/party/opponents.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { SEED } from '../character/model.ts';

interface Linked {
  groups: OpponentGroup[];
  creatures: CreatureGroup[];
  seed: number;
}

/** The opponents that a link asks for. */
export function readLinked(read: Reader, book: PartyTables): Linked {
  const asked = readOpponents(read, book);
  return {
    groups: asked.filter((each) => 'livelihood' in each),
    creatures: asked.filter((each) => 'creature' in each),
    seed: read.whole('seed', SEED),
  };
}

/** What a link shows in a browser that has no party of its own. */
export function party(read: Reader, book: PartyTables): Outcome {
  const { groups, creatures } = readLinked(read, book);
  const count = countOf([...groups, ...creatures]);
  return { outputs: { count: `${count}` }, summary: `${counted(count, 'combatant')}.`, steps: [], warnings: [] };
}
