import { helpPages } from '../../../content/help.build.ts';
import { PRIORITY, type SearchDocument } from './document.build.ts';

/** Names come before all other hits, so a help page's name starts with "Help", where it takes no rule's place. */
export function helpDocuments(): SearchDocument[] {
  return helpPages.map(({ title, path, readers, lead, headings }) => ({
    name: `Help: ${title}`,
    code: '',
    aliases: [],
    path,
    label: readers,
    kind: 'Help',
    priority: PRIORITY.help,
    detail: ['', lead],
    passages: { phrase: [title], lead: headings, text: [lead] },
  }));
}
