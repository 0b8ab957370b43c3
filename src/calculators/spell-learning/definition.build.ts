import { supplement } from '../../content/books.build.ts';
import { rulingsOn } from '../../content/catalog/rulings.build.ts';
import type { Definition } from '../definition.ts';
import { spellLearning } from './model.ts';
import { type PlannerSpell, planner } from './planner.ts';

export const plannerSpells: PlannerSpell[] = supplement.spells.map(({ id, name, sphere, level }) => {
  const errata = rulingsOn(`supplement/spells/${id}`, ['code']);
  return { id, name, sphere, level, ...(errata.length > 0 && { errata }) };
});
export const highestLevel: number = Math.max(...plannerSpells.map(({ level }) => level));

export const definition: Definition<{ highestLevel: number; spells: PlannerSpell[] }> = {
  listing: {
    title: 'Spell Learning',
    tagline: 'Plan a spell list',
    summary:
      'What a supplement spell costs to learn and raise, and a planner that spends your learning points across the spheres.',
    book: 'supplement',
    words: [
      'SLP calculator',
      'spell planner',
      'which spells can I learn',
      'spell learning points',
      'spell skill cap',
      'build a spell list',
    ],
    rule: '/supplement/rules/learning/#spell',
    order: 110,
  },
  path: '/tools/spell-learning/',
  data: () => ({ highestLevel, spells: plannerSpells }),
  model: [(read, data) => spellLearning(read, data.highestLevel), (read, data) => planner(read, data.spells)],
};
