import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised, signed } from '../../lib/text.ts';
import { assessOutfit, type Wearer } from '../../rules/armour/assess.ts';
import { coversOf, groupByMaterials, hasClosedHelmet, slotNames } from '../../rules/armour/cover.ts';
import type { Outfit } from '../../rules/armour/outfit.ts';
import { shareStopped } from '../../rules/armour/suggest/measure.ts';
import type { ArmourRequest } from '../../rules/armour/suggest/suggest.ts';
import { type ArmourTables, CLOSED_HELMETS } from '../../rules/armour/tables.ts';
import { formatChance } from '../../rules/dice/odds.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Phrase } from '../../ui/kit/Results.tsx';
import { type OutfitProps, ReplaceOutfitButton } from './ReplaceOutfitButton.tsx';

interface SearchResult {
  request: ArmourRequest;
  outfit: Outfit | null | 'failed';
}

/** Searches in a worker. The last answer stays, marked `busy`, until the next is ready. */
function useSuggestion(
  armourTables: ArmourTables,
  request: ArmourRequest,
): { found: SearchResult | undefined; busy: boolean; retry: () => void } {
  const [found, setFound] = useState<SearchResult>();
  const [attempt, setAttempt] = useState(0);
  const idle = useRef<Worker | null>(null);
  const asked = JSON.stringify(request);

  useLayoutEffect(() => {
    const worker = idle.current ?? new Worker(new URL('./suggest.worker.ts', import.meta.url), { type: 'module' });
    idle.current = null;
    worker.onmessage = ({ data }: MessageEvent<Outfit | null>): void => {
      idle.current = worker;
      setFound({ request, outfit: data });
    };
    worker.onerror = (): void => setFound({ request, outfit: 'failed' });
    worker.postMessage({ armourTables, request });
    // A search that nobody wants any more is stopped, so that the next need not wait for it.
    return () => {
      if (idle.current !== worker) worker.terminate();
    };
  }, [armourTables, asked, attempt]);
  useEffect(() => () => idle.current?.terminate(), []);

  function retry(): void {
    setFound(undefined);
    setAttempt((last) => last + 1);
  }
  const failed = found?.outfit === 'failed';
  useLayoutEffect(() => {
    if (failed) addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [failed]);

  return { found, busy: JSON.stringify(found?.request) !== asked, retry };
}

interface Props extends OutfitProps {
  request: ArmourRequest;
  wearer: Wearer;
}

function Suggested({ outfit, request, wearer, ...outfitProps }: Props & { outfit: Outfit }): JSX.Element {
  const { armourTables, value } = outfitProps;
  const { covers, cost, total } = assessOutfit(armourTables, outfit, wearer).value;
  const outputs = {
    'suggested-stops': formatChance(shareStopped(armourTables, covers, request.threat)),
    'suggested-cost': String(cost),
    'suggested-encumbrance': String(total.encumbrance),
  };
  const now = shareStopped(armourTables, coversOf(armourTables, value, request.skin), request.threat);
  const bare = covers.filter(({ wornLayers }) => wornLayers.length === 0);
  return (
    <>
      <p role="status">
        <Phrase
          of={{ outputs }}
          text="Stops {suggested-stops} of the damage, for {suggested-cost} cp and {suggested-encumbrance} Enc"
        />
        {outfit.shield && ' with the shield'}
        {total.modifier ? `, at body balance ${signed(total.modifier)}.` : '.'}
        {now > 0 && ` What is on now stops ${formatChance(now)}.`}
        {hasClosedHelmet(covers) && (
          <b> The suggested helm takes {-CLOSED_HELMETS.modifier} from Observation, and from Perception for hearing.</b>
        )}
      </p>
      <ReplaceOutfitButton {...outfitProps} next={outfit} label="Wear this" />
      <ul>
        {groupByMaterials(covers).map(([layers, alike]) => (
          <li key={layers}>
            <b>{capitalised(layers)}:</b>{' '}
            {slotNames(alike).replace('head', `head (${armourTables.helmets[outfit.helmet].name.toLowerCase()})`)}
          </li>
        ))}
        {bare.length > 0 && (
          <li>
            <b>Bare:</b> {bare.length < covers.length ? slotNames(bare) : 'everywhere'}
          </li>
        )}
      </ul>
    </>
  );
}

/** The best legal armour for a request, with a button that puts it on. Its worker loads when this first shows. */
export function Suggestion(props: Props): JSX.Element {
  const { found, busy, retry } = useSuggestion(props.armourTables, props.request);
  return (
    <div class="suggestion" aria-busy={busy}>
      {busy && (
        <p class="searching" role="status">
          Searching…
        </p>
      )}
      {found?.outfit === null && <p role="status">The shield alone is past the budget or the load limit.</p>}
      {found?.outfit === 'failed' && (
        <p role="alert">
          The search could not load. Check the connection, or reload the page, which keeps your armour.{' '}
          <Button label="Try again" onClick={retry} />
        </p>
      )}
      {found?.outfit && found.outfit !== 'failed' && (
        <Suggested {...props} request={found.request} outfit={found.outfit} />
      )}
    </div>
  );
}
