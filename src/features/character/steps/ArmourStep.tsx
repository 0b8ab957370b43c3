import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmourEditor } from '../../../calculators/armour/ArmourEditor.tsx';
import { BalanceTable } from '../../../calculators/armour/BalanceTable.tsx';
import { readArmourRequest } from '../../../calculators/armour/request.ts';
import { Suggestion } from '../../../calculators/armour/Suggestion.tsx';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { signed } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import type { Outfit } from '../../../rules/armour/outfit.ts';
import { avoidsMetal } from '../../../rules/character/armour.ts';
import { withOutfit } from '../../../rules/character/changes.ts';
import { isArmour, shieldItem } from '../../../rules/character/holdings.ts';
import { hasBeenPlayed } from '../../../rules/character/play.ts';
import { totalPaid } from '../../../rules/character/receipts.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { useQuery } from '../../../ui/kit/use-query.ts';
import type { EditProps } from '../parts/controls.tsx';
import { Working } from '../parts/details.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { StowedArmour, useUnpaidOption } from './GearStep.tsx';

export function ArmourStep(outfitProps: EditProps): JSX.Element {
  const { book, character, armour, funds, skills } = outfitProps.sheet;
  const { armourTables } = book;
  const { wearer, value: assessment } = armour;
  // A character who is still being made tries armour on. One in play keeps what is taken off.
  const [returns, setReturns] = useState(!hasBeenPlayed(character));
  const [edit, unpaidBox, isUnpaid] = useUnpaidOption(outfitProps.edit, returns ? 'returned' : undefined);
  // The suggestion keeps the shield, and counts it at today's price.
  const worn = funds.receipts.filter(({ item, stowed }) => isArmour(item) && !stowed);
  const replaced = worn.filter(({ item }) => item !== shieldItem(character.outfit.shield));
  const credit = (returns ? totalPaid(replaced) : 0) + (assessment.shield?.cp ?? 0);
  const budget = funds.left === undefined ? undefined : Math.max(0, Math.floor(funds.left + credit));
  const preset = queryFrom({ budget, fear: 'all', 'no-metal': avoidsMetal(skills) });
  const read = useQuery({ calculator: 'character' }, preset);
  const request = readArmourRequest(read, armourTables, { wearer, shield: character.outfit.shield, kind: 'edge' });
  const onChange = (outfit: Outfit): void => edit((latest) => withOutfit(latest, outfit));
  const wearing = { armourTables, value: character.outfit, onChange, hasHistory: true };
  const isValid = [...read.fields.values()].every(({ message }) => !message);
  return (
    <>
      <h4>The best for your money</h4>
      {request && isValid ? (
        <Suggestion {...wearing} request={request} wearer={wearer} />
      ) : (
        <p class="aside">
          {isValid
            ? 'Roll your money under Gear to see it.'
            : 'Correct the marked box under “Change the suggestion” to see it.'}
        </p>
      )}
      <details>
        <summary>Change the suggestion</summary>
        <Fields of={read} keys={['budget', 'load', 'fear', 'layers', 'no-metal']} />
        <p class="aside">
          The measure of “best” is ours: the{' '}
          <a href={url(`/tools/armour/?budget=${request?.budget ?? 0}`)}>armour calculator</a> explains it.
        </p>
      </details>
      <p class="worn" role="status">
        Wearing <b>{assessment.total.encumbrance}</b> of {assessment.maximum} Enc
        {assessment.total.modifier !== 0 && `, balance ${signed(assessment.total.modifier)}`}
        {assessment.cost > 0 && `, ${assessment.cost} cp`}
      </p>
      {!isUnpaid && (
        <Checkbox
          name="returns"
          label="Return what I take off, for what I paid"
          value={returns}
          onChange={setReturns}
        />
      )}
      <ArmourEditor {...wearing} skin={wearer.skin} />
      {unpaidBox}
      <BalanceTable assessment={assessment} />
      <StowedArmour {...outfitProps} />
      <Working of={armour.steps} />
    </>
  );
}
