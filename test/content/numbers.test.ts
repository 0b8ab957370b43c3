import { beforeAll, describe, expect, test } from 'vitest';
import { importBooks } from '../../scripts/import/index.ts';
import { chapters } from '../../src/content/catalog/chapters.build.ts';
import { entries } from '../../src/content/catalog/kinds.build.ts';
import { parseMdx } from '../../src/content/markdown/mdx.build.ts';
import { EXCEPTIONS } from './support/exceptions.ts';
import { figuresIn } from './support/figures.ts';
import { passages } from './support/passages.ts';
import { figuresPrinted } from './support/printed.ts';
import { faultsOf } from './support/proof.ts';
import { figuresShown, shown } from './support/shown.ts';

// The proof compares which figures occur in a place. It does not see their signs, or what each is a figure of.

const figuresOfMdx = (source, paths = []) => figuresShown({ paths, body: parseMdx(source).children, stats: [] });
const at = (place, text) => new Map([[place, new Set(figuresIn(text))]]);
const except = (place, list) => [{ reason: 'A test.', figures: { [place]: list } }];

describe('a figure', () => {
  test.each([
    ['1,000 cp', '1000 cp'],
    ['twelve days', '12 days'],
    ['half a turn', '1/2 turn'],
    ['.5', '0.5'],
    ['d6', '1d6'],
    ['d66 X 3', 'd66 × 3'],
    ['1d6-2', '1d6 − 2'],
    ['30 plus 2d6', '2d6 + 30'],
  ])('is the same in "%s" and "%s"', (one, other) => {
    expect(figuresIn(one)).toHaveLength(1);
    expect(figuresIn(one)).toEqual(figuresIn(other));
  });

  test('is a whole dice expression, never its parts', () => {
    expect(figuresIn('2d6 + 3, 2d6 − 3, 2d6 × 10 or 2d6')).toEqual(['2d6+3', '2d6-3', '2d6×10', '2d6']);
  });
});

describe('a passage shows', () => {
  test('its tables and their notes', () => {
    const table = '<Table id="supplement/place-modifiers" where={{ sphere: "Elemental" }} notes={{ "+1": "77 ft" }} />';
    expect(figuresOfMdx(table)).toEqual(new Set(['1', '77']));
  });

  test('its stat block', () => {
    expect(figuresShown({ ...passages.get('/guide/spells/fury/'), body: [] })).toContain('2d6×20');
  });

  test('what its own errata give as printed', () => {
    expect(figuresOfMdx('', ['/guide/spells/time-travel/'])).toContain('90');
    expect(figuresOfMdx('', ['/guide/spells/fury/'])).not.toContain('90');
  });

  test('nothing by way of an example, a link’s address or a search word', () => {
    const source = '---\nwords: [77]\n---\n\n[Try it](/tools/?level=78)\n\n<Example>\n\nShe has 79.\n\n</Example>';
    expect(figuresOfMdx(source)).toEqual(new Set());
  });
});

describe('the proof', () => {
  const printed = at('/spark/', 'It burns for 2d6 + 1 turns at 15 feet.');
  const lacking = at('/spark/', '2d6 + 1 turns');
  const whole = at('/spark/', 'Range fifteen, 2d6 + 1 turns');

  test('passes when every figure is shown or excepted', () => {
    expect(faultsOf(printed, whole, [])).toEqual([]);
    expect(faultsOf(printed, lacking, except('/spark/', '15'))).toEqual([]);
  });

  test('fails on a lost number, changed dice, or a figure that is only shown elsewhere', () => {
    expect(faultsOf(printed, lacking, [])).toEqual(['/spark/ lacks 15']);
    expect(faultsOf(printed, at('/spark/', '2d6 + 2 turns, 15 feet'), [])).toEqual(['/spark/ lacks 2d6+1']);
    expect(faultsOf(printed, new Map([...lacking, ...at('/ember/', '15')]), [])).toEqual(['/spark/ lacks 15']);
  });

  test.each([
    ['/spark/', '15'],
    ['/spark/', '99'],
    ['/spark/', '*'],
    ['/ember/', '15'],
  ])('fails on a stale exception at %s for %s', (place, list) => {
    expect(faultsOf(printed, whole, except(place, list))).toEqual([`${place} needs no exception for ${list}`]);
  });
});

describe.runIf(process.env.BOOKS)('with the books', () => {
  let printed: Map<string, Set<string>>;
  beforeAll(async () => {
    printed = figuresPrinted(await importBooks({ books: process.env.BOOKS }));
  });

  test('every printed figure is shown in its place, or explained by an erratum or an exception', () => {
    expect(faultsOf(printed, shown, EXCEPTIONS)).toEqual([]);
  });

  test('every entry with a description, and every chapter that restates a book, is compared', () => {
    const uncompared = entries.filter(({ kind, path }) => kind.id !== 'weapons' && !printed.has(path));
    expect(uncompared.map(({ path }) => path)).toEqual(['/guide/skills/net/', '/guide/skills/trident/']);
    const places = [...printed.keys()];
    const oursAlone = chapters.filter(({ path }) => !places.some((place) => place.startsWith(path)));
    expect(oursAlone.map(({ id }) => id).sort()).toEqual([
      'combat',
      'first-game',
      'glossary',
      'quick-reference',
      'quick-reference',
    ]);
  });

  test('a rule cut from our text is noticed', () => {
    const path = '/guide/spells/fire/';
    const fire = passages.get(path);
    const body = fire.body.filter((node) => !JSON.stringify(node).includes('ignites'));
    const cut = new Map(shown).set(path, figuresShown({ ...fire, body }));
    expect(faultsOf(printed, cut, EXCEPTIONS)).toEqual([`${path} lacks 50`, `${path} lacks 1d6`]);
  });
});
