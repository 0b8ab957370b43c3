const collator = new Intl.Collator('en', { numeric: true });

function numberIn(text: string): number {
  return Number(/^[+−-]?\d+(?:\.\d+)?/.exec(text)?.[0].replace('−', '-') ?? Number.NaN);
}

/** Orders cells: numbers by value, then words, then blanks. The direction reverses only the order within each. */
export function compareCells(a: string, b: string, direction: 1 | -1 = 1): number {
  const isBlank = (text: string): number => Number(text === '' || text === '–');
  const [first, second] = [numberIn(a), numberIn(b)];
  const byKind = Number(Number.isNaN(first)) - Number(Number.isNaN(second));
  return isBlank(a) - isBlank(b) || byKind || direction * (first - second || collator.compare(a, b));
}
