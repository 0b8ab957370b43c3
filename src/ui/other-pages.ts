const pages = new Map<string, Promise<Document>>();

/** Only the main part is parsed: another page's inline styles would break this page's security policy. */
async function fetchMain(path: string): Promise<Document> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} gave the status ${response.status}.`, { cause: response.status });
  const html = await response.text();
  const main = html.slice(html.indexOf('<main'), html.lastIndexOf('</main>'));
  return new DOMParser().parseFromString(main, 'text/html');
}

/** Fetching the page itself also warms the cache for the tap that may follow. */
export function pageAt(path: string): Promise<Document> {
  const page = pages.get(path) ?? fetchMain(path);
  pages.set(path, page);
  page.catch(() => pages.delete(path));
  return page;
}
