import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { awardFragment } from '../../src/features/saved-characters/awards/award-link.ts';
import { hydrateIslands, keepYsolde, median, seedChance, slowPhone, waitForQuiet } from './browser.ts';

const VISITS = 3;
const FIXTURE = new URL('../../test/features/character/backup-version-1.json', import.meta.url);

/** The start of a button's name, or something else to do. */
type Step = string | ((page: Page) => Promise<unknown>);

const nameOf = (step: Step): string => (typeof step === 'string' ? step : step.name);

const useStarterCards = (page: Page): Promise<void> => page.getByLabel('starter cards').first().check();

function restoring(count: number): Step {
  const backup = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  const [{ file }] = backup.sections.characters;
  backup.sections = { characters: Array.from({ length: count }, (_, index) => ({ id: `copy${index}`, file })) };
  const upload = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(backup)) };
  return function restore(page: Page): Promise<void> {
    return page.getByLabel('Restore a backup').setInputFiles(upload);
  };
}

async function openSpellAsCaster(page: Page): Promise<void> {
  await keepYsolde(page);
  await page.goto('/supplement/spells/fireball/');
}

async function openAward(page: Page): Promise<void> {
  await page.goto('/tools/character/?example=corvin');
  await take(page, 'Keep$');
  await page.goto(`/tools/character/${await awardFragment({ id: 'mill', points: 8, cp: 250, items: [], note: '' })}`);
}

const FIGHT: Step[] = [
  ...['Keep', useStarterCards, 'Draw a phase', 'Sorcerer 1', '−3', 'Attack with', 'Roll', 'Apply', 'Undo'],
  ...['Everyone', 'Roll for each', 'Fight', 'Cast with'],
];

/** Each scene is a path or a way to a page, and what is done there in turn. Those that can grow come in two sizes. */
const SCENES: [opening: Step, steps: Step[], size?: number][] = [
  ['/guide/spells/fire/?skill=9&level=12', ['Roll', useStarterCards, 'Draw']],
  [
    '/tools/character/?random=sorcerer&seed=8',
    ['Keep$', 'Lightning', 'Roll', useStarterCards, 'Draw', 'Pay', 'Close', 'Rest'],
  ],
  ['/tools/party/?add=sorcerer:1:elite,warrior:1&seed=7', FIGHT],
  ['/tools/party/?add=sorcerer:10:elite,warrior:20&seed=7', FIGHT],
  [openSpellAsCaster, ['Cast$', 'Undo']],
  [openAward, ['Accept']],
  ['/backup/', [restoring(2), 'Undo the restore'], 2],
  ['/backup/', [restoring(200), 'Undo the restore'], 200],
];

/** Runs in the page. After each change, it measures the time from the last tap until that change is drawn. */
function watchTaps(): void {
  let start = 0;
  for (const type of ['click', 'change']) addEventListener(type, ({ timeStamp }) => (start = timeStamp), true);
  const observer = new MutationObserver(async () => {
    await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => performance.measure('tap', { start }), { priority: 'user-blocking' });
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
}

function take(page: Page, step: Step): Promise<unknown> {
  if (typeof step !== 'string') return step(page);
  return page
    .locator('main')
    .getByRole('button', { name: new RegExp(`^${step}`) })
    .first()
    .click();
}

/** Times each tap of some play on a slow phone's first visit, so a tap includes any script that it has to fetch. */
export async function benchTaps(browser: Browser, origin: string): Promise<void> {
  for (const [opening, steps, size = ''] of SCENES) {
    const times = steps.map((): number[] => []);
    for (let visit = 0; visit < VISITS; visit++) {
      const page = await slowPhone(browser, origin);
      await page.addInitScript(seedChance);
      await (typeof opening === 'string' ? page.goto(opening) : opening(page));
      await hydrateIslands(page);
      await page.evaluate(watchTaps);
      for (const [index, step] of steps.entries()) {
        await Promise.all([take(page, step), waitForQuiet(page)]);
        await waitForQuiet(page);
        times[index]?.push(await page.evaluate(() => performance.getEntriesByName('tap').at(-1)?.duration ?? NaN));
      }
      await page.close();
    }
    console.log(nameOf(opening), size);
    console.table(
      Object.fromEntries(steps.map((step, index) => [nameOf(step), Math.round(median(times[index] ?? []))])),
    );
  }
}
