import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { TEMPLATES } from '../../scripts/bench/templates.ts';
import { kindOf } from '../../src/content/catalog/kinds.build.ts';
import { outputOf, visit } from './support/browser.ts';
import { tick } from './support/lists.ts';

const MM = 96 / 25.4;
/** Within the margins of both A4 and Letter. */
const PAPER = { width: Math.floor(182 * MM), height: Math.floor(261 * MM) };

async function onPaper(path: string) {
  const page = await visit(path, { viewport: PAPER, colorScheme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  return page;
}

async function sheetsOf(page: Page, format: string) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

const shownCards = (page: Page) => page.locator('.spell-card:visible h2').allInnerTexts();

describe('any page', () => {
  it.each(TEMPLATES)('prints %s in black, with no bar or buttons', async (path) => {
    const page = await onPaper(path);
    const faults = await page.$$eval('body *', (elements) =>
      elements
        .filter((element) => element.checkVisibility())
        .filter(
          (element) =>
            element.matches('.bar, .contents, .button') || getComputedStyle(element).color !== 'rgb(0, 0, 0)',
        )
        .map(({ outerHTML }) => outerHTML.slice(0, 100)),
    );
    expect(faults).toEqual([]);
  });

  it('prints a calculator’s answer and inputs, folded ones too', async () => {
    const page = await onPaper('/guide/spells/fire/?skill=8&MAG=9&level=12&prepare=2');
    await outputOf(page, 'range').toBe('180 feet');
    for (const selector of ['.answer', 'input[name=skill]', 'select[name=hands]', 'input[name=prepare]']) {
      expect(await page.$eval(selector, (element) => element.checkVisibility()), selector).toBe(true);
    }
    expect(await page.locator('.calculator button:visible').count()).toBe(0);
  });
});

describe('spell cards', () => {
  it.each([
    ['guide', 'Colour', 'Red'],
    ['supplement', 'Sphere', 'Mind'],
  ])('follow the filters of the %s’s list', async (book, facet, group) => {
    const page = await visit(`/${book}/spells/`);
    await tick(page, facet, group.toLowerCase());
    await page.getByRole('link', { name: 'Print cards' }).click();
    const names = kindOf(`${book}/spells`).entries.flatMap((entry) => (entry.group === group ? entry.name : []));
    await expect.poll(() => shownCards(page)).toEqual(names);
  });

  it('can be picked one by one, and the link keeps the pick', async () => {
    const page = await visit('/guide/spell-cards/');
    await page.getByRole('button', { name: 'Pick none' }).click();
    for (const name of ['Heal', 'Cure']) await page.getByRole('checkbox', { name, exact: true }).check();
    await page.reload();
    await expect.poll(() => shownCards(page)).toEqual(['Cure', 'Heal']);
    expect(await sheetsOf(page, 'A4')).toBe(1);
  });

  it('names a spell that the book lacks, and keeps the rest', async () => {
    const page = await visit('/guide/spell-cards/?pick=cure,<b>x');
    await page.getByRole('alert').getByText('This book has no spell called <b>x.').waitFor();
    expect(await shownCards(page)).toEqual(['Cure']);
  });

  it.each(['guide', 'supplement'])('of the %s each fit on a sheet, whole', async (book) => {
    const page = await onPaper(`/${book}/spell-cards/`);
    const faults = await page.$$eval(
      '.spell-card',
      (cards, sheet) =>
        cards
          .filter((card) => {
            const spills = card.scrollWidth > card.clientWidth || card.scrollHeight > card.clientHeight;
            return spills || card.offsetHeight > sheet || getComputedStyle(card).breakInside !== 'avoid';
          })
          .map(({ dataset }) => dataset.spell),
      PAPER.height,
    );
    expect(faults).toEqual([]);
    // Only a card that has its row to itself may be taller than the others.
    const heights = await page.$$eval('.spell-card:not([data-span="3"])', (cards) =>
      cards.map((card) => card.offsetHeight),
    );
    expect([...new Set(heights)]).toEqual([Math.round(86 * MM)]);
    expect(await shownCards(page)).toHaveLength(kindOf(`${book}/spells`).entries.length);
  });
});

describe('the gamemaster’s screen', () => {
  it.each(['A4', 'Letter'])('takes two sheets of %s', async (format) => {
    expect(await sheetsOf(await visit('/guide/screen/'), format)).toBe(2);
  });
});
