import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { newSourcesFor, withNewSource, withoutRestOwed, withSourceOpen } from '../../../rules/character/aftermath.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { timeText } from '../../saved-characters/rest/wording.ts';
import type { EditProps } from '../parts/controls.tsx';

/** What rolls have left behind: rest that is owed, and a source that is shut down or lost. Each can be ended here. */
export function Owed({ sheet: { character }, edit }: EditProps): JSX.Element {
  const { restOwed = [], source } = character.play;
  return (
    <ul class="owed">
      {restOwed.map((owed) => (
        <li key={owed.cause + owed.unit}>
          <span>
            Owes <b>{timeText(owed.amount, owed.unit)}</b> of rest for {owed.cause}.
          </span>
          <Button
            label="End it"
            class="quiet"
            data-once
            aria-label={`End it: the rest for ${owed.cause}`}
            onClick={() => edit((latest) => withoutRestOwed(latest, owed), `Ended the rest for ${owed.cause}`)}
          />
        </li>
      ))}
      {source?.shutHours && !source.isDestroyed ? (
        <li>
          <span>
            The source is shut down for <b>{timeText(source.shutHours, 'hours')}</b>.
          </span>
          <Button
            label="End it"
            class="quiet"
            data-once
            aria-label="End it: the shutdown"
            onClick={() => edit(withSourceOpen, 'Ended the source’s shutdown')}
          />
        </li>
      ) : null}
      {source?.isDestroyed && (
        <li>
          <span>
            The source is destroyed. Take <a href={url('/guide/rules/magic/#multiple-power-sources')}>a new one</a>:
          </span>
          {newSourcesFor(character).map((kind) => (
            <Button
              key={kind}
              label={`New ${kind}`}
              data-once
              onClick={() => edit((latest) => withNewSource(latest, kind), `Took a new ${kind} as source of power`)}
            />
          ))}
        </li>
      )}
    </ul>
  );
}
