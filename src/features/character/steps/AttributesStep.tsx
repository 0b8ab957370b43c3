import type { JSX } from 'preact';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { spendAttributePoints } from '../../../rules/character/auto/choices.ts';
import { livelihoodOf } from '../../../rules/character/sheet.ts';
import { ATTRIBUTE_SCORES } from '../../../rules/skills/saving-throw.ts';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { Results } from '../../../ui/kit/Results.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { AutoButton, type EditProps } from '../parts/controls.tsx';
import { Working } from '../parts/details.tsx';
import { DiceRows } from './DiceRows.tsx';

const LABELS = {
  mr: 'Magic resistance (MR)',
  edp: 'Endurance points (EDP)',
  bdp: 'Body points (BDP)',
  wdp: 'Willpower points (WDP)',
  feet: 'Feet per movement action',
};

export function AttributesStep(editing: EditProps): JSX.Element {
  const { sheet, edit } = editing;
  const { book, character, attributes, traits } = sheet;
  const livelihood = livelihoodOf(sheet);
  const outcome = outcomeOf(sheet);
  return (
    <>
      <DiceRows stage="attributes" {...editing} />
      <p class="actions">
        <AutoButton
          {...editing}
          label="Share out the rest"
          run={spendAttributePoints}
          disabled={!attributes.budget.left}
        />
        {livelihood && <small>★ is a key attribute of the {livelihood.name.toLowerCase()}.</small>}
      </p>
      <div class="fields">
        {book.attributes.map(({ code, name }) => (
          <Whole
            key={code}
            name={code}
            spec={{
              label: `${name}${livelihood?.attributes.includes(code) ? ' ★' : ''}`,
              hint: traits.changes[code] ? `${traits.physical} makes it ${attributes.starting[code]}.` : undefined,
              min: 0,
              max: LIMITS.score,
              default: ATTRIBUTE_SCORES.average,
            }}
            value={character.attributes[code]}
            onChange={(score) => edit((latest) => ({ ...latest, attributes: { ...latest.attributes, [code]: score } }))}
          />
        ))}
      </div>
      <Results of={outcome} labels={LABELS} />
      <Working of={[...attributes.budget.steps, ...outcome.steps]} />
    </>
  );
}
