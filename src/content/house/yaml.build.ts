import { isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { type House, report } from './files.build.ts';
import { fenceFault } from './typing.build.ts';

export interface HouseYaml {
  /** It is null for an empty document. */
  value: unknown;
  /** The file's line for a path of keys and indexes, or for as much of the path as exists. */
  lineOf(...path: PropertyKey[]): number;
}

const CURLY_QUOTED_LINE = /^( *(?:- +|[^:\n]+: +))(?:“([^“”\n]*)”|‘([^‘\n]*)’) *$/gm;
const CURLY_QUOTED = /^“([^“”]*)”$|^‘([^‘]*)’$/;

/** The keys whose values are free text, where nothing would notice that a `#` had cut one short. */
const FREE_TEXT = /^(?:name|titles?|tagline|note|focus|place|symbol|words|uses)$/i;

/** YAML knows neither tabs as indentation nor a word processor's quotes. */
function mended(text: string): string {
  return text
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(CURLY_QUOTED_LINE, (_, start, double, single) => start + JSON.stringify(double ?? single));
}

/**
 * Parses YAML that starts on the line `firstLine` of a house's file. Every value stays a string. If it is not valid,
 * the faults are reported and nothing is returned.
 */
export function parseYaml(house: House, file: string, text: string, firstLine = 1): HouseYaml | undefined {
  const fence = fenceFault(text, 'YAML', firstLine);
  if (fence) return report(house, { file, ...fence });
  const lineCounter = new LineCounter();
  const source = mended(text);
  const document = parseDocument(source, { lineCounter, schema: 'failsafe', prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const faults = new Map<number, string>();
  for (const { pos, code } of document.errors) {
    const repair =
      code === 'DUPLICATE_KEY'
        ? 'Its key is given twice, so remove one.'
        : 'Write "key: value", line it up with its neighbours, and put a value that holds a colon in quotes.';
    faults.set(lineAt(pos[0]), repair);
  }
  visit(document, {
    Alias(_, { range }) {
      faults.set(lineAt(range?.[0] ?? 0), 'Put a value that starts with * in quotes.');
    },
    Scalar(_, node, ancestors) {
      const refuse = (repair: string): void => void faults.set(lineAt(node.range?.[1] ?? 0), repair);
      if (node.tag || node.anchor) refuse('Put a value that starts with ! or & in quotes.');
      if (node.type !== 'PLAIN' || typeof node.value !== 'string') return;
      node.value = node.value.replace(CURLY_QUOTED, '$1$2');
      // YAML would cut "Bolt # two" or "draw card #25 again" short, as a comment.
      const isFollowed = /^[ \t]*#/.test(source.slice(node.range?.[1]));
      const isFreeText = FREE_TEXT.test(String(ancestors.findLast(isPair)?.key));
      if (isFollowed && (isFreeText || (node.value && /^\d/.test(node.comment ?? '')))) {
        refuse('Put a value that holds # in quotes, or a comment on a line of its own.');
      }
    },
  });
  for (const [line, repair] of faults) {
    const written = text.split('\n')[line - firstLine]?.trim() ?? '';
    report(house, { file, line, problem: `"${written.slice(0, 80)}" cannot be read.`, repair });
  }
  if (faults.size > 0) return undefined;

  function lineOf(...path: PropertyKey[]): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      const start = pair ? pair.key : isSeq(node) && node.items[Number(step)];
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return lineAt(offset);
  }
  return { value: document.toJS(), lineOf };
}
