import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Query } from '../../lib/query/fields.ts';
import type { Reader } from '../../lib/query/reader.ts';
import { setQuery } from '../../lib/query/store.ts';
import type { Wearer } from '../../rules/armour/assess.ts';
import type { Outfit } from '../../rules/armour/outfit.ts';
import { VITALS } from '../../rules/armour/suggest/measure.ts';
import type { ArmourRequest } from '../../rules/armour/suggest/suggest.ts';
import { formatMoney } from '../../rules/money.ts';
import { Field } from '../../ui/kit/Fields.tsx';
import { Frame } from '../../ui/kit/Frame.tsx';
import { Inputs } from '../../ui/kit/Inputs.tsx';
import { Answer, Phrase } from '../../ui/kit/Results.tsx';
import { StarterCardsSwitch } from '../../ui/kit/StarterCards.tsx';
import { Warnings } from '../../ui/kit/Steps.tsx';
import { useQuery } from '../../ui/kit/use-query.ts';
import { CardsPending } from '../decks/CardsPending.tsx';
import { namesCard, useCards } from '../decks/use-cards.ts';
import { ArmourEditor, type View } from './ArmourEditor.tsx';
import { BalanceTable } from './BalanceTable.tsx';
import { HitPanel } from './HitPanel.tsx';
import { type ArmourData, armour } from './model.ts';
import { outfitQuery } from './outfit.ts';
import { type OutfitProps, ReplaceOutfitButton } from './ReplaceOutfitButton.tsx';
import { Suggestion } from './Suggestion.tsx';

interface SuggestProps extends OutfitProps {
  /** The reader that `readArmourRequest` was given. */
  read: Reader;
  request: ArmourRequest | null;
  wearer: Wearer;
}

function SuggestPanel({ read, request, ...rest }: SuggestProps): JSX.Element {
  const shown = (key: string): string => String(read.fields.get(key)?.value);
  return (
    <details open={read.fields.get('budget')?.text !== undefined}>
      <summary>Suggest the best armour</summary>
      <Inputs
        of={read}
        keys={['budget']}
        more={[['load', 'fear', 'heaviest', 'vitals', 'layers', 'no-metal']]}
        label="What “best” means"
      >
        <p class="aside">
          The best armour lets the least damage through, averaged over blows of every DV from 1 to {shown('heaviest')}.
          The book has no odds for hit locations, so this measure is ours: each location counts by its size (its
          encumbrance limit), and the vitals ({VITALS.join(', ')}) count × {shown('vitals')}. A helmet helps only as
          often as it is struck. The answer is exact among outfits of up to {shown('layers')} layers a location, left
          and right alike, and a tie goes to the cheaper. Your shield is kept, and counts against both limits.
        </p>
      </Inputs>
      {request && <Suggestion {...rest} request={request} />}
    </details>
  );
}

function changeView({ slot, kind }: Partial<View>): void {
  if (slot) setQuery({ hit: slot });
  // A weapon has its own damage type, so choosing another type clears the weapon.
  if (kind) setQuery({ type: kind, foe: null, 'foe-attack': null, 'foe-grip': null, 'foe-STR': null });
}

export function Armour({ data }: { data: ArmourData }): JSX.Element {
  const read = useQuery({ calculator: 'armour' });
  const cards = useCards(() => import('../decks/BlowDraw.tsx'), read);
  const outcome = armour(read, data, cards ? cards.readHit : undefined);
  const { armourTables, coins } = data;
  const { outfit, wearer, assessment, hit, request, warnings } = outcome;

  function wear(next: Outfit): void {
    const now: Query = outfitQuery(armourTables, outfit);
    setQuery(
      Object.fromEntries(Object.entries(outfitQuery(armourTables, next)).filter(([key, text]) => text !== now[key])),
    );
  }

  const outfitProps = { armourTables, value: outfit, onChange: wear };
  const view = { slot: hit.cover.slot.id, kind: hit.blow.kind };
  // Most of the page's elements are the editor's, and no field below it changes them.
  const editor = useMemo(
    () => <ArmourEditor {...outfitProps} skin={wearer.skin} view={view} onView={changeView} />,
    [JSON.stringify([outfit, wearer.skin, view])],
  );
  // The editor draws these fields itself, so only their messages are shown here.
  const faults = ['wear', 'shield', 'helmet'].flatMap((key) => read.fields.get(key) ?? []);
  const materials = assessment.covers.flatMap(({ wornLayers }) => wornLayers.map(({ material }) => material.name));
  const { cost, total } = assessment;
  const note = (
    <>
      <Phrase of={outcome} text={`Costs {cost} cp (${formatMoney(cost, coins)}). `} hidden={cost === 0} />
      <Phrase of={outcome} text="You can carry {maximum} Enc." />
      {warnings.length > 0 && <b class="over"> Breaks a rule.</b>}
    </>
  );
  return (
    // The warnings go beside the drawing, since the end of the frame is several screens down.
    <Frame label="Armour" read={read} outcome={outcome} ownWarnings>
      <div class="armour-section">
        <Answer note={note}>
          {total.encumbrance === 0 && (cost === 0 ? 'No armour yet' : 'No weight to carry')}
          <Phrase of={outcome} text="Weight {encumbrance}" hidden={total.encumbrance === 0} />
          <Phrase of={outcome} text=", balance {balance}" hidden={total.modifier === 0} />
        </Answer>
        {faults.map((field) => (
          <Field key={field.key} of={{ ...field, kind: 'list', value: [] }} />
        ))}
        <fieldset class="turn-actions" aria-label="Start from an outfit">
          {data.examples.map(({ name, outfit: next }) => (
            <ReplaceOutfitButton key={name} {...outfitProps} next={next} label={name} />
          ))}
        </fieldset>
        {editor}
        <Warnings of={warnings} />
      </div>
      <SuggestPanel {...outfitProps} read={read} request={request} wearer={wearer} />
      {namesCard(read) && !cards && cards !== false ? (
        <CardsPending cards={cards} />
      ) : (
        <HitPanel read={read} hit={hit} />
      )}
      <StarterCardsSwitch />
      {cards === null && !namesCard(read) && <CardsPending cards={cards} />}
      {cards && <cards.BlowDraw read={read} hit={hit} />}
      <div class="wearer">
        <BalanceTable assessment={assessment} />
      </div>
      <Inputs of={read} keys={['sst']} more={[['riding', 'armour-level', 'skin']]} label="More about the wearer" />
      <span hidden data-key="wear" data-words={[...new Set(materials)].join(', ')} />
    </Frame>
  );
}
