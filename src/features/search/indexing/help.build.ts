import { helpPages } from '../../../content/help.build.ts';
import { PRIORITY, type SearchDocument } from './document.build.ts';

/**
 * Names come before all other hits, so a help page's name starts with "Help", where it takes no rule's place. Its text
 * is left to the full-text index, because here it would change the weights of the rules' words.
 */
export function helpDocuments(): SearchDocument[] {
  return helpPages.map(({ title, path, readers, lead }) => ({
    name: `Help: ${title}`,
    code: '',
    aliases: [],
    path,
    label: readers,
    kind: 'Help',
    priority: PRIORITY.help,
    detail: ['', lead],
    passages: {},
  }));
}
