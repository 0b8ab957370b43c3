import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { attributeOf, parseMdx, readProse } from '../../src/content/markdown/mdx.build.ts';
import { rulesTreeOf } from '../../src/content/markdown/texts.build.ts';
import { locateComponents, refuseCode } from '../../src/content/markdown/trees.build.ts';

test('a component is wrapped with its line, unless it fills a named slot', () => {
  const tree = parseMdx('Text.\n\n<Box>\n  <Title slot="top" />\n</Box>');
  locateComponents(tree, 'fire.mdx');
  const wrapper = tree.children[1];
  expect([attributeOf(wrapper, 'file'), attributeOf(wrapper, 'line')]).toEqual(['fire.mdx', '3']);
  expect(wrapper).toMatchObject({ name: 'Located', children: [{ name: 'Box', children: [{ name: 'Title' }] }] });
});

test.each(['It costs {1 + 1}.', 'import a from "a"', '<Table id="guide/ranks" />'])(
  'in the text of a book, %j is refused at its line',
  (source) => {
    expect(() => refuseCode(parseMdx(`Text.\n\n${source}`), 'fire.mdx')).toThrow(
      expect.objectContaining({ message: 'The text of a book cannot hold code.', loc: { file: 'fire.mdx', line: 3 } }),
    );
  },
);

test('MDX that is no rules text is compiled as it was written', () => {
  expect(rulesTreeOf(resolve('src/pages/notes.mdx'))).toBeUndefined();
  expect(rulesTreeOf(resolve('content/guide/spells/fire.mdx'))).toMatchObject({ type: 'root' });
});

test.each([
  ['Text.\n\n<Example>\nNever closed.', 'Expected a closing tag for `<Example>` (3:1).'],
  [
    'Text.\n\nA brace {is open.',
    'Unexpected end of file in expression, expected a corresponding closing brace for `{`.',
  ],
  ['Text.\n\n<Table id="guide/nope" />', 'There is no table "guide/nope". Name it as <book>/<table>, from src/schema.'],
])('reading %j gives a fault with its file and line', (source, message) => {
  const file = join(mkdtempSync(join(tmpdir(), 'mdx-')), 'fire.mdx');
  onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  writeFileSync(file, source);
  expect(() => readProse(file, z.object({}))).toThrow(expect.objectContaining({ message, loc: { file, line: 3 } }));
});
