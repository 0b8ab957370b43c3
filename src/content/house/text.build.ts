// Turns a file of the house into the text that its author sees in a preview.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { withoutComments } from './comments.build.ts';
import { findPath, type House, readBytes, report } from './files.build.ts';

export const findSiteFile = (house: House): string | undefined => findPath(house, 'site.yaml', 'site.yml');

/** The `encoding` of `site.yaml`. It is needed to decode that file too, so it is found before the YAML is parsed. */
function namedEncoding(house: House): string | undefined {
  const file = findSiteFile(house);
  const bytes = file && readBytes(house, file);
  const text = bytes ? iconv.decode(bytes, getBOMEncoding(bytes) ?? 'utf-8') : '';
  const name = /^ *encoding *:[^\w\n#]*([\w -]+)/im.exec(text)?.[1];
  return name && iconv.encodingExists(name) ? name : undefined;
}

/** A byte-order mark decides. Without one, a file is UTF-8, or else in the encoding that `site.yaml` names. */
function decode(house: House, file: string, bytes: Buffer): string | undefined {
  const marked = getBOMEncoding(bytes);
  const text = iconv.decode(bytes, marked ?? 'utf-8');
  if (marked?.startsWith('utf-16') || (isUtf8(bytes) && !bytes.includes(0))) return text;
  const named = namedEncoding(house);
  const line = text.slice(0, text.search(/[\0\ufffd]/)).split(/\r\n?|\n/).length;
  const [sound = 0, broken = 0] = [/[^\0-\x7f\ufffd]/g, /[\0\ufffd]/g].map((each) => text.match(each)?.length);
  // Any one encoding would garble a part of such a file.
  if (marked || sound >= broken) {
    const repair = 'Type its accents and signs again, and save the file as UTF-8.';
    return report(house, { file, line, problem: 'This line is not UTF-8, though other text in the file is.', repair });
  }
  if (named) return iconv.decode(bytes, named);
  const repair = 'Save it as UTF-8, or name its encoding in site.yaml, as in "encoding: windows-1252".';
  return report(house, { file, line, problem: 'It is not UTF-8 text.', repair });
}

/** A file's text with its comments, with `\n` for every line break, plain spaces, and no invisible characters. */
export function readWholeText(house: House, file: string): string | undefined {
  house.lines.delete(file);
  const bytes = readBytes(house, file);
  const text = bytes && decode(house, file, bytes);
  if (text === undefined) return undefined;
  if (text.includes('\0')) {
    return report(house, { file, problem: 'It is not plain text.', repair: 'Save it as UTF-8.' });
  }
  house.texts.set(file, text);
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .normalize();
}

/** A file's text without its comments. A fault at a line of this text is then reported at the file's own line. */
export function readText(house: House, file: string): string | undefined {
  const whole = readWholeText(house, file);
  if (whole === undefined) return undefined;
  const { text, lines, unclosed } = withoutComments(whole);
  if (unclosed) {
    const { opener, line } = unclosed;
    const repair = `End it with "${opener === '%%' ? opener : '-->'}", or remove the "${opener}".`;
    return report(house, { file, line, problem: `The comment that "${opener}" starts has no end.`, repair });
  }
  house.lines.set(file, lines);
  return text;
}
