import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fragmentFor, sharedPins } from '../../../src/features/pins/link.ts';
import { idOf, LIMITS, pinFrom } from '../../../src/features/pins/pin.ts';
import { addPins, readStored, removePins, storedFile } from '../../../src/features/pins/store.ts';
import { emptyBrowser } from '../character/browser-storage.ts';
import fixture from './version-1.json';

const KEY = 'guidepost:pins';
const [calculation, section, entry] = fixture.pins;
const many = (count) => Array.from({ length: count }, (_, at) => ({ ...entry, path: `/guide/spells/s${at}/` }));
const stored = () => readStored().pins;

let browser: ReturnType<typeof emptyBrowser>;
beforeEach(() => {
  browser = emptyBrowser();
  vi.stubGlobal('localStorage', browser.store.storage());
});
afterEach(() => vi.unstubAllGlobals());

describe('the stored pins', () => {
  test('are written and read as version 1 has them, and leave no key when the last goes', () => {
    for (const pin of [entry, section, calculation, entry]) addPins([pin]);
    expect(storedFile()).toEqual(fixture);
    expect(readStored()).toEqual({ pins: fixture.pins, isDamaged: false });
    removePins(fixture.pins);
    expect(browser.items.size).toBe(0);
  });

  test('come back in place on undo, and keep what another tab has pinned since', () => {
    addPins(fixture.pins);
    const undo = removePins([section]);
    const [other] = many(1);
    browser.items.set(KEY, JSON.stringify({ version: 1, pins: [calculation, entry, other] }));
    undo();
    expect(stored()).toEqual([...fixture.pins, other]);
  });

  test('stay as they are past a limit, with storage full, or when a newer release wrote them', () => {
    addPins(many(LIMITS.pins - 1));
    const before = browser.items.get(KEY);
    expect(() => addPins([entry, section])).toThrow('That would make 101 pins, and the limit is 100.');
    expect(() => addPins([{ ...calculation, path: calculation.path + '0'.repeat(4000) }])).toThrow(/at most 4000/);
    browser.state.full = true;
    expect(() => addPins([entry])).toThrow(/storage is full/);
    expect(browser.items.get(KEY)).toBe(before);
    browser.state.full = false;
    browser.items.set(KEY, '{"version":2}');
    expect(() => addPins([entry])).toThrow(/newer Guidepost/);
    expect(storedFile()).toEqual({ version: 2 });
  });

  test.each(['{"vers', 'null', '{"version":1,"pins":[7]}'])('are set aside and not lost when they are %s', (text) => {
    browser.items.set(KEY, text);
    expect(readStored()).toEqual({ pins: [], isDamaged: true });
    addPins([entry]);
    expect(stored()).toEqual([entry]);
    expect(browser.items.get('guidepost:damaged-pins')).toBe(text);
  });
});

describe('a shared link', () => {
  const fragment = fragmentFor(fixture.pins);

  test('gives the same pins, with each calculation marked once as shared, also with a full stop after it', () => {
    const pins = sharedPins(`${fragment}.`);
    expect(pins.map(idOf)).toEqual(fixture.pins.map((pin) => idOf(pin).replace(' ', '&shared=1 ')));
    expect(pins.map(({ title }) => title)).toEqual(['Negative power save', 'Negative power', 'Fire']);
    expect(sharedPins(fragmentFor(pins))).toEqual(pins);
    expect(sharedPins('#main-content')).toBeUndefined();
  });

  test('is refused wherever it is cut, and past the limit', () => {
    for (let end = '#pin='.length; end < fragment.length; end++)
      expect(() => sharedPins(fragment.slice(0, end))).toThrow(/cut short/);
    expect(() => sharedPins(fragmentFor(many(101)))).toThrow(/limit is 100/);
  });

  test.each(['//example.com/', 'https://example.com/', 'javascript:0', '/guide/../../', '/tools/character/?random=1'])(
    'cannot hold %s',
    (path) => expect(() => sharedPins(fragmentFor([{ ...entry, path }]))).toThrow(/not an entry/),
  );

  test('holds only paths that stay under the base path', () => {
    const pieces = fc.constantFrom('/', 'a/', 'a/', '../', '%2e%2e/', '\\', '?', '#', '@', '\t', '\n', 'x');
    const paths = fc.array(pieces, { maxLength: 6 }).map((parts) => `/guide/${parts.join('')}`);
    const valid = fc.sample(paths, { numRuns: 3000 }).filter((path) => pinFrom({ ...calculation, path }));
    expect(valid.length).toBeGreaterThan(50);
    for (const path of valid)
      expect(new URL(`/base${path}`, 'https://site.test').href).toMatch(/^https:\/\/site\.test\/base\/guide\/\w/);
  });
});
