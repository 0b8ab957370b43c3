import { guide } from '../../content/books.build.ts';
import { modifierTableOf, sourceSavesOf } from '../../rules/magic/tables.ts';
import type { Form, Plan } from '../../rules/powers/plan.ts';
import { notedFigures } from '../../rules/powers/plan.ts';
import { castingData } from '../casting/definition.build.ts';
import type { Definition } from '../definition.ts';
import { invocationData, talentData } from '../powers/definition.build.ts';
import { rulebook } from './data.build.ts';
import { examplesFor } from './examples.build.ts';
import { character } from './linked.ts';
import type { CharacterData } from './model.ts';
import type { PowerData } from './powers.ts';

/**
 * Cuts a plan down to what its note on the sheet needs, since the page carries every plan: the first mode, with the
 * figures that the note shows or that move or forbid the roll. A panel fetches the whole plan.
 */
function forNote(plan: Plan): Plan {
  const modes = plan.modes?.slice(0, 1);
  const needed = notedFigures(plan);
  const cut = <Part extends Form>(form: Part): Part => ({
    ...form,
    figures: form.figures?.filter(({ name }) => needed.has(name)),
    limits: undefined,
  });
  return { ...cut(plan), ...(modes && { modes: modes.map(cut) }), id: '', name: '', rule: '' };
}

function entriesOf<Row extends { id: string }>(
  rows: Row[],
  dataFor: (slug: string) => { plan: Plan },
  termsOf: (row: Row) => string,
  costOf?: (row: Row) => string,
): [string, PowerData['entries'][string]][] {
  return rows.map((row) => [row.id, { plan: forNote(dataFor(row.id).plan), terms: termsOf(row), cost: costOf?.(row) }]);
}

export const powerData: PowerData = {
  modifiers: modifierTableOf(guide['casting-modifiers']),
  saves: sourceSavesOf(guide),
  entries: Object.fromEntries([
    ...entriesOf(guide.spells, castingData, ({ colour, type }) => `${colour}. Level: ${type.printed}.`),
    ...entriesOf(
      guide.invocations,
      invocationData,
      (row) => `Cost: ${row.cost.printed}. If it fails: ${row.failedCost.printed}.`,
      ({ cost }) => cost.printed.replace(' points', ''),
    ),
    ...entriesOf(guide.talents, talentData, ({ wdp, edp }) => `WDP: ${wdp.printed}. EDP: ${edp.printed}.`),
  ]),
};

export const definition: Definition<CharacterData> = {
  listing: {
    title: 'Character Builder',
    tagline: 'Make, play and print',
    summary:
      'Make a character with no sums, play from its sheet and print it, or roll a random one for the gamemaster.',
    book: 'guide',
    words: [
      'character sheet',
      'character creator',
      'character generator',
      'random NPC',
      'print a record sheet',
      'track hit points',
      'my saved characters',
      'import or export a character',
    ],
    rule: '/guide/rules/character-generation/#assigning-skills',
    order: 10,
  },
  path: '/tools/character/',
  data: () => ({ book: rulebook, examples: examplesFor(rulebook) }),
  model: character,
};
