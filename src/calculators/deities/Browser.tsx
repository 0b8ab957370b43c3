import type { JSX } from 'preact';
import type { Query } from '../../lib/query/fields.ts';
import { formatQuery, queryOf } from '../../lib/query/reader.ts';
import { url } from '../../lib/url.ts';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { Warnings } from '../../ui/kit/Steps.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { browseDeities, type Pantheon } from './model.ts';

const FIRST_FEW = 4;

/** Shows the first few deities that fit, and hands its filters to the full list. */
export function Browser({ pantheon, preset }: { pantheon: Pantheon; preset: Query }): JSX.Element {
  const read = useQuery({ calculator: 'deities' }, preset);
  const browsing = browseDeities(read, pantheon);
  const { found, warnings } = browsing;
  return (
    <form class="calculator" method="dialog" aria-label="Deity browser" autocomplete="off" data-pagefind-ignore>
      {read.note?.()}
      <Answer note={found.length === 0 && 'None fits all of these. Loosen a filter.'}>
        <Phrase of={browsing} text={found.length === 1 ? '{count} deity' : '{count} deities'} />
      </Answer>
      <Inputs of={read} keys={['race']} more={[['q', 'focus', 'grants']]} label="More filters" />
      <Warnings of={warnings} />
      {found.slice(0, FIRST_FEW).map(({ id, name, summary }) => (
        <p key={id} class="aside deity">
          <a href={url(`/guide/deities/${id}/`)}>
            <b>{name}</b>
          </a>{' '}
          {summary}
        </p>
      ))}
      <p class="actions">
        <a class="button primary" href={url(`/guide/deities/${formatQuery(queryOf(read))}`)}>
          {found.length > FIRST_FEW ? `See and compare all ${found.length}` : 'Open the full deity browser'}
        </a>
      </p>
    </form>
  );
}
