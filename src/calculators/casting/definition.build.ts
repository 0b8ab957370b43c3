import { guide, guideAsRuled } from '../../content/books.build.ts';
import { byId } from '../../lib/by-id.ts';
import { spellPlan } from '../../rules/magic/spell-plan.ts';
import { modifierTableOf, ranksOf, sourceSavesOf } from '../../rules/magic/tables.ts';
import type { Definition } from '../definition.ts';
import { errataOn } from '../powers/definition.build.ts';
import { type CastingData, casting } from './model.ts';

export function castingData(id: string): CastingData {
  return {
    plan: spellPlan(byId(guide.spells, id), guideAsRuled, errataOn('spells', id)),
    modifiers: modifierTableOf(guide['casting-modifiers']),
    ranks: ranksOf(guide.ranks),
    saves: sourceSavesOf(guide),
  };
}

export const definition: Definition<CastingData> = {
  data: ({ entry = '' }) => castingData(entry),
  model: casting,
};
