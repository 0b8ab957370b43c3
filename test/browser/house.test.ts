import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import sirv from 'sirv';
import { beforeAll, describe, expect, inject, it, onTestFinished } from 'vitest';
import { listen } from '../../scripts/serve.ts';
import { resultAt } from '../../src/calculators/registry.build.ts';
import { filesOf, readPage } from '../../src/integrations/built-site.ts';
import { brokenLinks } from '../../src/integrations/links.ts';
import { FIXTURE_HOUSE, VAULT } from '../content/house/support.ts';
import { guidepost } from '../support/command.ts';
import { outputOf, visit } from './support/browser.ts';
import { changedCopy } from './support/changed-books.ts';
import { BUILDER, press, stored, withIlsa } from './support/character.ts';
import { ENGINES } from './support/engines.ts';
import { fightToTheEnd, muster } from './support/fight.ts';
import { headTagsOf } from './support/head.ts';
import { playerIn } from './support/player.ts';

const SITE = 'https://example.org/my/rules/';

let out: string;
let baseURL: string;
let said = '';

/** The fixture's house, with a vault of notes, and the starter decks for a fight in place of its own one-card decks. */
async function houseIn(folder: string) {
  cpSync(FIXTURE_HOUSE, folder, { recursive: true, filter: (path) => !path.endsWith('decks') });
  await guidepost('init', folder);
  cpSync(VAULT, folder, { recursive: true });
  cpSync(join(FIXTURE_HOUSE, 'decks/magic.csv'), join(folder, 'decks/magic.csv'));
  mkdirSync(join(folder, 'public/backup'));
  writeFileSync(join(folder, 'public/backup/index.html'), '<h1>Our reserves</h1>');
  return folder;
}

// HOUSE_SITE names a folder that is already built with the same options.
beforeAll(async () => {
  const scratch = mkdtempSync(join(tmpdir(), 'guidepost-'));
  out = process.env.HOUSE_SITE ?? join(scratch, 'site');
  if (!process.env.HOUSE_SITE) {
    const books = process.env.BOOKS ? ['--books', changedCopy(process.env.BOOKS, join(scratch, 'books'))] : [];
    const house = await houseIn(join(scratch, 'house'));
    said = (await guidepost('build', '--out', out, '--site', SITE, '--house', house, ...books)).stdout;
  }
  const { server, origin } = await listen({ out, site: SITE, port: 0 });
  baseURL = `${origin}/my/rules/`;
  return () => {
    server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  };
});

describe('a house’s entries', () => {
  it('have a page with a working panel, and are badged there, in lists and in search', async () => {
    const page = await visit('guide/spells/ember-dart/?skill=4&level=10', { baseURL });
    await outputOf(page, 'dv').toBe('3');
    await outputOf(page, 'range').toBe('70 feet');
    expect(await page.locator('.entry-label').textContent()).toBe('Black spell (house)');
    await page.goto('guide/spells/?purpose=move&colour=blue');
    await expect.poll(() => page.locator('tr:has([href*="/fly/"]):visible').textContent()).toContain('(house)');
    await page.goto('search/?q=boat+hook');
    await page.getByText('Melee weapon (house)').first().waitFor();
  });

  it('replace a book’s entry whole, with markup as text, and drop our examples that quote it', async () => {
    const page = await visit('guide/spells/fly/', { baseURL });
    expect(await page.locator('.entry-text').textContent()).toContain('<script>alert(1)</script> and {1 + 1}');
    expect(await page.locator('.entry-text a').getAttribute('href')).toBe('/my/rules/guide/spells/ember-dart/');
    expect(await page.locator('.entry-rule .marker').count()).toBe(0);
    await page.goto('guide/rules/magic/');
    expect(await page.getByText('it uses the book’s Fly, which our table has replaced').count()).toBe(1);
  });
});

