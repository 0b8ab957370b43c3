import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { faultsOf } from '../../../lib/query/reader.ts';
import { without } from '../../../lib/query/store.ts';
import { url } from '../../../lib/url.ts';
import type { Coin } from '../../../rules/money.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Copy } from '../../../ui/kit/CopyButton.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { describeAward } from '../../saved-characters/awards/award.ts';
import { awardFragment } from '../../saved-characters/awards/award-link.ts';
import { newId } from '../../saved-characters/storage/characters.ts';
import { Form, useInputs } from '../parts.tsx';
import { readAwardForm } from './award-form.ts';

/** Makes an award's link and copies it. It saves nothing. */
export function AwardForm({ coins }: { coins: readonly Coin[] }): JSX.Element {
  const read = useInputs();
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
    <Form label="Make an award">
      <Fields of={read} />
      {isReady && (
        <p class="actions">
          <Copy label="Copy the award’s link" class="primary" state={id} text={link} />
          <Button label="New award" class="quiet" onClick={() => read.change(without([...read.fields.keys()]))} />
        </p>
      )}
      <p class="aside" role="status">
        {isReady ? `Each character who accepts the link gets ${listed(gifts)}, once.` : waiting}
      </p>
    </Form>
  );
}
