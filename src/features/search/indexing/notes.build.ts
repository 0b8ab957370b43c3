import { notes } from '../../../content/house/notes/read.build.ts';
import { PRIORITY, proseOf, type SearchDocument } from './document.build.ts';

/** A house's pages. They are no rules, so one ranks below a rule or an entry that matches as well. */
export function noteDocuments(): SearchDocument[] {
  return notes.map(({ name, aliases, folders, path, lead, tree }) => ({
    name,
    code: '',
    aliases,
    path,
    label: ['Page', ...folders.slice(-1)].join(': '),
    kind: 'Pages',
    priority: PRIORITY.note,
    detail: ['', lead],
    passages: { lead: [lead], ...proseOf(tree.children) },
  }));
}
