import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { castingData } from '../../../src/calculators/casting/definition.build.ts';
import { casting } from '../../../src/calculators/casting/model.ts';
import { rulebook } from '../../../src/calculators/character/data.build.ts';
import { panelData } from '../../../src/calculators/character/panels.build.ts';
import { powerNotes } from '../../../src/calculators/character/powers.ts';
import { takeSnapshot } from '../../../src/calculators/character/take-snapshot.ts';
import { divineGuidance } from '../../../src/calculators/divine-guidance/definition.ts';
import { valuesFor } from '../../../src/calculators/fills.ts';
import { ability } from '../../../src/calculators/powers/ability.ts';
import { abilityData } from '../../../src/calculators/powers/definition.build.ts';
import { savingThrow } from '../../../src/calculators/saving-throw/model.ts';
import { weaponData } from '../../../src/calculators/weapon/definition.build.ts';
import { weapon } from '../../../src/calculators/weapon/model.ts';
import { guide } from '../../../src/content/books.build.ts';
import { printedEffects, printedTarget } from '../../../src/features/character/print/parts.tsx';
import { rowsOf } from '../../../src/features/character/sheet/use-rows.ts';
import { panelFor } from '../../../src/features/saved-characters/turn/sheet-panels.tsx';
import { readQuery } from '../../../src/lib/query/reader.ts';
import { shortQueryOf } from '../../../src/lib/query/shared.ts';
import { formatNumber } from '../../../src/lib/text.ts';
import { randomCharacter } from '../../../src/rules/character/auto/random-character.ts';
import { blankCharacter } from '../../../src/rules/character/character.ts';
import { withPoolChange } from '../../../src/rules/character/play.ts';
import { sheetOf } from '../../../src/rules/character/sheet.ts';
import { combatantOf, isBare } from '../../../src/rules/party/combatant.ts';
import { statusOf } from '../../../src/rules/party/harm.ts';
import { phaseNumbersOf } from '../../../src/rules/party/phases.ts';
import { secretTarget } from '../../../src/rules/party/secret-roll.ts';
import { TEMPERATURES } from '../../../src/rules/state/effects.ts';
import { resultOf } from '../../../src/ui/kit/turn/result.ts';

const blank = blankCharacter(rulebook);
const labels = (effects) => effects.map(({ label }) => label);
const rowsIn = (sheet) => rowsOf(sheet, powerNotes(sheet, panelData));

function sheetWith({ play = {}, lost = {}, outfit = {}, ...rest }) {
  const played = { ...blank.play, ...play, lost: { ...blank.play.lost, ...lost } };
  return sheetOf(rulebook, { ...blank, ...rest, outfit: { ...blank.outfit, ...outfit }, play: played });
}

const MODELS = {
  casting: (read, entry) => casting(read, castingData(entry)),
  powers: (read, entry) => ability(read, abilityData(entry)),
  weapon: (read, entry) => weapon(read, weaponData(entry)),
  'divine-guidance': divineGuidance,
};

/** An entry's own panel, as the active character fills it in. */
function onPage(sheet, subject, link = {}) {
  const [calculator, entry] = subject.split('/');
  const snapshot = sheet && JSON.parse(JSON.stringify(takeSnapshot('id', sheet)));
  const read = readQuery(link, snapshot ? valuesFor(snapshot, { calculator, entry }, link) : {});
  return { read, ...MODELS[calculator](read, entry) };
}

const helm = (helmet, material = 'plate') => ({ helmet, layers: [{ slot: 'head', material }] });
const PLATE = { layers: [{ slot: 'chest', material: 'plate' }] };
const WIZARD = { source: 'secret', bought: { fire: 70, 'power-channelling': 70 } };
const CLERIC = { bought: { remedy: 70, piety: 70 }, play: { ritualPoints: 1000 } };

const under = (name: string) => ({ play: { ritualPoints: 1000, conditions: [{ name }] } });

