import { markupWithoutComments } from './comments.build.ts';
import { readParts } from './entries/parts.build.ts';
import { filesIn, type House, house, isWithinSize, readBytes, report } from './files.build.ts';
import { readText } from './text.build.ts';

/** The largest file that common static hosts take. */
const LARGEST_KILOBYTES = 25_000;

/** The files at a site's root. A clash with these is known before the build, and one with any other only after it. */
const ROOT_FILES = [
  '.guidepost-site',
  '404.html',
  'icon.svg',
  'index.html',
  'inventory.json',
  'manifest.webmanifest',
  'opensearch.xml',
  'robots.txt',
  'sitemap.xml',
  'sw.js',
];

export interface PublicFile {
  /** Its path in the house, and its path in the site. */
  file: string;
  target: string;
  /** What is published in place of the file, if it is of a kind that can hold comments. */
  uncommented?: Buffer | undefined;
}

const withFolders = (path: string): string[] =>
  path.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));

/** Reports each file that needs a name that the site uses. Letter case is ignored, as it is on most computers. */
export function reportClashes(house: House, files: PublicFile[], siteFiles: string[]): void {
  const ours = new Set(siteFiles.map((path) => path.toLowerCase()));
  const withOurFolders = new Set([...ours].flatMap(withFolders));
  for (const { file, target } of files) {
    const path = target.toLowerCase();
    const taken = withOurFolders.has(path) ? path : withFolders(path).find((each) => ours.has(each));
    if (taken) report(house, { file, problem: `The site has its own "${taken}".`, repair: 'Rename or move yours.' });
  }
}

const isMarkdown = (file: string): boolean => /\.(?:md|markdown)$/i.test(file);
const isDraft = (house: House, file: string): boolean => isMarkdown(file) && !readParts(house, file);

function uncommented(house: House, file: string): Buffer | undefined {
  if (isMarkdown(file)) return Buffer.from(readText(house, file) ?? '');
  if (!/\.(?:html?|svg)$/i.test(file)) return undefined;
  // Markup names its own encoding. Reading each byte as one character leaves that as it is.
  const markup = readBytes(house, file, LARGEST_KILOBYTES)?.toString('latin1') ?? '';
  return Buffer.from(markupWithoutComments(markup, /\.svg$/i.test(file)), 'latin1');
}

export const isPicture = (file: string): boolean => /\.(?:png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(file);

/** A file as it is published at `target`, or nothing if it is too large. */
export function publishedAs(house: House, file: string, target: string): PublicFile[] {
  return isWithinSize(house, file, LARGEST_KILOBYTES) ? [{ file, target, uncommented: uncommented(house, file) }] : [];
}

/** The files in `public/`. Accents in their addresses are composed, as they are in the text that links to them. */
export function readPublic(house: House): PublicFile[] {
  const files = filesIn(house, 'public')
    .filter((file) => !isDraft(house, file))
    .flatMap((file) => publishedAs(house, file, file.slice(file.indexOf('/') + 1).normalize()));
  reportClashes(house, files, ROOT_FILES);
  return files;
}

export const publicFiles: PublicFile[] = readPublic(house);
