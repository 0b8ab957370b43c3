import { LOCAL, writeIfPossible } from '../../lib/storage/best-effort.ts';

/** Switches theme. Choosing the one that the system has goes back to following the system. */
export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  dataset.theme = dataset.theme === opposite ? '' : opposite;
  writeIfPossible(LOCAL, 'theme', dataset.theme);
}
