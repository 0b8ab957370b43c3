import { relative } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/**
 * Who needs a module of the browser's code. A script is what a page or an `import()` asks for, and it needs every module
 * that it imports statically, directly or not.
 */
interface Usage {
  /** The paths of the scripts that need the module. */
  scripts: string[];
  isNeededBy(script: RegExp): boolean;
  /** Whether one of those scripts can run on a page that has not loaded Preact. */
  isNeededWithoutPreact: boolean;
  /** How many islands need it, besides the character sheet, the party tracker and the casters' pages. */
  islands: number;
}

/** By a chunk's name, which modules it holds. A module goes to the first chunk that takes it, or else is left alone. */
type ChunkRules = Record<string, (usage: Usage) => boolean>;
type Graph = Map<string, Rolldown.ModuleInfo>;

const PAGE_SCRIPT = /\/Page\.astro/;
const RENDERER = /\/@astrojs\/preact\//;
const SHEET = /\/Builder\.tsx$/;
const TRACKER = /\/Party\.tsx$/;
const CASTING = /\/Casting\.tsx$/;
const POWERS = /\/(Ability|CostForm)\.tsx$/;
const SEARCH = /\/search\/box\/index/;
const CASTERS = /\/Caster(s|Planner)\.tsx$/;
/** The script that fills in calculators from the active character. */
export const FILL = /\/fill\.[^/]+$/;
/** What this many islands need goes to them all. */
const MANY = 4;

const isAboutCharacters = ({ scripts }: Usage): boolean =>
  scripts.every((script) => /character|caster|party|backup/.test(relative('.', script)));

/** Whether many islands need it, or the sheet shares it with an entry's page, where it would bring that page's chunk. */
const isWidelyUsed = ({ isNeededBy, islands }: Usage): boolean =>
  islands >= MANY || (isNeededBy(SHEET) && [CASTING, POWERS].some(isNeededBy));

// Each rule also takes the imports of what it takes, unless an earlier rule has, so the chunks form no cycle.
const CHUNKS: ChunkRules = {
  // Pages without a calculator use these five, so they hold no Preact.
  common: ({ isNeededBy, scripts }) => isNeededBy(PAGE_SCRIPT) && scripts.length > 1,
  // Search shares a few helpers with the calculators. In `basics`, they would delay its first hit by all of that.
  words: (usage) => usage.isNeededBy(SEARCH) && isWidelyUsed(usage),
  terms: ({ isNeededBy, scripts }) => isNeededBy(SEARCH) && scripts.length > 1,
  basics: (usage) => usage.isNeededWithoutPreact && isWidelyUsed(usage),
  saving: ({ isNeededBy, scripts }) => isNeededBy(/\/Backups\.astro/) && scripts.length > 1,
  kit: (usage) =>
    usage.isNeededBy(RENDERER) ||
    isWidelyUsed(usage) ||
    // The switch for the cards. In `spell`, it would bring the whole casting panel to the armour stacker.
    [CASTING, /\/Armour\.tsx$/].every(usage.isNeededBy) ||
    // A few controls. In `rules`, they would bring the handbook's rules to the supplement's pages.
    (usage.islands > 0 && [SHEET, CASTERS].every(usage.isNeededBy)),
  // Entry pages are the most visited, so they take few files.
  powers: ({ isNeededBy }) => isNeededBy(POWERS),
  spell: ({ isNeededBy }) => isNeededBy(CASTING),
  // This comes before `stored`, which would otherwise bring zod to every entry's page that a character fills in.
  player: (usage) => usage.isNeededBy(SHEET) && usage.isNeededBy(FILL) && isAboutCharacters(usage),
  // A caster is stored as a character is, and needs none of the handbook's rules.
  stored: (usage) => usage.isNeededBy(SHEET) && usage.isNeededBy(CASTERS) && isAboutCharacters(usage),
  // The sheet uses a little of most calculators. Left alone, that would be 20 more files.
  rules: (usage) => usage.isNeededBy(SHEET) && !isAboutCharacters(usage),
  character: (usage) => usage.isNeededBy(SHEET) && usage.isNeededBy(TRACKER) && isAboutCharacters(usage),
  sheet: (usage) => usage.isNeededBy(SHEET) && isAboutCharacters(usage),
};

/** The scripts that need any of these modules. */
function scriptsNeeding(ids: string[], graph: Graph): Rolldown.ModuleInfo[] {
  const found = new Set(ids);
  for (const id of found) for (const importer of graph.get(id)?.importers ?? []) found.add(importer);
  return [...found].flatMap((id) => graph.get(id) ?? []).filter((each) => each.isEntry || each.dynamicImporters.length);
}

const isIsland = ({ id, isEntry }: Rolldown.ModuleInfo): boolean =>
  isEntry && id.endsWith('.tsx') && ![SHEET, TRACKER, CASTERS].some((page) => page.test(id));

/** The modules that a page can reach, at once or on first use, without passing through a script that needs Preact. */
function reachedWithoutPreact(graph: Graph): Set<string> {
  const preact = [...graph.keys()].filter((id) => id.includes('/node_modules/preact/'));
  const withPreact = new Set(scriptsNeeding(preact, graph).map(({ id }) => id));
  const reached = new Set([...graph.keys()].filter((id) => graph.get(id)?.isEntry && !withPreact.has(id)));
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.get(id) ?? {};
    for (const next of [...importedIds, ...dynamicallyImportedIds]) if (!withPreact.has(next)) reached.add(next);
  }
  return reached;
}

function usagesIn(graph: Graph): [id: string, usage: Usage][] {
  const withoutPreact = reachedWithoutPreact(graph);
  return [...graph.keys()].map((id) => {
    const scripts = scriptsNeeding([id], graph);
    const usage: Usage = {
      scripts: scripts.map((script) => script.id),
      isNeededBy: (path) => scripts.some((script) => path.test(script.id)),
      isNeededWithoutPreact: withoutPreact.has(id),
      islands: scripts.filter(isIsland).length,
    };
    return [id, usage];
  });
}

/**
 * Joins shared modules into a few files. Left alone, the bundler gives each small one a file, which compresses badly
 * and costs a request. A rule that matches nothing fails the build, so that a renamed file cannot undo this unseen.
 */
export function sharedChunks(rules: ChunkRules = CHUNKS): Plugin {
  const chunkOf = new Map<string, string | undefined>();
  const groups = [{ name: (id: string) => chunkOf.get(id), includeDependenciesRecursively: false }];
  return {
    name: 'guidepost:shared-chunks',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    // The bundler requires this of groups that do not take their imports by themselves.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({ ...options, codeSplitting: { groups } }),
    renderStart(): void {
      const names = Object.keys(rules);
      // Each call copies a module's record out of the bundler, so every one is fetched once.
      const modules = [...this.getModuleIds()].flatMap((id) => this.getModuleInfo(id) ?? []);
      for (const [id, usage] of usagesIn(new Map(modules.map((module) => [module.id, module])))) {
        const name = names.find((each) => rules[each]?.(usage));
        chunkOf.set(id, name);
      }
      const unused = names.find((name) => ![...chunkOf.values()].includes(name));
      if (unused) this.error(`The chunk "${unused}" matches no module. Mend its rule in page-loading/chunks.build.ts.`);
    },
  };
}
