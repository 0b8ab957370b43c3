import { globSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toolsIn } from '../../src/calculators/definition.ts';

// The registry finds the definitions with Vite, which the benchmarks run without.
const folder = join(import.meta.dirname, '../../src/calculators');
const files = globSync('*/definition{,.build}.ts', { cwd: folder }).map(
  (file) => pathToFileURL(join(folder, file)).href,
);
const definitions = await Promise.all(files.map(async (file) => [file, (await import(file)).definition]));

/** One page of each template, the heaviest where they differ, and every calculator. */
export const TEMPLATES: string[] = [
  '/',
  '/guide/',
  '/guide/spells/',
  '/guide/spells/fire/',
  '/guide/skills/martial-arts/',
  '/guide/invocations/hex/',
  '/guide/talents/will-puppet/',
  '/guide/deities/loma/',
  '/guide/races/half-elf/',
  '/guide/livelihoods/knight/',
  '/guide/weapons/',
  '/guide/weapons/spear/',
  '/guide/equipment/',
  '/guide/glossary/',
  '/guide/rules/magic/',
  '/guide/rules/arms-and-armour/',
  '/guide/rules/combat/',
  '/guide/rules/quick-reference/',
  '/supplement/spells/',
  '/supplement/spells/summon-demon/',
  '/supplement/rules/learning/',
  '/tools/',
  ...toolsIn(Object.fromEntries(definitions)).map(({ path }) => path),
  '/guide/screen/',
  '/supplement/spell-cards/',
  '/pins/',
  '/offline/',
  '/search/',
  '/errata/',
  '/data/',
  '/about/',
  '/help/',
  '/help/lists/',
  '/404.html',
];

/** The pages that could grow with the house of `writeHouse`. */
export const HOUSE_PAGES: string[] = [
  '/',
  '/pages/',
  '/pages/kobababa/',
  '/at-our-table/',
  '/guide/spells/fire/',
  '/tools/party/',
  '/tools/character/',
  '/search/',
];
