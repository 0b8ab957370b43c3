import { copyText } from '../../lib/clipboard.ts';

/** Does what one of an entry's buttons says: `link`, `rule` or `sheet`. None of them sends a calculator's numbers. */
async function share(button: HTMLButtonElement): Promise<void> {
  const url = location.origin + location.pathname;
  // The promise rejects when the reader closes the share sheet, which is not an error.
  if (button.value === 'sheet') return navigator.share({ title: document.title, url }).catch(() => {});
  const loading = import('./copy.ts');
  const text = button.value === 'link' ? url : loading.then(({ messageFor }) => messageFor(url));
  const copied = await copyText(text);
  (await loading.catch(() => button.replaceChildren(copied ? 'Copied' : 'No connection')))?.reportCopy(
    await text,
    copied,
  );
}

export function listenForShares(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>('.share button')) {
    button.onclick = () => share(button);
    if ('share' in navigator) button.hidden = false;
  }
}
