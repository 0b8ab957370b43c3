const BROKEN = /(?<![a-z])([a-z]+)[\r\n]+([a-z]+)/g;
/** Of the breaks between two letters. Wrapping at spaces gives almost none. */
const TELLING_SHARE = 0.1;
/** Between the two UTF-8 bytes of an Ä. The handbook's ruled lines are runs of it, too long for a line. */
const INSIDE_A_RULE = /(?<=\xc3)[\r\n]+(?=\x84)/g;

/** Whether line breaks fall inside words: the halves at many of them are no words, and together are one. */
export function cutsWords(text: string): boolean {
  const lower = text.toLowerCase();
  const breaks = [...lower.matchAll(BROKEN)];
  if (breaks.length === 0) return false;
  const words = new Set(lower.match(/(?<![a-z\r\n])[a-z]+(?![a-z\r\n])/g));
  const cuts = breaks.filter(
    ([, head = '', tail = '']) => words.has(head + tail) && !(words.has(head) && words.has(tail)),
  );
  return cuts.length > breaks.length * TELLING_SHARE;
}

/** Undoes wrapping at a fixed column. Equal lines alone do not show it: justified and padded text has them too. */
export function rejoin(text: string): string {
  const lines = text.match(/[^\r\n]+/g) ?? [];
  const isEven = lines.slice(0, -1).every(({ length }) => length === lines[0]?.length);
  return isEven && cutsWords(text) ? lines.join('') : text;
}

/** The same for a column counted in bytes, as `fold` counts it, which can cut a character in two. */
export function rejoinBytes(bytes: Buffer): Buffer {
  return Buffer.from(rejoin(bytes.toString('latin1')).replace(INSIDE_A_RULE, ''), 'latin1');
}
