// Decides which of a house's pictures are published.
import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { unescape as decoded } from 'node:querystring';
import { slugOf } from '../../../lib/slug.ts';
import { FOLDERS } from '../entries/folders.build.ts';
import { filesIn, type House, pathsIn } from '../files.build.ts';
import { isPicture, type PublicFile, publishedAs } from '../public.build.ts';
import type { Target } from './targets.build.ts';

/** The address tells nothing of the picture's folders, whose names may be secret. */
function addressOf(file: string): string {
  const { name, ext } = posix.parse(file);
  return `/pictures/${slugOf(name).slice(0, 60)}-${hash('sha256', file.normalize()).slice(0, 8)}${ext.toLowerCase()}`;
}

/** The pictures that lie among a house's notes and entries, in `attachments/`, or at its top. */
export function loosePictures(house: House): Target[] {
  const folders = ['pages', 'attachments', ...FOLDERS.map(({ id }) => id)];
  const files = [...folders.flatMap((folder) => filesIn(house, folder)), ...pathsIn(house, '.')];
  return files.filter(isPicture).map((file) => ({ names: [file], path: addressOf(file), picture: file }));
}

const comparable = (text: string): string => decoded(text).normalize().toLowerCase();

/**
 * The files to publish: the loose pictures whose addresses are in `used`, and all of `public/` but the pictures that
 * only drafts use. Any mention of a picture's name in a draft counts as a use, even in its header or a comment.
 */
export function filesToPublish(house: House, inPublic: PublicFile[], loose: Target[], used: Set<string>): PublicFile[] {
  const drafts = comparable([...house.drafts].map((file) => house.texts.get(file)).join('\n'));
  const handouts = comparable(inPublic.map(({ uncommented }) => uncommented ?? '').join('\n'));
  function isDraftsOnly({ file, target }: PublicFile): boolean {
    const name = comparable(posix.basename(target));
    const isInDraft = drafts.split(name).some((before, at, all) => at < all.length - 1 && !/[\p{L}\d]$/u.test(before));
    return isPicture(file) && isInDraft && !used.has(`/${target}`) && !handouts.includes(name);
  }
  for (const { file } of inPublic.filter(isDraftsOnly)) house.drafts.add(file);
  const pictures = loose.flatMap(({ picture, path = '' }) => {
    if (!picture || !used.has(path)) return [];
    house.found.add(picture);
    return publishedAs(house, picture, path.slice(1));
  });
  return [...inPublic.filter(({ file }) => !house.drafts.has(file)), ...pictures];
}
