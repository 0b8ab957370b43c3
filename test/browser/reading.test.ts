import { describe, expect, inject, it } from 'vitest';
import { errata, guide } from '../../src/content/books.build.ts';
import { erratumOf } from '../../src/content/catalog/rulings.build.ts';
import { filesOf, readPage } from '../../src/integrations/built-site.ts';
import { DESKTOP, outputOf, PHONE, visit } from './support/browser.ts';

describe('without JavaScript', () => {
  it('an entry shows its stat block, its rule and a worked casting', async () => {
    const page = await visit('/guide/spells/thardas-bane/', { javaScriptEnabled: false });
    expect(await page.title()).toBe("Tharda's Bane · The Guide to Adventure · Guidepost");
    expect(await page.getAttribute('meta[name=description]', 'content')).toContain('20 ft + 15 ft/skill level');
    expect(await page.innerText('.stat-block')).toContain('30 foot radius');
    expect(await page.innerText('.entry-text')).toMatch(/4 spell levels/);
    await outputOf(page, 'chance').toMatch(/^\d+%$/);
  });

  it('the contents open on a phone and lead to a whole list', async () => {
    const page = await visit('/', { javaScriptEnabled: false });
    await page.locator('summary[aria-label=Contents]').click();
    await page.locator('.contents a[href="/guide/spells/"]').click();
    await expect.poll(() => page.locator('.list tbody tr:visible').count()).toBe(guide.spells.length);
  });
});

