import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { largestPaint, median, PHONE_SCREEN } from './browser.ts';

const VISITS = 9;
/** On the bad network, each answer takes this long to start. */
const DELAY_MS = 2000;
/** How long a reader looks before tapping, and how long the finger stays down. */
const LOOK_MS = 400;
const PRESS_MS = 90;
const SPELLS = '/guide/spells/';
const SPELL = '/guide/spells/fire/';

/** The least that a stored page can be: a line of text, and a worker that only looks in its cache. */
const BARE_HEAD = '<!doctype html><meta name="viewport" content="width=device-width">';
const BARE_SITE: Record<string, string> = {
  '/bare/': `${BARE_HEAD}<a href="next/">Next page</a><script>navigator.serviceWorker.register('sw.js')</script>`,
  '/bare/next/': `${BARE_HEAD}<p>A bare page</p>`,
  '/bare/sw.js': `oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.addAll(['./', 'next/'])));
    onfetch = (event) => event.respondWith(caches.match(event.request, { cacheName: 'bare' }));`,
};

/** Adds the bare site to a server. Answers are delayed there, so that the worker is slowed as much as the page. */
function withBareSite(server: Server): { delay: number } {
  const network = { delay: 0 };
  const [answer] = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request').on('request', async (request, response) => {
    await sleep(network.delay);
    const bare = BARE_SITE[request.url ?? ''];
    if (!bare) return answer?.(request, response);
    response
      .writeHead(200, { 'content-type': request.url?.endsWith('.js') ? 'text/javascript' : 'text/html' })
      .end(bare);
  });
  return network;
}

/** Runs in the page. Notes when the first frame is drawn in which a panel shows the character's answer. */
function watchForAnswer(): void {
  const look = (): unknown =>
    document.querySelector('.calculator:has(.character-note a) output')?.checkVisibility({ visibilityProperty: true })
      ? setTimeout(() => performance.mark('answer'))
      : requestAnimationFrame(look);
  if (location.pathname.endsWith('/fire/') && localStorage.length > 0) requestAnimationFrame(look);
}

/** Runs in the page. The largest paint would be the answer's own. */
const firstPaint = async (): Promise<number> =>
  performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0;

/** Runs in the page. */
function timeOfAnswer(): Promise<number> {
  return new Promise((done) => {
    new PerformanceObserver((list) => list.getEntriesByName('answer').map(({ startTime }) => done(startTime))).observe({
      type: 'mark',
      buffered: true,
    });
  });
}

interface Phone {
  page: Page;
  devtools: CDPSession;
}

async function phoneWithStoredSite(browser: Browser, baseURL: string): Promise<Phone> {
  const page = await browser.newPage({ baseURL, viewport: PHONE_SCREEN, hasTouch: true });
  await page.goto('/bare/');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto('/offline/');
  await page.getByRole('button', { name: 'Store the whole site' }).click();
  await page.getByText('The whole site is stored').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  return { page, devtools };
}

async function keepSorcerer(page: Page): Promise<void> {
  await page.goto('/tools/character/?random=sorcerer&seed=8');
  await page.getByRole('button', { name: /^Keep/ }).click();
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes(':active:')));
  await page.addInitScript(watchForAnswer);
}

interface Trial {
  phone: Phone;
  from: string;
  to: string;
  read(): Promise<number>;
}

/** The time from lifting a finger off a link until `read` says that the next page is there. */
async function timeTap({ phone: { page, devtools }, from, to, read }: Trial, isAsleep: boolean): Promise<number> {
  await page.goto(from);
  const link = page.locator(`a[href$="${to}"]:visible`).first();
  await link.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await sleep(LOOK_MS);
  if (isAsleep) await devtools.send('ServiceWorker.stopAllWorkers');
  const { x, y } = await link.evaluate((element) => {
    addEventListener('pointerup', ({ timeStamp }) =>
      sessionStorage.setItem('tap', `${performance.timeOrigin + timeStamp}`),
    );
    return element.getBoundingClientRect().toJSON();
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 10, y: y + 10 }] });
  await sleep(PRESS_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForURL(`**${to}`);
  await sleep(LOOK_MS);
  return (await page.evaluate(read)) + (await page.evaluate(() => performance.timeOrigin - Number(sessionStorage.tap)));
}

/** Runs in the page. Gives the time from the next lifted finger until a frame has the sheet's panel with its answer. */
function watchForPanel(): void {
  addEventListener('pointerup', ({ timeStamp }) => {
    const look = (): unknown =>
      document.querySelector('.turn-panel output')
        ? setTimeout(() => performance.mark('answer', { startTime: performance.now() - timeStamp }))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

/** On the character's sheet, a spell opens in a panel of the same page. */
async function timeTapOnSheet({ page, devtools }: Phone, isAsleep: boolean): Promise<number> {
  await page.goto('/tools/character/?character=active');
  const row = page.getByRole('button', { name: /^Lightning: roll/ });
  await row.scrollIntoViewIfNeeded();
  await sleep(LOOK_MS);
  if (isAsleep) await devtools.send('ServiceWorker.stopAllWorkers');
  await page.evaluate(watchForPanel);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await row.tap();
  return page.evaluate(timeOfAnswer);
}

/** A reader who has stored the site taps a spell, on a slow phone with a bad network. */
export async function benchStored(browser: Browser, baseURL: string, server: Server): Promise<void> {
  const network = withBareSite(server);
  const [visitor, player] = [await phoneWithStoredSite(browser, baseURL), await phoneWithStoredSite(browser, baseURL)];
  await keepSorcerer(player.page);
  network.delay = DELAY_MS;
  const tapping = (trial: Trial) => (isAsleep: boolean) => timeTap(trial, isAsleep);
  const trials: Record<string, (isAsleep: boolean) => Promise<number>> = {
    'a bare stored page paints': tapping({ phone: visitor, from: '/bare/', to: 'next/', read: largestPaint }),
    'a spell paints, with no character': tapping({ phone: visitor, from: SPELLS, to: SPELL, read: largestPaint }),
    'a spell paints, with a character': tapping({ phone: player, from: SPELLS, to: SPELL, read: firstPaint }),
    'a spell shows the character’s answer': tapping({ phone: player, from: SPELLS, to: SPELL, read: timeOfAnswer }),
    'a spell on the sheet shows its answer': (isAsleep) => timeTapOnSheet(player, isAsleep),
  };
  const samples = Object.entries(trials).map(([name, trial]) => ({
    name,
    trial,
    awake: [] as number[],
    asleep: [] as number[],
  }));
  // A slowed page keeps a core busy even while it is idle, which would slow the other phone's trial.
  async function alone(trial: Promise<number>): Promise<number> {
    const time = await trial;
    for (const { devtools } of [visitor, player]) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return time;
  }
  // The trials take turns, so that a busy moment of the computer slows them alike.
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { trial, awake, asleep } of samples) {
      awake.push(await alone(trial(false)));
      asleep.push(await alone(trial(true)));
    }
  }
  const rows = samples.map(({ name, awake, asleep }) => [
    name,
    { 'worker awake, ms': Math.round(median(awake)), 'worker asleep, ms': Math.round(median(asleep)) },
  ]);
  console.table(Object.fromEntries(rows));
}
