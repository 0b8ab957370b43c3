import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { counted } from '../../src/lib/text.ts';
import { UserError } from '../user-error.ts';
import { importFromWorkspace } from '../workspace.ts';
import { checkBooksUnpublished } from './books-in-git.ts';

export type CheckedHouse = typeof import('../../src/content/house/check.build.ts');

/** Makes this folder the house of all that is loaded from now on, or sets no house. */
export function chooseHouse(folder: string | undefined): void {
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${folder} is not a folder. Give --house a folder, or make one with "guidepost init".`);
  }
  process.env.GUIDEPOST_HOUSE = folder ?? '';
}

/** A site in the house's `public` folder would be copied into the next one. */
export function checkOutsideHouse(out: string, folder: string): void {
  if (relative(folder, out).split(sep)[0]?.toLowerCase() !== 'public') return;
  throw new UserError(`${out} is in the house’s public folder, which is copied into the site. Give --out another.`);
}

export function listFaults(folder: string, faults: string[]): string {
  return [`${folder} has ${counted(faults.length, 'fault')}:`, ...faults].join('\n  ');
}

export function listWarnings(warnings: string[]): string {
  return [`${counted(warnings.length, 'warning')}:`, ...warnings].join('\n  ');
}

export function listUnread(paths: string[]): string {
  return `Left out, as no part of a house has such a name: ${paths.join(', ')}`;
}

/** Names every note, picture and file of `public/` that goes out, so that none is published unnoticed. */
export function listPublic({ house, notes, publicFiles, withheldPaths }: CheckedHouse): string[] {
  const { copied = [], pictures = [] } = Object.groupBy(publicFiles, ({ file }) =>
    /^public\//i.test(file) ? 'copied' : 'pictures',
  );
  const lists = [
    [`Publishing ${counted(copied.length, 'file')} from public/:`, ...copied.map(({ target }) => target)],
    [`Publishing ${counted(notes.length, 'page')}:`, ...notes.map(({ file }) => file)],
    [`Publishing ${counted(pictures.length, 'picture')}:`, ...pictures.map(({ file }) => file)],
    ['Not publishing drafts, or the pictures that only they use:', ...house.drafts],
    ['Not publishing what is hidden or temporary:', ...withheldPaths],
  ];
  return lists.filter((list) => list.length > 1).map((list) => list.join('\n  '));
}

/** Reads the whole house against the workspace's tables, and either refuses it with all its faults or says what it publishes. */
export async function prepareHouse(folder: string): Promise<void> {
  const checked = await importFromWorkspace<CheckedHouse>('src/content/house/check.build.ts');
  const { houseFaults, houseWarnings, notes, publicFiles, unreadPaths } = checked;
  if (houseFaults.length > 0)
    throw new UserError(`The site was not written, because ${listFaults(folder, houseFaults)}`);
  await checkBooksUnpublished([...publicFiles, ...notes].map(({ file }) => join(folder, file)));
  for (const list of listPublic(checked)) console.log(list);
  if (unreadPaths.length > 0) console.log(listUnread(unreadPaths));
  if (houseWarnings.length > 0) console.log(listWarnings(houseWarnings));
}
