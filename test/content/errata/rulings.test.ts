import { describe, expect, it } from 'vitest';
import { errata, guide, marks, printedBooks, supplement } from '../../../src/content/books.build.ts';
import { spanHolds } from '../../../src/rules/lookup.ts';
import type { Span } from '../../../src/schema/table.ts';
import { rowOf } from './support.ts';

const upTo = (last: number, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The values that fall in no row of a look-up table, or in several. */
const unclear = (spans: Span[], values: number[]) =>
  values.filter((value) => spans.filter((span) => spanHolds(span, value)).length !== 1);

describe('the ruled tables', () => {
  it.each([
    ['ranks', 'channelling', upTo(200), [120, 150]],
    ['invocation-limits', 'piety', upTo(200), [59]],
    ['starting-standing', 'education', upTo(12, 2), [11, 12]],
    ['wild-animals', 'roll', upTo(30, 3), [21]],
  ] as const)('give one row of %s for each value, where the book does not', (table, field, values, faulty) => {
    const spansOf = (rows: object[]) => rows.map((row) => (row as Record<string, Span>)[field] as Span);
    expect(unclear(spansOf(printedBooks.guide[table]), values)).toEqual(faulty);
    expect(unclear(spansOf(guide[table]), values)).toEqual([]);
  });

  it('label the mended rows with their ruled values', () => {
    expect(guide.ranks.slice(-3).map(({ channelling }) => channelling.printed)).toEqual(['81-120', '121-150', '151+']);
    expect(guide['invocation-limits'].find(({ rank }) => rank === 'Primate')?.piety.printed).toBe('60-119');
    expect(guide['wild-animals'].at(-1)?.roll.printed).toBe('22+');
    expect(rowOf(guide.prices, 'horse-war').price).toMatchObject({ printed: '+1000', cp: 1000 });
  });

  it('weigh chainmail as laminated armour everywhere, and plate as no less', () => {
    for (const { id, chainmail, laminated, plate } of guide['armour-locations']) {
      expect(chainmail, id).toBe(laminated);
      expect(plate, id).toBeGreaterThanOrEqual(chainmail);
    }
    expect(rowOf(guide['armour-locations'], 'hand').plate).toBe(3);
  });

  it('give every skill its columns and every level its titles', () => {
    expect(guide.skills.filter(({ column, mastery }) => !column || !mastery)).toEqual([]);
    expect(rowOf(guide.skills, 'martial-arts')).toMatchObject({ column: 'D', mastery: 'V' });
    expect(rowOf(guide.skills, 'litigation')).toMatchObject({ column: 'B', mastery: 'II' });
    expect(guide.mastery.flatMap(Object.values)).not.toContain(null);
  });

  it('supply what the book leaves out', () => {
    expect(rowOf(guide['casting-modifiers'], 'incantations-only').modifier).toBe(-2);
    expect(rowOf(guide.prices, 'shoes').price.cp).toBe(12);
    expect(rowOf(guide['animal-training'], 'monkey').base.unit).toBe('days');
    expect(rowOf(guide.spells, 'liturgy').range.terms).toEqual(rowOf(guide.spells, 'ice').range.terms);
    expect(rowOf(guide.spells, 'tunnel').type).toMatchObject({ form: 'minimum', levels: [5] });
    expect(guide.packs.map(({ total }) => total)).toEqual([334, 37, 715, 430, 1630]);
  });

  it('code every supplement spell by its sphere and level', () => {
    const letters = { Lore: 'lo', Nature: 'n', Light: 'li', Mind: 'm', Elemental: 'e', Dark: 'd' };
    expect(supplement.spells.filter(({ code, sphere, level }) => code !== `${letters[sphere]}${level}`)).toEqual([]);
  });

  it('show mended names and keep the misprints as aliases', () => {
    expect(rowOf(supplement.spells, 'purify-body').aliases).toEqual(['Putrify Body']);
    expect(rowOf(supplement.spells, 'chameleon').aliases).toEqual(['Chameleont']);
    expect(rowOf(guide.melee, 'bec-de-corbin')).toMatchObject({ name: 'Bec de Corbin', aliases: ['Bec De Corban'] });
    expect(rowOf(guide.missile, 'axe-throwing').aliases).toEqual(['Axe']);
  });

  it.each([
    ['guide/armour-materials/chainmail', 'chainmail-puncture', 7],
    ['guide/advancement/10', 'advancement-column-d', 117],
    ['guide/spells/dispel-magic', 'dispel-magic-area', '30 foot cube'],
    ['guide/melee/sword-bastard', 'bastard-sword-hack', 0],
  ])('mark the doubtful value in %s and keep it', (row, id, printed) => {
    expect(marks.get(row)).toMatchObject([{ erratum: { id }, printed, changed: false }]);
  });
});

describe('the errata', () => {
  it('each have their own id and title', () => {
    expect(new Set(errata.map(({ id }) => id)).size).toBe(errata.length);
    expect(new Set(errata.map(({ title }) => title)).size).toBe(errata.length);
  });

  it('are listed on the page of every entry whose cells they touch', () => {
    const unlisted = [...marks].flatMap(([row, rowMarks]) => {
      const page = `/${row.replace(/\/(melee|missile)\//, '/weapons/')}/`;
      const isEntry = /^\/\w+\/(spells|invocations|talents|deities|livelihoods|weapons)\/|^\/guide\/skills\//.test(
        page,
      );
      return rowMarks
        .filter(({ erratum }) => isEntry && !erratum.at.includes(page))
        .map(({ erratum }) => [erratum.id, page]);
    });
    expect(unlisted).toEqual([]);
  });

  it('are worded as ours where our confidence is low', () => {
    const doubtful = errata.filter(({ confidence }) => confidence === 'low');
    expect(doubtful).not.toEqual([]);
    expect(doubtful.filter(({ ruling }) => !ruling.startsWith('We ')).map(({ id }) => id)).toEqual([]);
  });

  it.each(['exorcism-toll', 'cloth-backing', 'feeble-blows', 'gnome-tracking', 'cowl-cover', 'will-puppet-cost'])(
    'grade %s as changing play, since it sets a number at an ordinary table',
    (id) => expect(rowOf(errata, id).grade).toBe('play'),
  );

  it('are graded as proofreading where the book gives the answer', () => {
    const answered = errata.filter(({ ruling }) => ruling.startsWith('The book answers this itself.'));
    expect(new Set(answered.map(({ grade }) => grade))).toEqual(new Set(['proofreading']));
  });

  it('change no cell when they say that a suspect value is kept', () => {
    const changing = errata.filter(({ type, cells }) => type === 'suspect' && cells.some((cell) => 'ruled' in cell));
    expect(changing).toEqual([]);
  });
});
