import fc from 'fast-check';
import { expect, it } from 'vitest';
import { armourData } from '../../../src/calculators/armour/definition.build.ts';
import { armour } from '../../../src/calculators/armour/model.ts';
import { castingData } from '../../../src/calculators/casting/definition.build.ts';
import { casting } from '../../../src/calculators/casting/model.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { takeSnapshot } from '../../../src/calculators/character/take-snapshot.ts';
import { pantheon } from '../../../src/calculators/deities/definition.build.ts';
import { browseDeities } from '../../../src/calculators/deities/model.ts';
import { divineIntervention } from '../../../src/calculators/divine-intervention/definition.ts';
import { valuesFor } from '../../../src/calculators/fills.ts';
import { negativePower } from '../../../src/calculators/negative-power/definition.ts';
import { ability } from '../../../src/calculators/powers/ability.ts';
import { invocationData, talentData } from '../../../src/calculators/powers/definition.build.ts';
import { shopData } from '../../../src/calculators/shop/definition.build.ts';
import { shop } from '../../../src/calculators/shop/model.ts';
import { readPricing } from '../../../src/calculators/skill-cost/catalogue.ts';
import { catalogue } from '../../../src/calculators/skill-cost/definition.build.ts';
import { skillCost } from '../../../src/calculators/skill-cost/model.ts';
import { weaponData } from '../../../src/calculators/weapon/definition.build.ts';
import { weapon } from '../../../src/calculators/weapon/model.ts';
import { guide } from '../../../src/content/books.build.ts';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { formatNumber } from '../../../src/lib/text.ts';
import { HELMET_SHAPES, slotsOf } from '../../../src/rules/armour/tables.ts';
import { randomCharacter } from '../../../src/rules/character/auto/random-character.ts';
import { checkOfSkill } from '../../../src/rules/character/checks.ts';
import { poolsOf } from '../../../src/rules/character/play.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { stateOf } from '../../../src/rules/character/state.ts';
import { UNARMED } from '../../../src/rules/character/weapon-lines.ts';
import { gripsOf } from '../../../src/rules/weapons/damage.ts';
import { QUALITIES } from '../../../src/rules/weapons/weapon.ts';

const { learnables, armourTables, weapons, attributes } = rulebook;
const among = (rows) => fc.constantFrom(...rows.map(({ id }) => id));
const whole = (min, max) => fc.integer({ min, max });
const some = (keys, values) => fc.dictionary(keys, values, { maxKeys: 3, noNullPrototype: true });
const learnable = fc.oneof(
  among(learnables),
  among(learnables.filter(({ id }) => id.includes(':'))),
  fc.constantFrom('piety', 'power-channelling', 'martial-arts', 'moving-in-armour', 'riding'),
);
const carried = fc.constantFrom(...weapons.filter(({ id }) => !UNARMED.includes(id))).chain((arms) =>
  fc.record({
    weapon: fc.constant(arms.id),
    grip: fc.constantFrom(...gripsOf(arms)),
    quality: fc.constantFrom(...QUALITIES),
    silver: fc.boolean(),
    metal: fc.constantFrom(...rulebook.smithing.metals.map(({ dv }) => dv)),
  }),
);

// Making a character is the slow part, so each of these lives many different lives.
const starts = Array.from({ length: 60 }, (_, seed) => randomCharacter(rulebook, seed, {}));
const inPlay = fc
  .record({
    start: whole(0, starts.length - 1),
    circle: fc.boolean(),
    weapons: fc.array(carried, { maxLength: 2 }),
    layers: fc.array(
      fc.record({ slot: among(slotsOf(armourTables.locations)), material: among(armourTables.materials) }),
      {
        maxLength: 3,
      },
    ),
    outfit: fc.record({ shield: fc.option(among(armourTables.shields)), helmet: fc.constantFrom(...HELMET_SHAPES) }),
    power: whole(0, 1500),
    play: fc.record({
      awarded: whole(0, 900),
      improved: some(learnable, whole(0, 400)),
      practised: some(learnable, whole(-20, 60)),
      attributes: some(fc.constantFrom(...attributes.map(({ code }) => code)), whole(-12, 12)),
      ritualPoints: whole(0, 1000),
      money: whole(-3000, 30000),
    }),
  })
  .map(({ start, circle, weapons, layers, outfit, power, play }) => {
    const made = starts[start];
    return {
      ...made,
      circle,
      weapons: [...weapons, ...made.weapons],
      outfit: { ...made.outfit, ...outfit, layers },
      play: { ...made.play, ...play, lost: { ...made.play.lost, power } },
    };
  });