describe('what forbids a roll', () => {
  it.each([
    ['casting/fire', WIZARD, {}, []],
    ['casting/fire', { ...WIZARD, ...under('Deep sleep') }, {}, ['Cannot act']],
    ['weapon/mace', under('asleep'), {}, ['Cannot act']],
    ['casting/fire', { ...WIZARD, ...under('Paralysed') }, {}, []],
    ['powers/history', under('Paralysed'), {}, []],
    ['powers/climb-rope', under('Paralysed'), {}, ['Paralysed']],
    ['powers/remedy', { ...CLERIC, ...under('Paralysed') }, {}, ['Paralysed']],
    ['powers/remedy', { ...CLERIC, ...under('No spells or invocations') }, {}, ['Deity’s toll']],
    ['casting/fire', { ...WIZARD, outfit: PLATE }, {}, ['In metal armour']],
    ['casting/fire', { ...WIZARD, outfit: helm('half') }, {}, ['In metal armour']],
    ['casting/fire', { ...WIZARD, outfit: { shield: 'kite' } }, {}, ['Metal shield']],
    ['casting/fire', { ...WIZARD, outfit: { shield: 'kite' }, lost: { shield: 50 } }, {}, []],
    ['casting/fire', { ...WIZARD, outfit: { shield: 'round-wood' } }, {}, []],
    ['casting/fire', { ...WIZARD, outfit: PLATE, lost: { wdp: 21 } }, {}, ['Dead', 'In metal armour']],
    ['casting/fire', { ...WIZARD, lost: { edp: 21 } }, {}, ['Unconscious']],
    ['casting/fire', { ...WIZARD, lost: { edp: 20 } }, {}, []],
    ['casting/fire', { ...WIZARD, lost: { power: 701 } }, { 'card-endurance': '0' }, ['Source shut down']],
    ['casting/fire', { ...WIZARD, source: null }, { 'card-endurance': '0' }, ['No source']],
    ['casting/fire', { bought: { fire: 70 } }, {}, ['No Power Channelling']],
    ['casting/ice', WIZARD, {}, ['Not learnt']],
    ['powers/remedy', CLERIC, {}, []],
    ['powers/remedy', { ...CLERIC, play: {} }, {}, ['Too few ritual points']],
    ['powers/remedy', { ...CLERIC, bought: { remedy: 70 } }, {}, ['No Piety']],
    ['powers/martial-arts', { outfit: PLATE, bought: { 'martial-arts': 70 } }, {}, ['In metal armour']],
    ['powers/swimming', { race: 'reptiliad', bought: { swimming: 9 } }, { temperature: 'freezing' }, ['Dormant']],
    ['weapon/bow-long', {}, { feet: '750' }, []],
    ['weapon/bow-long', {}, { feet: '751' }, ['Out of range']],
    ['weapon/spear', {}, { feet: '60', use: 'attack' }, ['Out of reach']],
    ['weapon/spear', {}, { feet: '900', use: 'parry' }, []],
    ['divine-guidance', { play: { ritualPoints: 99 } }, {}, ['Too few ritual points']],
    ['divine-guidance', { play: { ritualPoints: 100 } }, {}, []],
  ])('%s for %j with %j: %j', (subject, character, link, expected) => {
    const { state, summary } = onPage(sheetWith(character), subject, link);
    expect(labels(state.forbids)).toEqual(expected);
    expect(summary.includes('cannot be rolled')).toBe(expected.length > 0);
    if (expected.length > 0) expect(summary).not.toMatch(/or less|%/);
  });

  it('is named in the message of a roll that is made anyway', () => {
    const { read, ...outcome } = onPage(sheetWith({ ...WIZARD, outfit: PLATE }), 'casting/fire');
    const { message, link } = resultOf(read, outcome, { faces: [2, 1], given: {} });
    expect(message).toContain('Warning: No spell can be cast in metal armour');
    expect(new URL(link, 'https://example.org').searchParams.get('state')).toBe('metal-armour');
  });

  it('leaves a destroyed shield at 0 hits, with no block and no weight', () => {
    const outfit = { ...PLATE, shield: 'kite' };
    const [whole, destroyed] = [49, 50].map((shield) => sheetWith({ outfit, lost: { shield } }));
    const block = (sheet) => labels(rowsIn(sheet).find(({ id }) => id === 'block').effects.forbids);
    expect([block(whole), block(destroyed)]).toEqual([[], ['Shield destroyed']]);
    expect(whole.armour.value.total.encumbrance - destroyed.armour.value.total.encumbrance).toBe(75);
    expect(withPoolChange(destroyed, 'shield', -1).play.lost.shield).toBe(50);
  });
});

