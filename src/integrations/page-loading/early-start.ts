import { hasCharacter } from '../../ui/loading-state.ts';

/** The name of the meta tag in which the build lists every script that a page's calculators import. */
export const SCRIPTS_TAG = 'calculator-scripts';

/** Requests all the calculators' scripts together, once. Found through their imports, they take three round trips. */
export function preloadCalculators(): void {
  const tag = document.querySelector<HTMLMetaElement>(`meta[name=${SCRIPTS_TAG}]`);
  tag?.remove();
  const fill = hasCharacter() ? tag?.dataset.fill : '';
  for (const href of `${tag?.content ?? ''} ${fill ?? ''}`.match(/\S+/g) ?? []) {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}
