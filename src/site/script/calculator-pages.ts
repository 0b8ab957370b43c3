// What only pages with a calculator need. It runs inline, in the `client:engaged` directive.

/** Inputs behind a fold shape the answer, so they print. Styles alone can open a fold only from Safari 18.4. */
export function openInputsForPrint(): void {
  addEventListener('beforeprint', () => {
    for (const fold of document.querySelectorAll<HTMLDetailsElement>(
      'details:is(.calculator > *, .more):not([open])',
    )) {
      fold.open = true;
      addEventListener('afterprint', () => fold.removeAttribute('open'), { once: true });
    }
  });
}

/** A link that fills in an entry's calculator unfolds it and opens at the answer, which on a phone is far down. */
export function showLinkedCalculator(): void {
  const keys = location.search.replace(/%(25)*../g, ' ').match(/[\w-]+/g) ?? [];
  const fields = keys.flatMap((key) => document.querySelector(`.field [name="${key}" i]`) ?? []);
  for (const field of fields) field.closest('.fold')?.setAttribute('open', '');
  const jump = document.querySelector<HTMLAnchorElement>('a.jump');
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A wide screen has the calculator beside the rule, and hides the link to it.
  if (!fields[0] || !jump?.offsetHeight || location.hash || arrival?.type !== 'navigate') return;
  (document.querySelector('.entry-tools > .fold[open]') ?? document.querySelector(jump.hash))?.scrollIntoView();
}
