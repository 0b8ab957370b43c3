// Made-up books and houses of any size.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printedBooks } from '../../src/content/books.build.ts';
import { capitalised } from '../../src/lib/text.ts';

const SYLLABLES = 'ba ko ri zu mel tan vos dri phe gul nax wey sho lum cer jat ond ulf'.split(' ');
const { guide, supplement } = printedBooks;

/** A different made-up name for each number. */
function nameOf(serial: number): string {
  const digits = (serial + SYLLABLES.length ** 3).toString(SYLLABLES.length);
  return capitalised([...digits].map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join(''));
}

interface Addition {
  count: number;
  /** What to write, and the short label that it goes in front of. */
  places: [before: string, write: (name: string, prose: string) => string][];
}

const ADDITIONS: Addition[] = [
  {
    count: guide.spells.length,
    places: [
      [
        'STUNNING BLOW Type:',
        (name, prose) =>
          `${name.toUpperCase()} Type: any level Range: 5 feet per skill level Duration: 2 turns Area of Effect: 1 person ${prose}`,
      ],
      ['Stunning Blow Black Spell', (name) => `${name} Black Spell MAG G VIII`],
    ],
  },
  {
    count: guide.skills.length,
    places: [
      ['DIVING (AGL)', (name, prose) => `${name.toUpperCase()} (AGL) ${prose}`],
      ['Diving General Skill', (name) => `${name} General Skill AGL A I`],
    ],
  },
  {
    count: guide.deities.length,
    places: [
      [
        'ZAR Lady',
        (name) =>
          `${name.toUpperCase()} The Many Focus: God of sums Sphere of Control: humans Place of Worship: halls Colour: tan Symbol: quill Skills: history (d66)`,
      ],
    ],
  },
  { count: guide.prices.length, places: [['Bedroll. .', (name) => `${name} . . . . . . 12`]] },
  {
    count: supplement.spells.length,
    places: [['TANGLE (n1)', (name, prose) => `${name.toUpperCase()} (n1) Mana: 2 sorcery, touch ${prose}`]],
  },
];

/** Copies the books with `times` as many spells, skills, deities and prices, described in the books' own words shuffled. */
export function enlargeBooks(books: string, copy: string, times: number): void {
  mkdirSync(copy, { recursive: true });
  let serial = 0;
  for (const file of readdirSync(books)) {
    let text = readFileSync(join(books, file), 'utf8').replace(/\s+/g, ' ');
    const words = text.match(/\b[a-z]{3,}\b/g) ?? [];
    const proseOf = (seed: number): string =>
      `The ${Array.from({ length: 70 }, (_, index) => words[(seed * 7919 + index * 104_729) % words.length]).join(' ')}.`;
    for (const { count, places } of ADDITIONS) {
      const serials = Array.from({ length: count * (times - 1) }, () => serial++);
      for (const [before, write] of places) {
        text = text.replace(
          before,
          () => `${serials.map((each) => write(nameOf(each), proseOf(each))).join(' ')} ${before}`,
        );
      }
    }
    writeFileSync(join(copy, file), text);
  }
}

/** Writes a house of this many linked notes, with a tenth as many creatures and livelihoods. */
export function writeHouse(folder: string, notes: number): void {
  function write(file: string, text: string): void {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  for (let note = 0; note < notes; note++) {
    const paragraphs = Array.from({ length: 10 }, (_, index) => {
      const words = Array.from({ length: 30 }, (_, word) => nameOf((note * 31 + index * 977 + word * word) % 5000));
      return `They rode to [[${nameOf((note + index * 37 + 1) % notes)}]] by ${words.join(' ').toLowerCase()}.`;
    });
    const text = `${paragraphs.join('\n\n')}\n\n> [!warning]\n> It casts [[Fire]] for 2d6.\n`;
    write(`pages/${nameOf(note % 20)} March/${nameOf(note)}.md`, text);
    if (note % 10 > 0) continue;
    const [beast, trade] = [`${nameOf(note)} Beast`, `${nameOf(note)} Pilot`];
    const stats = 'endurance: 18\nbody: 40\nobservation: 8\nmr: 10\ndodge: 6\nattacks:\n  - Bite 7, DV 8 edge';
    write(`creatures/${beast}.md`, `---\nname: ${beast}\n${stats}\n---\nIt hunts.\n`);
    const skills = 'group: Sphere of Knowledge\nattributes: DEX, INT\nskills: Swimming';
    write(`livelihoods/${trade}.md`, `---\nname: ${trade}\n${skills}\n---\nYou steer.\n`);
  }
}
