export function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Cuts text to a limit, at a space if it has one, and marks the cut. `sizeOf` says what the limit counts. */
export function shorten(
  text: string,
  limit: number,
  sizeOf: (text: string) => number = ({ length }) => length,
): string {
  if (sizeOf(text) <= limit) return text;
  let kept = '';
  for (const character of text) {
    if (sizeOf(`${kept}${character}…`) > limit) break;
    kept += character;
  }
  const wholeWords = /\s/.test(text.charAt(kept.length)) ? kept : kept.replace(/\s\S*$/, '');
  return `${wholeWords.trimEnd()}…`;
}
