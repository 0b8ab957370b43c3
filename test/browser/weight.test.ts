import { expect, test } from 'vitest';
import { hydrateIslands, pageWeight, waitForQuiet } from '../../scripts/bench/browser.ts';
import { TEMPLATES } from '../../scripts/bench/templates.ts';
import { visit } from './support/browser.ts';

// Gzipped kB: the whole page on arrival, then its script once every calculator is awake. The first match holds.
const BUDGETS: [RegExp, page: number, script: number][] = [
  [/^\/tools\/character\//, 160, 100],
  [/^\/tools\/party\//, 165, 102],
  [/^\/(search\/|404)/, 211, 30],
  [/^\/pins\//, 37, 25],
  [/^\/offline\//, 45, 19],
  [/^\/errata\//, 74, 7],
  [/^\/tools\/armour\//, 86, 54],
  [/^\/tools\/./, 70, 49],
  [/^\/guide\/rules\/(magic|arms-and-armour)\//, 62, 58],
  [/^\/guide\/(deities|equipment)\/$/, 43, 46],
  [/^\/\w+\/spell-cards\/$/, 44, 7],
  [/^\/\w+\/(spells|weapons)\/$/, 37, 7],
  // A spell's page is compared with other sites' pages, so its weight on arrival has little headroom.
  [/^\/guide\/spells\/./, 26, 44],
  [/^\/supplement\/spells\/./, 26, 44],
  [/^\/\w+\/(skills|invocations|talents|weapons|deities|rules)\/./, 31, 44],
  [/./, 24, 6],
];

test.each(TEMPLATES)('%s keeps to its byte budget', async (path) => {
  const [, pageBudget, scriptBudget] = BUDGETS.find(([pattern]) => pattern.test(path));
  const page = await visit(path);
  await waitForQuiet(page);
  const { total } = await pageWeight(page);
  expect(total).toBeGreaterThan(5);
  expect(total).toBeLessThanOrEqual(pageBudget);
  await hydrateIslands(page);
  expect((await pageWeight(page)).script).toBeLessThanOrEqual(scriptBudget);
});

test('a phone fetches a spell’s calculator only as the reader nears it, and before it is on the screen', async () => {
  const page = await visit('/guide/spells/fire/');
  const scrollTo = (top: number) =>
    page.evaluate(
      (y) =>
        new Promise((done) => {
          addEventListener('scroll', done);
          window.scrollTo(0, y);
        }),
      top,
    );
  await scrollTo(300);
  await waitForQuiet(page);
  // About half of what Starlight sends for the same text.
  expect((await pageWeight(page)).total).toBeLessThanOrEqual(26);
  const panel = await page.locator('.calculator').first().boundingBox();
  await scrollTo(300 + panel.y - page.viewportSize().height - 300);
  await page.waitForFunction(() => !document.querySelector('astro-island[ssr]'));
});
