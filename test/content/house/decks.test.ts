import { expect, it } from 'vitest';
import { readDecks } from '../../../src/content/house/decks/decks.build.ts';
import { describeFaults, openHouse } from '../../../src/content/house/files.build.ts';
import { FIXTURE_HOUSE, scratchHouse } from './support.ts';

function read(files) {
  const house = scratchHouse(files);
  return { decks: readDecks(house), faults: describeFaults(house) };
}

const CLEAN = 'number,name,power,endurance,text\n3,Trickle,level,2,\n27,Flood,10 × level + 20,1d6 + 2,"Loud, bright"\n';

it('reads version 1 of the format', () => {
  const house = openHouse(FIXTURE_HOUSE);
  expect(readDecks(house)).toMatchObject({
    magic: [{ number: 3 }, { number: 27, power: { written: '10 × level + 20' }, endurance: { count: 1, plus: 2 } }],
    phase: [{ number: 1, skill: [{ from: 10, to: 10 }], movement: [{ from: 0 }], random: [{ from: 12 }] }],
    'hit-location': [{ random: { slot: 'left-elbow', modifier: -3 }, high: { slot: 'head', modifier: 2 } }],
    damage: [{ bdp: { written: 'DV + 7' }, effects: [{ from: 12, effect: 'stunned' }, { from: 22 }] }],
  });
  expect(house.faults).toEqual([]);
});

it.each([
  ['Decks/Our Cards - MAGIC.CSV', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  [
    'decks/magic.csv',
    'Our "best" cards, v2;;\n\nPower;No.;Name;Text;EDP;\n;;;;;\n“10x Level+20”;#27;Flood;Loud, bright;1D6+2;\nLEVEL;03;Trickle;;2',
  ],
  [
    'decks/magic.tsv',
    'number\tname\ttext\tpower\tendurance\n3\tTrickle\t\tlevel\t2\n27\tFlood\tLoud, bright\t10*level+20\t1d6+2',
  ],
  ['decks/magic.csv', CLEAN.replace(',"Loud, ', ', "Loud,\n')],
])('reads %s as people save it', (file, text) => {
  const { decks } = read({ 'decks/magic.csv': CLEAN });
  expect(decks.magic).toHaveLength(2);
  expect(read({ [file]: text })).toEqual({ decks, faults: [] });
});

it('names the fence around a deck that was copied from a chat, and no other fault', () => {
  expect(read({ 'decks/magic.csv': `Here it is:\n\`\`\`csv\n${CLEAN}\`\`\`\nEnjoy!` }).faults).toEqual([
    'decks/magic.csv:2: A line of backticks is not CSV. Remove it, and the one that closes it.',
  ]);
});

it('reports every fault with its file, line, value and repair', () => {
  const { faults } = read({
    'decks/magic.csv':
      'Title\n\nnumber,power,txet,text\n1,level,,"two\nlines"\n\n1,10 x levle\n3,,,,spare\n4,level,,"open\n',
    'decks/damage.csv': 'edp,bdp,effects\nDV,+7,stunned\n',
    'decks/hit-location.csv': 'random,high\nelbow -3,head\ntail,\n',
    'decks/phase.csv': 'skill\n9 to 7\n',
    'decks/stun.csv': 'name\n',
  });
  expect(faults).toMatchInlineSnapshot(`
    [
      "decks/damage.csv:2: The bdp cell "+7" cannot be read, because "+" stands where a number or "DV" should. Write a sum such as "DV + 7".",
      "decks/damage.csv:2: The effects cell "stunned" cannot be read. Give the body damage at which each starts, and up to 40 letters: "12+ stunned, 22+ death".",
      "decks/hit-location.csv:2: The random cell "elbow -3" names no side. Write "left elbow" or "right elbow".",
      "decks/hit-location.csv:3: The random cell "tail" names no part of the body. Write one such as "left elbow -3", from: back, calf, chest, elbow, foot, groin, hand, head, hip, knee, lower arm, neck, shoulder, stomach, thigh, upper arm.",
      "decks/hit-location.csv:3: The high cell is empty. Fill it in on every card.",
      "decks/magic.csv:3: "txet" is not a column. Use one of: number, name, text, power, endurance, notes.",
      "decks/magic.csv:7: The power cell "10 x levle" cannot be read, because "levle" stands where a number or "level" should. Write a sum such as "10 × level + 20".",
      "decks/magic.csv:7: The number 1 is also that of the card on line 4. Give each card a number of its own.",
      "decks/magic.csv:8: "spare" is in no column. Name its column, or put straight double quotes around a cell that holds a comma or semicolon.",
      "decks/magic.csv:8: The power cell is empty. Fill it in on every card.",
      "decks/magic.csv:9: A quotation mark in “4,level,,"open” is never closed. Close it, or save the file from a spreadsheet again.",
      "decks/phase.csv:2: The skill cell "9 to 7" does not say who acts. Write numbers such as "10", "7 to 9" or "12+", or write "all".",
      "decks/stun.csv: Its name is not that of a deck. Use one of: magic.csv, phase.csv, hit-location.csv, damage.csv.",
    ]
  `);
});

it('refuses a deck that is too large, empty, given twice or not saved as CSV', () => {
  const { decks, faults } = read({
    'decks/magic.csv': `power\n${'level\n'.repeat(201)}`,
    'decks/phase.csv': 'skill\n',
    'decks/phases.csv': 'skill\n10\n',
    'decks/damage.xlsx': 'PK',
    'decks/hit-location.csv': 'name\nGraze\n',
  });
  expect(Object.values(decks).flat()).toEqual([]);
  expect(faults).toMatchInlineSnapshot(`
    [
      "decks/damage.xlsx: It is not a CSV file. Save it as damage.csv.",
      "decks/hit-location.csv:1: The column "random" is missing. Add it.",
      "decks/magic.csv:202: It has 201 cards, and the limit is 200. Remove some.",
      "decks/phase.csv: It has no cards. Add some, or remove the file.",
      "decks/phases.csv: It is the same deck as decks/phase.csv. Keep one.",
    ]
  `);
});