describe('a house’s creatures and livelihoods', () => {
  it('are found by search and in a list, and a creature’s page leads to the tracker', async () => {
    const page = await visit('search/?q=mudwight', { baseURL });
    await page.getByText('Creature (house)').first().waitFor();
    await page.goto('guide/creatures/');
    await page.getByRole('link', { name: 'Marsh Ghoul' }).click();
    await expect.poll(() => page.locator('.stat-block').textContent()).toContain('Spit 6, DV 4 impact, missile');
    const action = page.getByRole('link', { name: 'Add to the tracker' });
    expect(await action.getAttribute('href')).toBe('/my/rules/tools/party/?add=marsh-ghoul');
    const card = await page.locator('[property="og:image"]').getAttribute('content');
    expect(await filesOf(out)).toContain(card?.slice(SITE.length).replace(/\?.*/, ''));
    await page.goto('tools/party/?add=bog-hound:3,river-pilot');
    for (const name of ['Bog Hound 3', 'River Pilot 1'])
      await page.getByText(name).filter({ visible: true }).first().waitFor();
  });

  it('are offered by the builder', async () => {
    const page = await visit('tools/character/?random=river-pilot&seed=1', { baseURL });
    await page.getByText('River Pilot (house)').filter({ visible: true }).first().waitFor();
  });
});

