import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { armourData } from '../../src/calculators/armour/definition.build.ts';
import { readOutfit } from '../../src/calculators/armour/outfit.ts';
import { castingData } from '../../src/calculators/casting/definition.build.ts';
import { hitWithCards } from '../../src/calculators/decks/blow-cards.ts';
import { DECKS_IN_BOX } from '../../src/calculators/decks/boxes.ts';
import { castingWithCards } from '../../src/calculators/decks/spell-cards.ts';
import { filesOf } from '../../src/integrations/built-site.ts';
import { faultsOf, queryOf, readQuery } from '../../src/lib/query/reader.ts';
import { coversOf } from '../../src/rules/armour/cover.ts';
import { seeded } from '../../src/rules/character/auto/choices.ts';
import { consequencesOf } from '../../src/rules/powers/consequences.ts';
import { starter } from '../rules/cards/starter.ts';

const withChanges = (read, changes) =>
  Object.fromEntries(
    Object.entries({ ...queryOf(read), ...changes }).flatMap(([key, text]) =>
      text === null ? [] : [[key, `${text}`]],
    ),
  );

describe('a casting', () => {
  function cast(link) {
    const read = readQuery(link);
    return { read, ...castingWithCards(read, castingData('sonic-disruption'), starter) };
  }
  const dueAt = ({ attempt }, rolled) =>
    consequencesOf(attempt, rolled).items.flatMap(({ cost }) => (cost ? [[cost.account, cost.amount]] : []));

  it('pays the cheapest card at the effective level, and fails at the spell level', () => {
    const outcome = cast('skill=10&level=8&range=2&primary=1&card-magic=27,10&card-damage=18');
    expect(outcome.outputs).toMatchObject({ power: '37', 'edp-lost': '11', 'severity-effect': 'stunned' });
    expect([dueAt(outcome, 3), dueAt(outcome, 11)]).toEqual([[['power', 37]], [['edp', 11]]]);
    expect(outcome.summary).toContain('Unofficial, model-written: magic card 10 (Moderate), the cheapest of 2.');
  });

  it('pays endurance in place of power', () => {
    const outcome = cast('skill=10&level=30&card-endurance=1&card-magic=14&card-die=4');
    expect(dueAt(outcome, 3)).toEqual([['edp', 18]]);
    expect(outcome.outputs.power).toBeUndefined();
  });

  it.each(['27,10', '99', '3,3&primary=1'])('gives no cost for the cards %s, and says why', (cards) => {
    const { outputs, read } = cast(`card-magic=${cards}`);
    expect([outputs.power, faultsOf(read).length]).toEqual([undefined, 1]);
  });

  it('draws what the caster may, into a link that gives a cost', () => {
    const { read, cards } = cast('channelling=21&primary=1&card-endurance=1');
    const link = withChanges(read, cards.draws[0].changes(seeded(3)));
    expect(link['card-magic'].split(',')).toHaveLength(4);
    expect(cast(link).outputs.endurance).toMatch(/^\d+$/);
  });
});

describe('a blow', () => {
  function strike(link) {
    const read = readQuery(link);
    const covers = coversOf(armourData.armourTables, readOutfit(read, armourData.armourTables));
    return { read, ...hitWithCards(read, armourData, covers, starter) };
  }

  it('kills the orc that runs into Sarb’s ward', () => {
    const { cover, outputs } = strike('dv=17&card-hit=47&card-damage=23');
    expect(cover.slot.id).toBe('left-elbow');
    expect(outputs).toMatchObject({
      'effective-dv': '14',
      'edp-lost': '18',
      'bdp-lost': '23',
      'severity-effect': 'death',
    });
  });

  it('takes only a modifier for an aimed or an area spell, and none from a card that lands elsewhere', () => {
    const effective = (link) => strike(`dv=17&hit=neck&${link}`).outputs['effective-dv'];
    expect(['aim=aimed&card-die=4', 'aim=undirected&card-hit=47', 'card-hit=47'].map(effective)).toEqual([
      '21',
      '14',
      undefined,
    ]);
  });

  it('counts a helmet only on its number or less', () => {
    const link = 'wear=helmet-cap-plate-armour-helm&dv=5&card-hit=1&card-damage=22&card-helmet=';
    expect([2, 12].map((rolled) => strike(link + rolled).outputs['bdp-lost'])).toEqual(['0', '14']);
  });

  it.each(['random', 'high', 'aimed', 'undirected'])('draws a %s blow into a link that repeats it', (aim) => {
    const before = strike(`wear=helmet-cap-plate-armour-helm&dv=12&hit=head&severity=9&aim=${aim}`);
    for (let seed = 0; seed < 20; seed++) {
      const drawn = strike(withChanges(before.read, before.changes(seeded(seed))));
      expect([faultsOf(drawn.read), drawn.outputs['edp-lost']]).toEqual([[], expect.stringMatching(/^\d+$/)]);
      expect(strike(queryOf(drawn.read)).outputs).toEqual(drawn.outputs);
    }
  });
});

it('links only from boxes that exist', async () => {
  const text = (await filesOf('content/guide')).map((file) => readFileSync(`content/guide/${file}`, 'utf8')).join();
  expect(Object.keys(DECKS_IN_BOX).filter((id) => !text.includes(`<Missing id="${id}">`))).toEqual([]);
});