const POWERS = {
  spells: ['casting', casting, castingData],
  invocations: ['powers', ability, invocationData],
  talents: ['powers', ability, talentData],
};

/** Every figure on which a calculator that the character fills in differs from its sheet. */
function disagreements(character, run) {
  const sheet = sheetOf(rulebook, character);
  const snapshot = JSON.parse(JSON.stringify(takeSnapshot('id', sheet)));
  const pools = Object.fromEntries(poolsOf(sheet).map((pool) => [pool.id, pool]));
  const state = stateOf(sheet);
  const found = [];

  /** An expected value of null or undefined is one that the sheet does not give. */
  function compare(subject, link, model, expected) {
    const read = readQuery(link, valuesFor(snapshot, subject, link));
    const { outputs } = model(read);
    const where = JSON.stringify({ ...subject, ...link });
    for (const { key, message } of read.fields.values()) if (message) found.push(`${where} ${key}: ${message}`);
    for (const [name, value] of Object.entries(expected)) {
      const shown = name.startsWith('?') ? read.fields.get(name.slice(1))?.value : outputs[name];
      const [got, wanted] = [shown, value].map((each) => (typeof each === 'number' ? formatNumber(each) : each));
      if (wanted != null && got !== wanted) found.push(`${where} ${name}: ${got}, and the sheet has ${wanted}`);
    }
  }

  // To stay quick, each run takes the skills that changed in play and a different few of the others.
  const { improved, practised } = character.play;
  const lines = sheet.skills.lines.filter(
    ({ learnable: { id } }, at) => id in improved || id in practised || (at + run) % 8 === 0,
  );
  for (const { learnable, level, short, sst, mastery } of lines) {
    const [skill, language] = learnable.id.split(':');
    const link = { skill, ...(language && { language }) };
    const cost = (read) => skillCost(read, readPricing(read, catalogue));
    compare({ calculator: 'skill-cost' }, { ...link, to: `${level + 1}` }, cost, { points: short });
    compare({ calculator: 'skill-cost' }, { ...link, to: `${level}` }, cost, { points: 0, sst, mastery });
    if (learnable.kind === 'skills') continue;
    const [calculator, model, dataOf] = POWERS[learnable.kind];
    // The sheet's row counts the character's state, such as a closed helm, as the panel does.
    const expected = { sst: checkOfSkill(sheet, learnable.id, state).target, '?skill': level };
    compare({ calculator, entry: skill }, {}, (read) => model(read, dataOf(skill)), expected);
  }
  for (const line of sheet.weapons) {
    const entry = line.weapon.id;
    // A weapon's page shows the first of its kind that is carried.
    if (line !== sheet.weapons.find((each) => each.weapon.id === entry)) continue;
    compare({ calculator: 'weapon', entry }, {}, (read) => weapon(read, weaponData(entry)), {
      ...Object.fromEntries(line.damage.map(({ attack, dv }) => [`dv-${attack}`, dv])),
      sst: line.sst,
      parry: line.parry,
      break: line.breaks,
    });
    if (!line.thrown) continue;
    compare({ calculator: 'weapon', entry }, { use: 'throw' }, (read) => weapon(read, weaponData(entry)), {
      'dv-missile': line.thrown.damage[0].dv,
      target: line.thrown.sst,
    });
  }
  const { total, maximum, cost } = sheet.armour.value;
  compare({ calculator: 'armour' }, {}, (read) => armour(read, armourData), {
    encumbrance: total.encumbrance,
    maximum,
    cost,
    ...total.onFoot,
    ...Object.fromEntries(Object.entries(total.riding ?? {}).map(([name, value]) => [`riding-${name}`, value])),
  });
  compare({ calculator: 'shop' }, {}, (read) => shop(read, shopData), {
    '?budget': Math.max(0, Math.floor(pools.money.now)),
  });
  compare({ calculator: 'deities' }, {}, (read) => browseDeities(read, pantheon), { '?race': character.race });
  compare({ calculator: 'divine-intervention' }, {}, (read) => divineIntervention(read, guide['intervention-chance']), {
    target: sheet.faith.religion.intervention,
    '?piety': sheet.skills.line('piety').level,
  });
  compare({ calculator: 'negative-power' }, {}, (read) => negativePower(read, guide['negative-power']), {
    '?maximum': pools.power?.most,
    '?deficit': pools.power?.now < 0 ? -pools.power.now : null,
  });
  return found;
}

it('every calculator agrees with the sheet, for 2,000 characters in play', () => {
  const faults = [...starts, ...fc.sample(inPlay, { numRuns: 2000 })].flatMap(disagreements);
  expect([...new Set(faults)].slice(0, 30)).toEqual([]);
});
