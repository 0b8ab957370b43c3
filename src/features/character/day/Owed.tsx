import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { newSourcesFor, withNewSource, withoutRestOwed, withSourceOpen } from '../../../rules/character/aftermath.ts';
import type { Character } from '../../../rules/character/character.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { timeText } from '../../saved-characters/wording.ts';
import type { EditProps } from '../parts/controls.tsx';

/** What rolls have left behind: rest that is owed, and a source that is shut down or lost. Each can be ended here. */
export function Owed({ sheet: { character }, edit }: EditProps): JSX.Element {
  const { restOwed = [], source } = character.play;
  const endButton = (what: string, end: (latest: Character) => Character, name = what): JSX.Element => (
    <Button
      label="End it"
      class="quiet"
      data-once
      aria-label={`End it: ${what}`}
      onClick={() => edit(end, `Ended ${name}`)}
    />
  );
  return (
    <ul class="owed">
      {restOwed.map((owed) => (
        <li key={owed.cause + owed.unit}>
          <span>
            Owes <b>{timeText(owed.amount, owed.unit)}</b> of rest for {owed.cause}.
          </span>
          {endButton(`the rest for ${owed.cause}`, (latest) => withoutRestOwed(latest, owed))}
        </li>
      ))}
      {source?.shutHours && !source.isDestroyed ? (
        <li>
          <span>
            The source is shut down for <b>{timeText(source.shutHours, 'hours')}</b>.
          </span>
          {endButton('the shutdown', withSourceOpen, 'the source’s shutdown')}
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
