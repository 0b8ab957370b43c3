/** The builder's query names a view and holds no inputs, so a link without it leads to the list of characters. */
const PAGE_OF_VIEWS = '.builder';

/**
 * A page's inputs are its query, which a link to the page itself would drop, as a search hit for one price would empty
 * the basket. Such a link only moves to its place on the page. One with a query of its own is followed as it is.
 */
export function keepInputsOnSamePage(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  if (link?.origin !== location.origin || link.pathname !== location.pathname || link.search || !location.search)
    return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (document.querySelector(PAGE_OF_VIEWS)) return;
  event.preventDefault();
  location.assign(link.hash || '#top');
}