describe('what changes a roll', () => {
  it('takes 3 from Observation under a closed helm, and from Perception only for hearing', () => {
    const numbers = (outfit) => {
      const sheet = sheetWith({ outfit, bought: { 'read-lips': 0 } });
      const rows = ['OBS', 'PER', 'read-lips'].map((id) => rowsIn(sheet).find((row) => row.id === id).target);
      return [...rows, onPage(sheet, 'powers/music-sing', { hearing: '1' }).attempt.target];
    };
    expect([helm('half'), helm('full'), helm('great')].map(numbers)).toEqual([
      [7, 7, 4, 4],
      [4, 7, 2, 3],
      [4, 7, 2, 3],
    ]);
  });

  it('offers night sight only to those who have it', () => {
    const at = (race) => onPage(sheetWith({ race }), 'powers/read-lips', { night: '1' });
    expect(['elf', 'human'].map(at).map(({ attempt, state }) => [attempt.target, state.switches])).toEqual([
      [5, ['night']],
      [4, []],
    ]);
  });

  it('weakens a cold reptiliad by the book’s table', () => {
    const rows = guide['reptiliad-temperature'].map(({ fahrenheit, modifier }) => [fahrenheit, modifier]);
    expect(TEMPERATURES).toEqual(Object.fromEntries(rows));
    const hack = (temperature) =>
      onPage(sheetWith({ race: 'reptiliad' }), 'weapon/mace', { temperature }).outputs['dv-hack'];
    expect(['80', '70', '50'].map(hack)).toEqual(['8', '7', '4']);
  });

  it('gives a thrown spear only the damage of its throw', () => {
    const { attacks, attempt, summary } = onPage(undefined, 'weapon/spear', { feet: '60' });
    expect(attacks).toEqual(['missile']);
    expect(summary + JSON.stringify(attempt.follows)).not.toMatch(/hack|slash|thrust/);
  });

  it('gives a far rod 600 points, and a far familiar none', () => {
    const far = (source) => sheetWith({ ...WIZARD, source, play: { source: { isFar: true } } });
    expect(far('rod').magic.power.value).toBe(600);
    expect(labels(onPage(far('familiar'), 'casting/fire').state.reminders)).toEqual(['Costs endurance']);
  });

  it('reminds only those whom a rule concerns', () => {
    const weapons = [{ weapon: 'dagger', quality: 'average', silver: false, metal: 0 }];
    const reminders = (character, subject) => labels(onPage(sheetWith(character), subject).state.reminders);
    expect(reminders(WIZARD, 'casting/fire')).toEqual([]);
    expect(reminders({ ...WIZARD, weapons }, 'casting/fire')).toEqual(['No metal in hand']);
    expect(reminders(CLERIC, 'powers/remedy')).toEqual([]);
    expect(reminders({ ...CLERIC, weapons }, 'powers/remedy')).toEqual(['Hands free']);
  });

  it('allows for a drawn bow, for distant lips and for a dwarf in the flames', () => {
    const drawing = (bow) => onPage(undefined, 'powers/draw-weapon', { bow }).attempt.target;
    expect(['0', '1'].map(drawing)).toEqual([6, 4]);
    function message(subject, link) {
      const { read, ...outcome } = onPage(undefined, subject, link);
      return resultOf(read, outcome, { faces: [2, 1], given: {} }).message;
    }
    expect(message('powers/read-lips', { spoken: '7', feet: '35' })).toContain('the language at level 4.');
    expect(message('casting/fire', {})).toContain('A dwarf takes 2d6 less damage value.');
    expect(message('casting/lightning', {})).not.toContain('dwarf');
  });

  it('charges a second rage to a character who owes rest from the first', () => {
    const restOwed = [{ cause: 'Battle Rage', amount: 9, unit: 'turns' }];
    expect(onPage(sheetWith({ play: { restOwed } }), 'powers/battle-rage').attempt.values.unrested).toBe(1);
  });
});

