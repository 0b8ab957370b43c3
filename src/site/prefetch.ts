/** The id of a link to the page that the reader seems about to open. */
export const NEXT_LINK = 'next-page';

/** Speculation rules that fetch that link's page. They never vary, so the security policy can hold their hash. */
export const PREFETCH: string = JSON.stringify({
  prefetch: [{ where: { selector_matches: `#${NEXT_LINK}` }, eagerness: 'immediate' }],
});
