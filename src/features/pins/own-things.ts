import { showsHandbook } from '#settings';
import { idsIn, ifPossible, LOCAL, readItem, readJson, SESSION } from '../../lib/storage/index.ts';
import { url } from '../../lib/url.ts';
import { readStored } from './store.ts';

/** A link to one of the reader's own things. */
export interface OwnLink {
  href: string;
  title: string;
  detail: string;
}

export type OwnThings = Record<'pins' | 'characters' | 'casters' | 'recent', OwnLink[]>;

const MOST_RECENT = 6;

/** With storage blocked or a value unreadable, there is nothing to list. The pins page and the builder say why. */
const orNone = (list: () => OwnLink[]): OwnLink[] => ifPossible(list) ?? [];

function pins(): OwnLink[] {
  return readStored().pins.map(({ path, title, detail }) => ({ href: url(path), title, detail }));
}

/** Newest first. Only the name is read, so the rules are not needed. */
function saved(kind: 'character' | 'caster', pathOf: (id: string) => string, detail: string): OwnLink[] {
  return idsIn(LOCAL, `${kind}:`)
    .sort()
    .reverse()
    .flatMap((id) =>
      orNone(() => {
        const { name } = Object(readJson(LOCAL, `${kind}:${id}`))[kind];
        return [{ href: url(pathOf(encodeURIComponent(id))), title: name.trim() || 'Unnamed', detail }];
      }),
    );
}

/** A site without the handbook has no sheet, and hands its characters over on the page of backups. */
function characters(): OwnLink[] {
  return showsHandbook
    ? saved('character', (id) => `/tools/character/?character=${id}`, 'Character sheet')
    : saved('character', (id) => `/backup/#${id}`, 'Handbook character, in Backups');
}

const casters = (): OwnLink[] => saved('caster', (id) => `/supplement/casters/?caster=${id}`, 'Supplement caster');

/** triggers.ts stores each visit under its address, as the time and the page's title: "1798761600000,Fire · its book". */
function recent(): OwnLink[] {
  const visits = idsIn(SESSION, 'recent').flatMap((href) => {
    const text = readItem(SESSION, `recent${href}`) ?? '';
    const [, time, title = '', detail = ''] = /^(\d+),(.+?) · ([^·]*[^· ])/.exec(text) ?? [];
    const isListed = time && href.startsWith(url('/')) && href !== location.pathname;
    return isListed ? { href, title, detail, time: Number(time) } : [];
  });
  return visits.sort((a, b) => b.time - a.time).slice(0, MOST_RECENT);
}

export function ownThings(): OwnThings {
  return { pins: orNone(pins), characters: orNone(characters), casters: orNone(casters), recent: orNone(recent) };
}
