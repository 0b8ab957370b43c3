import { expect, it } from 'vitest';
import { linksIn } from '../../../src/features/search/box/links.ts';

const HOME = new URL('https://example.org/rules/');
const PATH = '/rules/guide/spells/fire/?skill=8&dice=3,4';
const LINK = `https://example.org${PATH}`;
const hrefsIn = (text: string) => linksIn(text, HOME).map(({ href }) => href);

it.each([
  LINK,
  `Vex — Today at 20:14 try this:${LINK}, it burns`,
  `(see ${LINK}).`,
  `[Fire](${LINK})`,
  `[${LINK}](${LINK})`,
  `<${LINK}|Fire>`,
  `||${LINK}||`,
  `**${LINK}**`,
  `see _${LINK}_.`,
  `__${LINK}__`,
  `“${LINK}”`,
  `(Example.org${PATH})`,
  LINK.replace('/?', '?'),
])('finds the link in %s', (text) => expect(hrefsIn(text)).toEqual([PATH]));

it('finds each link, and says what it holds', () => {
  const tails = ['tools/character/#share=eJ-_', 'tools/character/#award=eJ_', 'pins/#pin=/guide/a/&count=1', ''];
  const links = linksIn(tails.map((tail) => `${HOME}${tail}`).join(' and '), HOME);
  expect(links.map(({ href }) => href)).toEqual(tails.map((tail) => `/rules/${tail}`));
  expect(links.map(({ title }) => title.split(' ').at(-1))).toEqual(['character', 'award', 'pins', 'link']);
});

it('leaves out other sites, and never leads off this one', () => {
  const others = ['example.org.test/rules/', 'www.example.org/rules/', 'example.org/other/', 'example.org/rules/../x/'];
  expect(hrefsIn(`fire ${others.map((each) => `https://${each}`).join(' ')}`)).toEqual([]);
  expect(linksIn('https://example.org//example.com/', new URL('https://example.org/'))[0].href).toBe('/example.com/');
});
