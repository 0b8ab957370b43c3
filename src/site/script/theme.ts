import { storageKey } from '../../lib/storage/keys.ts';

/** Switches theme. Choosing the one that the system has goes back to following the system. */
export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  dataset.theme = dataset.theme === opposite ? '' : opposite;
  try {
    localStorage.setItem(storageKey('theme'), dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}
