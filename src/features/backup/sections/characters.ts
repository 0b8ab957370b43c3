import * as z from 'zod/mini';
import { nameOf } from '../../../calculators/character/model.ts';
import { changesBetween } from '../../saved-characters/storage/describe.ts';
import { CHARACTER_FORMAT } from '../../saved-characters/storage/file.ts';
import { type Format, type Named, type Read, readFile, writeFile } from '../../saved-characters/storage/format.ts';
import { type Restored, restoreSaved } from './saved.ts';
import type { Context, RestoreSection } from './section.ts';

/** A character that has not been checked against the handbook's tables, and so stays in the version that it came in. */
interface Unchecked extends Named {
  version: number;
  contents: object;
}

const names = z.object({ name: z.string(), identity: z.nullish(z.string()) });

const format: Format<Unchecked> = {
  ...CHARACTER_FORMAT,
  write: ({ version, contents, identity }) => writeFile({ ...CHARACTER_FORMAT, version }, { ...contents, identity }),
  limitPassed: undefined,
};

function parseUnchecked(text: string): Unchecked {
  const { name, identity } = readFile(format, text, names);
  const { version, character } = JSON.parse(text);
  return { name, identity: identity ?? null, version, contents: character };
}

const readUnchecked: Read<Unchecked> = Object.assign(parseUnchecked, { format });

/** A site without the handbook still takes its characters in, whole, so that its backups keep them. */
function restoreUnchecked({ store: { storage } }: Context, section: unknown): Restored {
  const kind = {
    store: { storage, read: readUnchecked },
    nameOf: ({ name }: Unchecked): string => name.trim() || 'Unnamed',
    changesBetween: (): string[] => ['Replaces the sheet. Without the handbook, this site cannot say what differs'],
  };
  return restoreSaved(kind, section);
}

export const restoreCharacters: RestoreSection = (context, section) => {
  const { store, book, hasTables } = context;
  const { outcome, ids, active } = hasTables
    ? restoreSaved({ store, nameOf, changesBetween: (here, backup) => changesBetween(book(), here, backup) }, section)
    : restoreUnchecked(context, section);
  Object.assign(context, { ids, active });
  return outcome;
};
