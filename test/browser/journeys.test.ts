import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../../scripts/bench/templates.ts';
import { coveredControls } from './support/covered.ts';
import { ENGINES } from './support/engines.ts';
import { playerIn } from './support/player.ts';

const CLERIC = '/tools/character/?random=cleric&race=dwarf&seed=7';
const savedNames = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith('guidepost:character:'))
    .map((key) => JSON.parse(localStorage[key]).character.name);

/** Runs in the page. Points at a calculator, which may not be listening yet, and names the page for each that waits. */
function wakeCalculators() {
  document.querySelector('astro-island')?.dispatchEvent(new Event('pointermove', { bubbles: true }));
  return [...document.querySelectorAll('astro-island[ssr], .builder:not([data-ready])')].map(() => location.href);
}

describe.each(Object.keys(ENGINES))('in %s', (engine) => {
  const player = playerIn(engine);

  test('a player finds Fire by a misspelling, casts it and copies the cast', async () => {
    await player.open('/about/');
    await player.press(/^Search/);
    await player.type('telekenesis');
    await player.text('[role=option]').toContain('Telekinesis');
    await player.fill('.search input[name=q]', 'fire');
    await player.text('[role=option]').toMatch(/^Fire/);
    await player.pressOn('[role=option]');
    await player.text('h1').toBe('Fire');
    await player.fill('.calculator [name=skill]', '11');
    await player.output('range').toBe('210 feet');
    await player.press('Copy');
    const message = await player.pasted();
    expect(message).toMatch(/^Fire.* http:.*\/guide\/spells\/fire\/\?skill=11/s);
    await player.press('Copy the rule');
    await player.text('.notice').toBe('Copied.');
    expect(await player.pasted()).toContain('Zaltium');
  });

  test('from any page, a player repeats a known spell and copies it in five taps', async () => {
    await player.open('/tools/character/?random=sorcerer&seed=7');
    await player.press('Keep');
    await player.soon(() => localStorage['guidepost:active:1'] ?? '').toContain('/guide/spells/');
    const { name, known } = JSON.parse(await player.run(() => localStorage['guidepost:active:1']));
    const spell = known.find((path) => path.includes('/spells/'));
    await player.open(`${spell}?hands=1&incant=0`);
    await player.text('.character-note').toContain(name);
    const title = await player.run(() => document.querySelector('h1').textContent);
    const target = await player.run(() => document.querySelector('output[name=target]').textContent);
    await player.press('Roll');
    await player.output('roll').toMatch(/^\d+$/);

    await player.open('/about/');
    const taps = [
      () => player.pressOn('.bar a[href*="character="]'),
      () => player.press(new RegExp(`^${title}: roll`)),
      () => player.press('Roll'),
      () => player.press('Copy this roll'),
    ];
    for (const tap of taps) await tap();
    await player.text('.turn-panel .rolled').toContain('Copied');
    const [, message, link] = /^(.*) (http\S+)$/s.exec(await player.pasted());
    const total = await player.run(() => document.querySelector('output[name=roll]').textContent);
    expect(message).toContain(`${name}: ${title}`);
    expect(message).toContain(`rolled ${total} against ${target}`);
    expect(link).toContain('hands=1&incant=0');

    await player.run(() => localStorage.clear());
    await player.open(link);
    await player.output('roll').toBe(total);
    await player.output('target').toBe(target);
  });

  test('a player reads a ruling', async () => {
    await player.open('/guide/spells/dispel-magic/');
    await player.pressOn('.marker');
    await player.text('.ruling:target').toMatch(/printed.*our reading.*why/is);
  });

  test('a player puts on armour, and a double press adds one layer', async () => {
    await player.open('/tools/armour/?wear=chest:quilt&dv=7&type=impact');
    await player.press(/^Chest, RDV/);
    await player.press(/^Add Chainmail/, 2);
    await player.output('encumbrance').toBe('29');
    await player.output('dv-through').toBe('6');
  });

  test('a player makes, keeps and shares a character', async () => {
    await player.open('/tools/character/');
    await player.press('New character');
    await player.fill('.builder input', 'Mira', 'Name');
    await player.press('Finish for me');
    await player.soon(savedNames).toEqual(['Mira']);

    await player.open(CLERIC);
    await player.press('Keep');
    await player.soon(savedNames).toHaveLength(2);
    const resistance = await player.run(() => document.querySelector('output[name=mr]').textContent);
    await player.press('Gear');
    await player.press('Add gear');
    await player.fill('.gear-picker input', 'Brass key', /^What is it/);
    await player.press(/^Add as loot/);
    await player.text('.history summary').toBe('Added Brass key');
    await player.press('Share');
    await player.text('.character-actions').toContain('copied');
    const link = await player.pasted();
    await player.open('/about/');
    await player.open(link);
    await player.output('mr').toBe(resistance);
    await player.press('Gear');
    await player.text('.gear').toContain('Brass key');
    await player.soon(savedNames).toHaveLength(2);
  });

  test('a page that was opened works with no network', async () => {
    await player.open('/about/');
    await player.soon(() => sessionStorage.length).toBeGreaterThan(0);
    await player.open('/guide/spells/fire/');
    await player.soon(() => navigator.serviceWorker.controller?.state).toBe('activated');
    await player.soon(async () => Boolean(await caches.match('/guide/spells/fire/'))).toBe(true);
    player.loseNetwork();
    await player.open('/guide/spells/fire/?skill=9&MAG=12');
    await player.output('target').toBe('11');
    await player.open('/guide/spells/heal/');
    await player.text('.not-stored:not([hidden])').toContain('not stored');
  });

  test('the stored site searches and casts with no network', async () => {
    await player.open('/offline/');
    await player.press('Store the whole site');
    await player.text('.offline [role=status]').toContain('The whole site is stored');
    player.loseNetwork();
    await player.open('/guide/spells/fire/?skill=9&MAG=12');
    await player.output('target').toBe('11');
    await player.press(/^Search/);
    await player.type('sonic');
    await player.text('[aria-label="Also in the text"]').toContain('Sonic Disruption');
  });

  test('no control of any template is covered', async () => {
    const covered = [];
    for (const path of [...TEMPLATES, CLERIC, `${CLERIC}&step=skills`]) {
      await player.open(path);
      await player.soon(wakeCalculators).toEqual([]);
      covered.push(...(await player.run(coveredControls)).slice(0, 2).map((fault) => `${path}: ${fault}`));
    }
    expect(covered).toEqual([]);
  });
});
