import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, inject, vi } from 'vitest';
import { listen } from '../../../scripts/serve.ts';
import { ENGINES, type Engine } from './engines.ts';

const DOUBLE_TAP_MS = 410;
const PATIENCE = { timeout: 30_000, interval: 100 };

/** Runs in the page. Finds the first shown element with this text or label, and gives its centre. */
function locate(selector: string, name: string, bringsIntoView: boolean) {
  const namesOf = (element) => [
    element.getAttribute('aria-label'),
    element.textContent,
    element.labels?.[0]?.textContent,
  ];
  const found = [...document.querySelectorAll(selector)].find(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.disabled &&
      namesOf(element).some((text) => new RegExp(name).test(text?.trim() ?? '')),
  );
  if (!found) throw new Error(`Nothing shown matches ${selector} named ${name}.`);
  if (bringsIntoView) found.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = found.getClientRects()[0];
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const onTop = document.elementFromPoint(x, y);
  if (!found.contains(onTop)) throw new Error(`${name || selector} is under ${onTop?.outerHTML.slice(0, 100)}`);
  return [x, y];
}

/** Someone with a phone-sized window of one engine. Each test has a server of its own, and so empty storage. */
export function playerIn(name: string, served = () => ({ out: inject('siteFolder') })) {
  let engine: Engine;
  let last = { x: 0, y: 0, time: 0 };
  let host: Awaited<ReturnType<typeof listen>>;
  const unanswered = new Set();
  beforeAll(async () => {
    engine = await ENGINES[name]();
  });
  afterAll(() => engine?.close());
  beforeEach(async () => {
    host = await listen({ ...served(), port: 0 });
    unanswered.clear();
    // This must listen before the server's compression does, which replaces `response.on`.
    host.server.prependListener('request', (_, response) => {
      unanswered.add(response);
      response.on('close', () => unanswered.delete(response));
    });
    return player.loseNetwork;
  });

  const run = (script, ...values) => engine.evaluate(`(${script})(...${JSON.stringify(values)})`);
  const soon = (script, ...values) => expect.poll(() => run(script, ...values), PATIENCE);

  async function pressOn(selector: string, name: string | RegExp = /(?:)/, count = 1) {
    const pattern = typeof name === 'string' ? `^${name}$` : name.source;
    // The point must hold still between two looks, with no part of the page on its way that could move it.
    const [x, y] = await vi.waitFor(async () => {
      expect(unanswered.size).toBe(0);
      const first = await run(locate, selector, pattern, true);
      await run(() => new Promise((done) => setTimeout(done, 50)));
      expect(await run(locate, selector, pattern, false)).toEqual(first);
      expect(unanswered.size).toBe(0);
      return first;
    }, PATIENCE);
    // WebKit's driver makes a double click of two quick presses on one spot, and the site ignores the second.
    if (Math.hypot(x - last.x, y - last.y) < 30) await sleep(Math.max(0, last.time + DOUBLE_TAP_MS - Date.now()));
    await engine.pressAt(x, y, count);
    last = { x, y, time: Date.now() };
  }

  const player = {
    run,
    soon,
    pressOn,
    /** Opens a path of the site, or a whole address. */
    open: (address: string) => engine.goto(new URL(address, host.origin).href),
    back: () => engine.back(),
    press: (name: string | RegExp, count = 1) => pressOn('a, button, summary, label, [role=radio]', name, count),
    type: (text: string) => engine.type(text),
    enter: () => engine.enter(),
    async fill(selector: string, text: string, label?: string | RegExp) {
      await pressOn(selector, label);
      await engine.shortcut('a');
      await engine.type(text);
    },
    /** Picks from a list, whose own menu no driver can reach. */
    choose: (selector: string, value: string) =>
      soon(
        (each, wanted) => {
          const list = Object.assign(document.querySelector(each), { value: wanted });
          list.dispatchEvent(new Event('input', { bubbles: true }));
          return list.value;
        },
        selector,
        value,
      ).toBe(value),
    text: (selector: string) => soon((each) => document.querySelector(each)?.textContent ?? '', selector),
    output: (key: string) => player.text(`output[name="${key}"]`),
    /** What a paste gives, as it would in a chat app. */
    async pasted() {
      await run(() => {
        const box = Object.assign(document.createElement('textarea'), { id: 'pasted' });
        document.body.append(box);
        box.focus();
      });
      return vi.waitFor(async () => {
        await engine.shortcut('v');
        const text = await run(() => document.querySelector('#pasted').value);
        expect(text).not.toBe('');
        await run(() => document.querySelector('#pasted').remove());
        return text;
      }, PATIENCE);
    },
    loseNetwork: () => host.server.close().closeAllConnections(),
  };
  return player;
}
