/** Marks the link that the reader seems about to follow. */
export const NEXT_LINK = 'data-next';

/** Speculation rules that fetch the marked link's page. They never vary, so the security policy can hold their hash. */
export const PREFETCH: string = JSON.stringify({
  prefetch: [{ where: { selector_matches: `[${NEXT_LINK}]` }, eagerness: 'immediate' }],
});