describe('a house’s notes', () => {
  it('are reached from the home page, with their pictures, callouts and links', async () => {
    const page = await visit('./', { baseURL });
    await page.getByRole('link', { name: 'Eelmarket' }).click();
    const map = page.getByAltText('The fen from the north');
    await expect.poll(() => map.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(900);
    await page.locator('summary', { hasText: 'The tide' }).click();
    await page.getByText('Ask at The Drowned Bell.').waitFor();
    const text = await page.locator('main').textContent();
    expect(text).toContain('<script>alert(1)</script> and {1 + 1}');
    expect(text).not.toMatch(/House rule|\[\[|\[!|\^trade/);
    await page.getByRole('link', { name: 'the reeve' }).click();
    await page.getByRole('heading', { name: 'Oda, Reeve of Eelmarket' }).waitFor();
  });

  it('are listed by folder, and found by an alias or by their text', async () => {
    const page = await visit('pages/', { baseURL });
    expect(await page.locator('main h2').allTextContents()).toEqual(['People', 'Places', 'Sessions']);
    for (const query of ['the+stilts', 'landlord']) {
      await page.goto(`search/?q=${query}`);
      await page.locator('main a[href*="/pages/eelmarket/"]').first().waitFor();
    }
  });

  it('leave nothing of a draft, a comment or a query in any file', async () => {
    const files = await filesOf(out);
    const holding = (word: RegExp) =>
      files.filter((file) => {
        const bytes = readFileSync(join(out, file));
        const isZipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
        return word.test(file + (isZipped ? gunzipSync(bytes) : bytes).toString('latin1'));
      });
    expect(holding(/unshown|behind.the.screen|the.miller|eel.king/i)).toEqual([]);
    expect(holding(/landlord/).filter((file) => file.startsWith('pagefind/'))).not.toEqual([]);
    expect(files.filter((file) => file.startsWith('pictures/'))).toHaveLength(2);
  });
});

it('“At our table” lists a house’s entries, rulings and decks', async () => {
  const page = await visit('./', { baseURL });
  await page.locator('main').getByRole('link', { name: 'At our table' }).click();
  await page.locator('main li', { hasText: 'Replaces the book’s' }).getByRole('link', { name: 'Fly' }).waitFor();
  for (const path of ['errata/#', 'guide/decks/magic/', 'guide/rules/river-travel/', 'guide/equipment/#cork-vest']) {
    expect(await page.locator(`main a[href*="${path}"]`).count()).toBeGreaterThan(0);
  }
});

describe('a house’s rulings', () => {
  it('are followed by the calculators, and are labelled beside our text', async () => {
    const page = await visit('tools/divine-intervention/?size=large&rp=100', { baseURL });
    const ours = Number(resultAt('/tools/divine-intervention/?size=large&rp=100', 'target'));
    await outputOf(page, 'target').toBe(`${ours + 1}`);
    await expect.poll(() => page.locator('a[href$="#intervention-bonus"]').allTextContents()).toContain('At our table');

    await page.goto('tools/armour/?wear=chest:chainmail&hit=chest');
    await outputOf(page, 'rdv-puncture').toBe('5');

    await page.goto('guide/rules/religion/');
    expect(await page.locator('p', { hasText: 'every full 125' }).first().innerText()).toMatch(
      /\[At our table, .*: 100]/,
    );

    await page.goto('guide/rules/combat/');
    expect(await page.locator('.missing').last().textContent()).toMatch(/At our table.*<b>one<\/b> point {of body}/s);

    await page.goto('errata/');
    expect(await page.locator('#chainmail-puncture').textContent()).toMatch(
      /At our table\s+5\.\s+We split the difference/,
    );
  });
});

describe('a house’s decks', () => {
  it('draw a spell’s cost and a failure’s harm, which are paid and copied', async () => {
    const page = await withIlsa({ baseURL, permissions: ['clipboard-read', 'clipboard-write'] });
    await page.goto(`${baseURL}guide/spells/sonic-disruption/?level=8&skill=5&primary=1`);
    await page.getByText('Filled in for').first().waitFor();
    const inRoll = (name: string) => page.locator('.rolled').getByRole('button', { name });
    await press(page, 'Type real dice');
    await page.getByLabel('What did your two dice show?').fill('11');
    await page.evaluate('Math.random = () => 17.5 / 25');
    await inRoll('Draw a damage card').click();
    await outputOf(page, 'severity-effect').toBe('stunned');
    await inRoll('Pay').click();
    await page.getByText('paid 11 endurance points').waitFor();

    await page.getByLabel('What did your two dice show?').fill('3');
    await inRoll('Draw 2 magic cards').click();
    await inRoll('Pay').click();
    await page.getByText('paid 8 power points').waitFor();
    await inRoll('Copy').click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain('Costs 8 power points. House rules: magic card 3 (Trickle)');
    expect(await copied()).not.toContain('card-damage');
    await page.goto((await copied()).split(' ').at(-1));
    await page.locator('.rolled', { hasText: 'Costs 8 power points' }).waitFor();
  });

  it('place a blow, give a phase, and are listed as text', async () => {
    const page = await visit('tools/armour/?dv=17', { baseURL });
    await page.getByRole('button', { name: 'Draw for this blow' }).click();
    await outputOf(page, 'bdp-lost').toMatch(/^\d+$/);
    await page.getByLabel('Location card').fill('47');
    await page.getByLabel('Damage card').fill('18');
    await outputOf(page, 'bdp-lost').toBe('21');
    expect(await page.inputValue('select[name=hit]')).toBe('left-elbow');

    await page.goto(`${baseURL}guide/rules/combat/`);
    await press(page, 'Draw a phase');
    await press(page, 'Draw the next phase');
    await outputOf(page, 'phase').toBe('2');
    await page.getByLabel('Phase card').fill('5');
    await outputOf(page, 'random').toBe('13 or more');

    await page.goto(`${baseURL}guide/rules/magic/`);
    await page.locator('.missing').getByRole('link', { name: 'magic deck' }).click();
    await page.getByRole('cell', { name: '<b>Loud</b> {and} bright; all turn to look.' }).waitFor();
  });
});

describe.each(Object.keys(ENGINES))('the starter decks in %s', (engine) => {
  const player = playerIn(engine, () => ({ out, site: SITE }));

  it('play four against four to the end, saved under the house’s own keys', async () => {
    await muster(player, '/my/rules/');
    const log = await fightToTheEnd(
      player,
      '/my/rules/',
      () => player.press('Draw a phase'),
      () => player.pressOn('.blow .roll', 'Roll'),
    );
    expect(log).toMatch(/^Phase 1\. House rules: Phase card \d+/m);
    expect(log).toMatch(/: hit\. .*House rules: location card \d+.*House rules: damage card \d+/);
    expect(await player.run(() => Object.keys(localStorage).filter((key) => /^[^:]+:party$/.test(key)))).toEqual([
      expect.stringMatching(/^guidepost-\w+:party$/),
    ]);
  });
});

describe('a house’s site', () => {
  it('has its name, tagline, accent, icon and public files', async () => {
    const home = await visit('./', { baseURL });
    expect(await home.title()).toBe('The Thursday Table');
    expect(await home.innerText('.motto')).toBe('Rules <b>as</b> we {play} them');
    expect(
      await home
        .locator('.starts > a')
        .first()
        .evaluate((link) => getComputedStyle(link).color),
    ).toBe('rgb(29, 92, 77)');
    expect(await readPage(out, 'icon.svg')).toBe(await readPage(FIXTURE_HOUSE, 'lantern.svg'));
    expect(await readPage(out, 'maps/ford.txt')).toContain('two days north');
  });

  it('keeps its own page at an address that the site has since gained', async () => {
    expect(await readPage(out, 'backup/index.html')).toBe('<h1>Our reserves</h1>');
    expect(await readPage(out, 'site-backup/index.html')).toContain(`rel="canonical" href="${SITE}site-backup/"`);
    expect(await readPage(out, 'pins/index.html')).toContain('href="/my/rules/site-backup/"');
  });

  it('has no storage key of a plain site in any script file', async () => {
    for (const file of (await filesOf(out)).filter((each) => each.endsWith('.js'))) {
      expect(await readPage(out, file), file).not.toContain('guidepost:');
    }
  });

  it('inside a plain site, starts with its characters and then keeps its storage and offline copy apart', async () => {
    const [inner, outer] = [sirv(out), sirv(inject('siteFolder'))];
    const host = createServer((request, response) => {
      const path = request.url.replace('/my/rules/', '/');
      (path === request.url ? outer : inner)(Object.assign(request, { url: path }), response);
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void host.close().closeAllConnections());
    const baseURL = `http://127.0.0.1:${host.address().port}`;
    const page = await withIlsa({ baseURL, serviceWorkers: 'allow', expected: /net::ERR_/ });
    const controlledBy = (path: string) =>
      page.waitForFunction((end) => navigator.serviceWorker.controller?.scriptURL === location.origin + end, path);
    await controlledBy('/sw.js');
    const before = await stored(page);

    await page.goto(`/my/rules${BUILDER}`);
    await page.getByRole('link', { name: /Ilsa/ }).first().click();
    await page.locator('.pools').waitFor();
    await page.click('.theme-switch');
    const after = Object.entries(await stored(page));
    expect(Object.fromEntries(after.filter(([key]) => key.startsWith('guidepost:')))).toEqual(before);
    const [original, copy] = after.filter(([key]) => key.includes(':character:')).map(([, text]) => JSON.parse(text));
    expect(copy).toEqual(original);

    await controlledBy('/my/rules/sw.js');
    const misplaced = () =>
      page.evaluate(async () => {
        const names = (await caches.keys()).filter((name) => !name.includes('/my/rules/'));
        const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
        return kept.flat().flatMap(({ url }) => (url.includes('/my/rules/') ? url : []));
      });
    await expect.poll(misplaced, { timeout: 20_000 }).toEqual([]);

    for (const root of ['/my/rules/', '/']) {
      await page.goto(`${root}offline/`);
      await page.getByRole('button', { name: 'Store the whole site' }).click();
      await page.getByText('The whole site is stored').waitFor();
    }
    host.close().closeAllConnections();
    await page.getByRole('button', { name: 'Remove it' }).click();
    await page.getByText('No pages are stored').waitFor();
    await page.goto('/my/rules/guide/spells/ember-dart/?skill=4&level=10');
    await outputOf(page, 'range').toBe('70 feet');
    await page.goto('/my/rules/maps/ford.txt');
    await page.getByText('two days north').waitFor();
  });
});

describe('a build under a base path, with the books when they are at hand', () => {
  it('resolves every link and anchor', async () => {
    expect(await brokenLinks(out, '/my/rules/')).toEqual([]);
  });

  it('searches, opens a spell and works out its casting', async () => {
    const page = await visit('./', { baseURL });
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').first().fill('thardas bane');
    await page
      .getByRole('option', { name: /Tharda/ })
      .first()
      .click();
    await page.waitForURL('**/my/rules/guide/spells/thardas-bane/');
    await page.fill('input[name=level]', '40');
    await outputOf(page, 'dv').toBe('10');
  });

  it('gives whole addresses in its previews, sitemap and robots.txt', async () => {
    const tags = headTagsOf(await readPage(out, 'guide/spells/fire/index.html'));
    expect(tags).toMatchObject({ canonical: `${SITE}guide/spells/fire/`, 'og:url': `${SITE}guide/spells/fire/` });
    expect(await filesOf(out)).toContain(tags['og:image'].replace(SITE, ''));
    expect(await readPage(out, 'sitemap.xml')).toContain(`<loc>${SITE}guide/spells/fire/</loc>`);
    expect(await readPage(out, 'robots.txt')).toContain(`Sitemap: ${SITE}sitemap.xml`);
    expect(said).not.toContain('--site');
  });

  it('gives the page for unknown addresses no address of its own', async () => {
    const tags = headTagsOf(await readPage(out, '404.html'));
    expect([tags['og:title'], tags.canonical, tags['og:url']]).toEqual(['Page not found', undefined, undefined]);
  });

  it('gives whole addresses in its data', () => {
    const { rows } = JSON.parse(readFileSync(join(out, 'data/guide/spells.json'), 'utf8'));
    expect(rows.find(({ id }) => id === 'fire').url).toBe(`${SITE}guide/spells/fire/`);
  });

  describe.runIf(process.env.BOOKS)('from a reader’s copy', () => {
    it('says what the notice means for publishing, and shows the notice', async () => {
      expect(said).toMatch(/notice forbids publishing/);
      const page = await visit('books/', { baseURL });
      await page.getByRole('link', { name: /copyright/i }).click();
      await expect.poll(() => page.innerText('main')).toContain('1996');
    });

    it('adds the printed text to entries and rule sections', async () => {
      for (const path of [
        'guide/spells/fire/',
        'guide/rules/magic/',
        'guide/glossary/',
        'supplement/spells/chameleon/',
      ]) {
        expect(await readPage(out, `${path}index.html`)).toContain('As printed');
      }
    });

    it('finds words that only the printed text has, and opens their fold', async () => {
      const page = await visit('search/?q=albatross', { baseURL });
      await page.getByRole('option', { name: /Power Boosting As printed/ }).click();
      await page.waitForURL('**/my/rules/guide/rules/magic/#power-boosting-as-printed');
      await page.locator('details[open]', { hasText: 'albatross' }).waitFor();
    });

    it('takes a changed number into the stat block and the casting panel', async () => {
      const page = await visit('guide/spells/ram-of-destruction/', { baseURL });
      expect(await page.innerText('.stat-block')).toContain('275 feet');
      await outputOf(page, 'range').toBe('275 feet');
    });

    it('gives an added spell a page of its printed text, which stays text', async () => {
      const page = await visit('guide/spells/sour-milk/', { baseURL });
      expect(await page.innerText('.entry-text')).toContain('Milk turns {1 + 1} <b>sour</b>.');
      await outputOf(page, 'range').toBe('35 feet');
    });
  });
});