describe('the sheet, its panels, the entries’ pages, links, paper and the tracker', () => {
  const among = (rows) => fc.constantFrom(...rows.map(({ id }) => id));
  const lostOf = (max) => fc.oneof({ arbitrary: fc.constant(0), weight: 5 }, fc.integer({ min: 0, max }));
  const starts = Array.from({ length: 24 }, (_, seed) => randomCharacter(rulebook, seed, {}));
  const learnt = among(rulebook.learnables.filter(({ kind }) => kind !== 'skills'));
  const inPlay = fc
    .record({
      start: fc.constantFrom(...starts),
      race: among(rulebook.races),
      source: fc.constantFrom(null, 'secret', 'object', 'familiar', 'rod'),
      bought: fc.dictionary(
        fc.oneof(learnt, fc.constantFrom('piety', 'remedy', 'power-channelling', 'martial-arts', 'tracking')),
        fc.constantFrom(0, 70),
        { maxKeys: 5, noNullPrototype: true },
      ),
      outfit: fc.constantFrom({}, { layers: [] }, PLATE, helm('full'), helm('great', 'leather')),
      shield: fc.option(among(rulebook.armourTables.shields)),
      lost: fc.record({ edp: lostOf(50), bdp: lostOf(150), wdp: lostOf(40), power: lostOf(1400), shield: lostOf(60) }),
      ritualPoints: fc.constantFrom(0, 20, 1000),
      sourceState: fc.constantFrom({}, {}, { isFar: true }, { shutHours: 5 }, { isDestroyed: true }),
      isBroken: fc.boolean(),
    })
    .map(({ start, race, source, bought, outfit, shield, lost, ritualPoints, sourceState, isBroken }) => {
      const first = rulebook.weapons.find(({ id }) => id === start.weapons[0]?.weapon);
      const conditions = isBroken && first ? [{ name: `${first.name} broken` }] : [];
      return {
        ...start,
        race,
        source,
        bought: { ...start.bought, ...bought },
        outfit: { ...start.outfit, ...outfit, shield },
        play: { ...start.play, lost, ritualPoints, source: sourceState, conditions },
      };
    });

  /** The model that a row's panel runs, and the subject of the entry's own page if it has one. */
  function modelOf({ kind, skill, weapon: line }) {
    if (!line && !skill) return { model: savingThrow };
    const calculator = line ? 'weapon' : kind === 'spell' ? 'casting' : 'powers';
    const entry = line?.weapon.id ?? skill.learnable.entry;
    const data = { casting: castingData, powers: abilityData, weapon: weaponData }[calculator](entry);
    const model = { casting, powers: ability, weapon }[calculator];
    return { model: (read) => model(read, data), subject: { calculator, entry } };
  }

  it('agree on every roll of 150 characters in play', { timeout: 120_000 }, () => {
    const seen = new Set();
    for (const character of fc.sample(inPlay, { numRuns: 150 })) {
      const sheet = sheetOf(rulebook, character);
      const snapshot = JSON.parse(JSON.stringify(takeSnapshot('id', sheet)));
      const [combatant, phases] = [combatantOf(sheet), phaseNumbersOf(sheet)];
      const isStanding = statusOf(combatant) === 'standing';
      for (const row of rowsIn(sheet)) {
        const { kind, id, target, effects, weapon: line } = row;
        const panel = panelFor(sheet, row, panelData);
        if (!panel || target === null) continue;
        const { model, subject } = modelOf(row);
        const shown = (read) => {
          const { attempt, state } = model(read);
          return [row.label, attempt.target, state];
        };
        const expected = [row.label, target, effects];
        const read = readQuery({}, panel.values);
        expect(shown(read)).toEqual(expected);
        expect(shown(readQuery(shortQueryOf(read)))).toEqual(expected);
        // A weapon's page shows the first of its kind that is carried.
        if (subject && line === sheet.weapons.find((each) => each.weapon.id === line?.weapon.id)) {
          const { use } = panel.values;
          const link = { ...(use && { use }), ...(!line && id.includes(':') && { mode: id.split(':')[1] }) };
          expect(shown(readQuery(link, valuesFor(snapshot, subject, link)))).toEqual(expected);
        }

        const [forbidden] = labels(effects.forbids);
        expect(printedTarget(row)).toBe(forbidden ? `(${formatNumber(target)})` : formatNumber(target));
        expect(printedEffects(row)).toContain(forbidden ?? '');
        for (const label of labels([...effects.forbids, ...effects.changes])) seen.add(label);

        if (!isStanding) {
          if (kind !== 'attribute') expect(forbidden?.toLowerCase()).toBe(statusOf(combatant));
        } else if (kind === 'skill' || kind === 'attribute') {
          expect(secretTarget(combatant, sheet, id, 0)).toBe(forbidden ? null : target);
        } else if (kind === 'weapon' || kind === 'spell') {
          const timed = phases.skills.find((each) => each.subject.kind === kind && each.subject.id === id);
          // Someone with a usable weapon is not called for punches and kicks as well.
          const isArmed = combatant.attacks.some(({ isUnarmed }) => !isUnarmed);
          const isPassedOver = Boolean(line && isArmed && isBare(sheet, line));
          expect(timed === undefined).toBe(Boolean(forbidden) || isPassedOver);
          if (timed && line) expect(timed.number).toBe(target);
        } else if (id === 'block' || id === 'dodge') {
          expect(combatant.defences.find((each) => each.kind === id)?.target).toBe(forbidden ? undefined : target);
        }
      }
    }
    const common = ['Dead', 'Unconscious', 'In metal armour', 'Metal shield', 'Shield destroyed', 'Broken', 'No Piety'];
    expect([...seen]).toEqual(expect.arrayContaining([...common, 'Too few ritual points', 'OBS −3 in the helm']));
  });
});