describe('a preview', () => {
  it('shows a stat block on hover', async () => {
    const page = await visit('/guide/deities/paxton/', { viewport: DESKTOP });
    await page.getByRole('link', { name: 'Fire Swarm' }).first().hover();
    expect(await page.innerText('.preview')).toContain('5 per damage value');
  });

  it('shows a definition on keyboard focus, until Escape', async () => {
    const page = await visit('/guide/spells/fire/', { viewport: DESKTOP });
    await page.keyboard.press('Tab');
    await page.getByRole('link', { name: 'DV', exact: true }).first().focus();
    expect(await page.innerText('.preview')).toContain('Damage Value (DV)');
    await page.keyboard.press('Escape');
    expect(await page.isVisible('.preview')).toBe(false);
  });

  it('shows a ruling on a tap, and opens it on a second', async () => {
    const page = await visit('/guide/spells/dispel-magic/', { hasTouch: true });
    await page.locator('.stat-block .marker').first().tap();
    expect(await page.innerText('.preview')).toMatch(/printed[\s\S]*our reading[\s\S]*why[\s\S]*confidence/i);
    await page.getByRole('link', { name: 'Open', exact: true }).tap();
    await page.waitForURL(/\/errata\/#.+/);
  });
});

describe('the markers', () => {
  const folder = inject('siteFolder');
  const markersIn = (html: string) =>
    [...html.matchAll(/class="marker"[^>]*?\/errata\/#([\w-]+)/g)].map(([, id]) => id);
  const foldOf = (html: string) => html.split('<details class="fold rulings"').slice(1);

  it('are only for rulings that change play, once in a section, with one fold to a page', async () => {
    let count = 0;
    for (const file of (await filesOf(folder)).filter((name) => name.endsWith('.html'))) {
      const html = await readPage(folder, file);
      const folds = foldOf(html);
      expect(folds.length, file).toBeLessThanOrEqual(1);
      for (const ids of html.split('<h2').map(markersIn)) {
        expect(ids, file).toEqual([...new Set(ids)].filter((id) => erratumOf(id).grade === 'play'));
        for (const id of ids) expect(folds[0], file).toContain(`/errata/#${id}"`);
        count += ids.length;
      }
    }
    expect(count).toBeGreaterThan(100);
    expect(count).toBeLessThan(500);
  });

  it('are somewhere on the site for every ruling that changes play', async () => {
    const files = (await filesOf(folder)).filter((name) => name.endsWith('.html'));
    const marked = new Set((await Promise.all(files.map((file) => readPage(folder, file)))).flatMap(markersIn));
    expect(errata.filter(({ id, grade }) => grade === 'play' && !marked.has(id)).map(({ id }) => id)).toEqual([]);
  });

  it('leave every ruling in the fold of each page that it lists or that shows its cell', async () => {
    const listed = errata.flatMap(({ id, at }) => at.map((path) => [path.replace(/#.*/, ''), id]));
    const shown = [
      ['/guide/screen/', 'rank-overlap'],
      ['/guide/spell-cards/', 'tunnel-level'],
      ['/guide/equipment/', 'silver-arrow-name'],
    ];
    for (const [path, id] of [...listed, ...shown]) {
      const [fold = ''] = foldOf(await readPage(folder, `${path.slice(1)}index.html`));
      expect(fold.includes(`/errata/#${id}"`), `${id} on ${path}`).toBe(true);
    }
  });
});

describe('the errata page', () => {
  const shown = (page) => page.locator('.errata .ruling:visible').evaluateAll((all) => all.map(({ id }) => id));

  const inPlay = errata.flatMap(({ id, grade }) => (grade === 'play' ? id : []));

  it('opens on the rulings that change play, and still shows any that a link or a word asks for', async () => {
    const page = await visit('/errata/#phobia-names');
    expect((await shown(page)).sort()).toEqual([...inPlay, 'phobia-names'].sort());
    await expect.poll(async () => Math.abs((await page.locator('#phobia-names').boundingBox()).y)).toBeLessThan(200);
    await page.getByRole('link', { name: 'Show all' }).click();
    await outputOf(page, 'count').toBe(String(errata.length));
    await page.goto('/errata/');
    await page.fill('.errata input', 'statue');
    await expect.poll(() => shown(page)).toContain('freeze-statue');
  });

  it('shows every ruling without JavaScript', async () => {
    const page = await visit('/errata/?grade=play', { javaScriptEnabled: false });
    expect((await shown(page)).sort()).toEqual(errata.map(({ id }) => id).sort());
  });

  it('filters by grade, book, chapter and words, and comes back from its link', async () => {
    const page = await visit('/errata/');
    await page.selectOption('select[name=chapter]', 'arms-and-armour');
    await page.fill('.errata input', 'chainmail knee');
    await page.waitForURL(/q=chainmail/);
    await page.reload();
    await expect.poll(() => shown(page)).toEqual(['chainmail-legs']);
    expect(await page.locator('.errata h2:visible').count()).toBe(1);
    await page.selectOption('select[name=book]', 'supplement');
    await expect.poll(() => page.isVisible('.errata-none')).toBe(true);
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await outputOf(page, 'count').toBe(String(inPlay.length));
    expect(new URL(page.url()).search).toBe('');
  });

  it('shows a linked ruling whatever the filters, and names a filter that it does not have', async () => {
    const page = await visit('/errata/?book=supplement&grade=plaid&q=statue#phobia-names');
    await expect.poll(() => shown(page)).toEqual(['phobia-names', 'freeze-statue']);
    expect(await page.textContent('.errata [role=alert]')).toContain('“plaid” is not listed');
    await page.evaluate(() => location.assign('#kick-strength'));
    await expect.poll(() => shown(page)).toEqual(['kick-strength', 'freeze-statue']);
    await page.selectOption('select[name=grade]', 'proofreading');
    await expect.poll(() => shown(page)).toEqual(['freeze-statue']);
  });
});

describe('the theme', () => {
  it('stays as chosen, from before the body is read', async () => {
    const page = await visit('/about/', { colorScheme: 'light' });
    await page.getByRole('button', { name: /light and dark/ }).click();
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
      }).observe(document, { childList: true, subtree: true });
    });
    await page.reload();
    expect(await page.evaluate(() => window.firstTheme)).toBe('dark');
  });
});

describe('the home page', () => {
  it('leads a new player to the first game and the quick reference without scrolling', async () => {
    const page = await visit('/');
    for (const name of ['Your First Game', 'Quick Reference']) {
      const box = await page.getByRole('navigation', { name: 'Start here' }).getByRole('link', { name }).boundingBox();
      expect(box.y + box.height).toBeLessThan(page.viewportSize().height / 1.5);
    }
  });

  it('says what the game is, with search and the four calculators on a phone’s first two screens', async () => {
    const page = await visit('/');
    expect(await page.innerText('main')).toContain('fantasy role-playing game');
    expect(await page.locator('.home-tools a').count()).toBe(4);
    for (const part of ['.home-search', '.home-tools']) {
      const box = await page.locator(part).boundingBox();
      expect(box.y + box.height).toBeLessThan(page.viewportSize().height * 2);
    }
  });

  it('says what a calculator does, and sends the deity browser to the list of deities', async () => {
    const tile = (await visit('/')).getByRole('link', { name: /Deity Browser ?Find and compare gods/ });
    expect(await tile.getAttribute('href')).toBe('/guide/deities/');
  });
});

describe('the layout', () => {
  it('puts an entry’s answer on a desktop’s first screen, and one tap away on a phone', async () => {
    const page = await visit('/guide/spells/fire/', { viewport: DESKTOP });
    const answer = page.locator('.entry-tools .answer').first();
    const text = await page.locator('.entry-text').boundingBox();
    expect((await answer.boundingBox()).x).toBeGreaterThan(text.x + text.width);
    expect((await answer.boundingBox()).y).toBeLessThan(300);
    await page.setViewportSize(PHONE);
    const jump = await page.locator('.jump').first().boundingBox();
    expect(jump.y + jump.height).toBeLessThan(PHONE.height);
    await page.mouse.click(jump.x + 20, jump.y + 20);
    await expect.poll(async () => (await answer.boundingBox()).y).toBeLessThan(300);
  });

  it('follows the reader through a chapter, and closes its contents after a choice', async () => {
    const page = await visit('/guide/rules/magic/#negative-power');
    await expect.poll(() => page.textContent('.outline summary b')).toBe('Negative Power');
    await page.click('.outline summary');
    await page.click('.outline a[href="#failed-spells"]');
    await expect.poll(() => page.textContent('.outline [aria-current]')).toBe('Failed Spells');
    expect(await page.isVisible('.outline > div')).toBe(false);
  });

  it('cuts off none of the gamemaster’s tables on a desktop', async () => {
    const page = await visit('/guide/screen/', { viewport: DESKTOP });
    const spills = await page.$$eval('.table-scroll', (all) => all.map((box) => box.scrollWidth - box.clientWidth));
    expect(new Set(spills)).toEqual(new Set([0]));
  });

  it('carries each emblem’s drawing once, and no other', async () => {
    const html = await readPage(inject('siteFolder'), 'supplement/spells/index.html');
    const namesAfter = (start: string) =>
      [...html.matchAll(RegExp(`${start}emblem-(\\w+)`, 'g'))].map(([, name]) => name);
    expect(namesAfter('id="').length).toBeGreaterThanOrEqual(6);
    expect(namesAfter('id="')).toEqual([...new Set(namesAfter('href="#'))]);
  });
});
