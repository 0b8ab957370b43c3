import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { faultsOf } from '../../../lib/query/reader.ts';
import { url } from '../../../lib/url.ts';
import { COPPER, type Coin } from '../../../rules/money.ts';
import { listed } from '../../../rules/working.ts';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Field, Fields } from '../../../ui/kit/Fields.tsx';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { describeAward } from '../../saved-characters/awards/award.ts';
import { awardFragment } from '../../saved-characters/awards/award-link.ts';
import { newId } from '../../saved-characters/storage/characters.ts';
import { readAwardForm } from './award-form.ts';

interface Props {
  /** The rulebook's `shop.coins`. Without them, the form takes copper pieces only. */
  coins?: readonly Coin[];
}

const TEXT_KEYS = ['award-items', 'award-note'];

function OneAward({ coins = [COPPER], onClear }: Props & { onClear: () => void }): JSX.Element {
  const read = useOwnInputs(() => ({}), {});
  const contents = readAwardForm(read, coins);
  // Copying twice must give the same award, or a player could accept both copies. Any edit makes another award.
  const id = useMemo(newId, [JSON.stringify(contents)]);
  const gifts = describeAward(contents, coins);
  const isSound = faultsOf(read).length === 0;
  const link = async (): Promise<string> =>
    location.origin + url('/tools/character/') + (await awardFragment({ id, ...contents }));
  const waiting = isSound ? 'Enter skill points, coins or items.' : 'Correct the marked field to get the link.';
  const isReady = isSound && gifts.length > 0;
  return (
    <form class="calculator" aria-label="Make an award" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      <Fields of={read} keys={[...read.fields.keys()].filter((key) => !TEXT_KEYS.includes(key))} />
      <div class="fields">
        {TEXT_KEYS.map((key) => (
          <Field key={key} of={read.fields.get(key)} wide />
        ))}
      </div>
      {isReady && (
        <div class="turn-actions">
          <Copy label="Copy the award’s link" class="copy" state={id} text={link} />
          <button type="button" onClick={onClear}>
            New award
          </button>
        </div>
      )}
      <p class="aside" role="status">
        {isReady ? `Each character who accepts the link gets ${listed(gifts)}, once.` : waiting}
      </p>
    </form>
  );
}

/** Makes an award's link and copies it. It saves nothing, and needs only the calculator kit's styles. */
export function AwardForm(props: Props): JSX.Element {
  const [count, setCount] = useState(0);
  return <OneAward key={count} {...props} onClear={() => setCount(count + 1)} />;
}
