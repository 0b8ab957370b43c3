import { withPlay } from '../../../rules/character/changes.ts';
import { type Rest, type Rester, rested, resterOf } from '../../../rules/character/rest.ts';
import { restChanges, restText } from '../../saved-characters/rest/wording.ts';
import { type Action, playing } from '../changes.ts';
import type { PartyRow } from '../rows.ts';
import type { Change } from '../storage/schema.ts';

export function resterIn({ name, sheet, harm, combatant }: PartyRow): Rester & { name: string } {
  const most = Object.fromEntries(Object.entries(combatant.pools).map(([id, pool]) => [id, pool.most]));
  return { name, ...(sheet ? resterOf(sheet) : { play: harm, most }) };
}

export const canRest = ({ status }: PartyRow): boolean => status !== 'dead';

/** A rest for those of the rows that are alive, as one entry of the log. */
export function resting(rows: PartyRow[], rest: Rest): Action {
  const results = rows.filter(canRest).flatMap((row) => {
    const { name, sheet, harm, member } = row;
    const rester = resterIn(row);
    const after = rested(rester, rest).value;
    const told = restChanges(rester, after).join(' ');
    const changes: Change[] = sheet
      ? playing(row, withPlay(sheet.character, after))
      : [{ kind: 'harm', id: member.id, before: harm, after: { lost: after.lost, conditions: after.conditions } }];
    return told ? { text: `${name}: ${told}`, changes } : [];
  });
  return {
    text: [`Rested ${restText(rest)}.`, ...results.map(({ text }) => text)].join(' '),
    changes: results.flatMap(({ changes }) => changes),
  };
}
