import { guide } from '../../content/books.build.ts';
import { modifierTableOf, sourceSavesOf } from '../../rules/magic/tables.ts';
import { castingData } from '../casting/definition.build.ts';
import { abilityData, SKILL_DESCRIPTIONS } from '../powers/definition.build.ts';
import type { PowerPanels } from './panels.ts';

const described = guide.skills.filter(({ id }) => id in SKILL_DESCRIPTIONS);

export const panelData: PowerPanels = {
  modifiers: modifierTableOf(guide['casting-modifiers']),
  saves: sourceSavesOf(guide),
  plans: Object.fromEntries([
    ...guide.spells.map(({ id }) => [id, castingData(id).plan]),
    ...[...guide.invocations, ...guide.talents, ...described].map(({ id }) => [id, abilityData(id).plan]),
  ]),
  terms: Object.fromEntries([
    ...guide.spells.map(({ id, colour, type }) => [id, { text: `${colour}. Level: ${type.printed}.` }]),
    ...guide.invocations.map(({ id, cost, failedCost }) => [
      id,
      { text: `Cost: ${cost.printed}. If it fails: ${failedCost.printed}.`, cost: cost.printed.replace(' points', '') },
    ]),
    ...guide.talents.map(({ id, wdp, edp }) => [id, { text: `WDP: ${wdp.printed}. EDP: ${edp.printed}.` }]),
  ]),
};
