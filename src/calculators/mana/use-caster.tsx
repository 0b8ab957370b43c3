import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import { readQuery } from '../../lib/query/reader.ts';
import { SHARED } from '../../lib/query/shared.ts';
import { currentQuery, type PageReader, type Subject, setQuery, subscribe, without } from '../../lib/query/store.ts';
import { followOtherTabs } from '../../lib/storage/index.ts';
import { useQuery } from '../../ui/kit/use-query.ts';
import { casterName, casterUrl, type SavedCaster, savedCaster } from './saved-caster.ts';

export interface CasterQuery {
  read: PageReader;
  /** The caster that the link's `caster` names, or else the active one. */
  caster: SavedCaster | undefined;
  /** The link holds its sender's numbers, so the caster fills in none. */
  isShared: boolean;
}

/** `useQuery` for the supplement's calculators, which a caster fills in and a handbook character never does. */
export function useCasterQuery(
  subject: Subject,
  valuesOf: (caster: SavedCaster) => Query,
  preset?: Query,
): CasterQuery {
  // The first render must match the server's, which has no storage.
  const [{ caster, isShared }, setFound] = useState<Omit<CasterQuery, 'read'>>({ caster: undefined, isShared: false });
  useLayoutEffect(() => {
    function follow(): void {
      const link = readQuery(currentQuery());
      setFound({ caster: savedCaster(link.peek('caster') || undefined), isShared: Object.keys(SHARED).some(link.has) });
    }
    follow();
    followOtherTabs(follow);
    return subscribe(follow);
  }, []);
  const own = isShared ? undefined : caster;
  const read = useQuery(subject, preset, own ? valuesOf(own) : {});
  return { read: { ...read, note: undefined, filledFor: own && casterName(own) }, caster, isShared };
}

interface NoteProps {
  caster: SavedCaster;
  /** What the caster fills in, in a few words. It is undefined while other numbers stand in their place. */
  filled: string | undefined;
  /** The keys that the caster fills in. */
  keys: string[];
}

/** The line at the head of a calculator that says whose numbers it shows. */
export function CasterNote({ caster, filled, keys }: NoteProps): JSX.Element {
  const link = <a href={casterUrl(caster.id)}>{casterName(caster)}</a>;
  if (filled)
    return (
      <p class="character-note">
        <em>
          <span class="visually-hidden">Filled in for </span>
          {link}: {filled}
        </em>
      </p>
    );
  return (
    <p class="character-note">
      <span>These are not {link}’s numbers.</span>
      <button type="button" onClick={() => setQuery(without([...keys, ...Object.keys(SHARED)]))}>
        Use theirs
      </button>
    </p>
  );
}
