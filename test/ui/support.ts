import { castingData } from '../../src/calculators/casting/definition.build.ts';
import { casting } from '../../src/calculators/casting/model.ts';
import { ability } from '../../src/calculators/powers/ability.ts';
import { abilityData } from '../../src/calculators/powers/definition.build.ts';
import { weaponData } from '../../src/calculators/weapon/definition.build.ts';
import { weapon } from '../../src/calculators/weapon/model.ts';
import { readQuery } from '../../src/lib/query/reader.ts';
import { parseDice } from '../../src/ui/kit/turn/dice-text.ts';
import { resultOf } from '../../src/ui/kit/turn/result.ts';

export function panelAt(href: string) {
  const [, kind, id, query = ''] = /^\/guide\/(\w+)\/([\w-]+)\/(.*)$/.exec(href);
  const read = readQuery(query);
  if (kind === 'spells') return { read, outcome: casting(read, castingData(id)) };
  return { read, outcome: kind === 'weapons' ? weapon(read, weaponData(id)) : ability(read, abilityData(id)) };
}

export function rolled(href: string, who?: string) {
  const { read, outcome } = panelAt(href);
  return resultOf(read, outcome, parseDice(read.peek('dice')), who);
}
