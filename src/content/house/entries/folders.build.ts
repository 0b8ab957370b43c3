import type { BookId } from '../../../schema/index.ts';
import { HOUSE_KINDS } from '../../catalog/kinds/house-only.build.ts';
import * as kinds from './kinds.build.ts';
import { weapon } from './weapon.build.ts';

/** A folder of a house that holds one Markdown file for each entry. */
export interface Folder {
  name: string;
  /** The tables that hold its entries. One that has none adds to the books and replaces nothing. */
  tables: string[];
  /** How a header is read, for each book that the folder can add to. The first is the default. */
  readers: Partial<Record<BookId, kinds.ReadRows>>;
  /** Its entries can say their purposes and targets, for the lists' filters. */
  hasPowers?: true;
  /** Its entries are rows of one page. */
  onePage?: true | undefined;
  /**
   * Houses kept their own notes under this name before it was read. A file there is an entry only if its header has
   * each of these fields, under one of the keys that are listed for it.
   */
  signature?: string[][] | undefined;
}

export const FOLDERS: Folder[] = [
  { name: 'skills', tables: ['skills'], readers: { guide: kinds.skill } },
  {
    name: 'spells',
    tables: ['spells'],
    readers: { guide: kinds.spell, supplement: kinds.supplementSpell },
    hasPowers: true,
  },
  { name: 'invocations', tables: ['invocations'], readers: { guide: kinds.invocation }, hasPowers: true },
  { name: 'talents', tables: ['talents'], readers: { guide: kinds.talent }, hasPowers: true },
  { name: 'deities', tables: ['deities'], readers: { guide: kinds.deity } },
  {
    name: 'livelihoods',
    tables: ['livelihoods'],
    readers: { guide: kinds.livelihood },
    signature: [['group'], ['attributes', 'key-attributes']],
  },
  { name: 'weapons', tables: ['melee', 'missile'], readers: { guide: weapon } },
  { name: 'equipment', tables: ['prices'], readers: { guide: kinds.equipment }, onePage: true },
  { name: 'rules', tables: [], readers: { guide: () => ({}), supplement: () => ({}) } },
  ...HOUSE_KINDS.map(({ id, book, read, onePage, signature }) => ({
    name: id,
    tables: [id],
    readers: { [book]: read },
    onePage,
    signature,
  })),
];

export function folderNamed(name: string): Folder {
  const folder = FOLDERS.find((each) => each.name === name);
  if (!folder) throw new Error(`A house has no folder "${name}".`);
  return folder;
}
