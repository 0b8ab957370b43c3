import type { JSX } from 'preact';
import { withPlay } from '../../../rules/character/changes.ts';
import { rested, resterOf, type Rest as Span } from '../../../rules/character/rest.ts';
import { stateOf } from '../../../rules/character/state.ts';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { RestForm } from '../../saved-characters/rest/RestForm.tsx';
import { restText } from '../../saved-characters/rest/wording.ts';
import type { EditProps } from '../parts/controls.tsx';

export function Rest({ sheet, edit }: EditProps): JSX.Element {
  const read = useOwnInputs(() => ({}), {});
  const rest = (span: Span): void =>
    edit((character, latest) => withPlay(character, rested(resterOf(latest), span).value), `Rested ${restText(span)}`);
  return <RestForm read={read} resters={stateOf(sheet).includes('dead') ? [] : [resterOf(sheet)]} onRest={rest} />;
}
