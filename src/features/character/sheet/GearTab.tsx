import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { byId } from '../../../lib/by-id.ts';
import { formatNumber } from '../../../lib/text.ts';
import type { Outfit } from '../../../rules/armour/outfit.ts';
import { withOutfit } from '../../../rules/character/changes.ts';
import { belongingsOf } from '../../../rules/character/gear.ts';
import { shieldName } from '../../../rules/character/wearing.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { lazy } from '../../../ui/kit/lazy.tsx';
import { helmetText, POOL_NAMES } from '../../saved-characters/wording.ts';
import { BuilderLink, type EditProps } from '../parts/controls.tsx';
import { Facts, Working } from '../parts/details.tsx';
import { layerPhrases, outfitFacts } from './facts.ts';
import { GearRows } from './GearRows.tsx';
import { ProtectionTable } from './ProtectionTable.tsx';
import { Group, type TabProps } from './rows.tsx';
import { PoolField } from './Trackers.tsx';

const GearPicker = lazy(async () => (await import('./GearPicker.tsx')).GearPicker);

/** The shield and the garments in use. One that is taken off is carried. */
function WornRows({ sheet: { book, character, armour }, edit }: EditProps): JSX.Element {
  const { shield } = armour.value;
  const row = (key: string | number, name: string, without: (outfit: Outfit) => Partial<Outfit>): JSX.Element => {
    const takeOff = (): void =>
      edit((latest) => withOutfit(latest, { ...latest.outfit, ...without(latest.outfit) }), `Took off ${name}`);
    return (
      <li key={`${key} ${name}`}>
        <span>{name}</span>
        <Button label="Take off" aria-label={`Take off ${name}`} onClick={takeOff} />
      </li>
    );
  };
  return (
    <ul class="gear">
      {shield && row('shield', shieldName(shield), () => ({ shield: null }))}
      {character.outfit.garments.map(({ garment, side }, at) => {
        const { name } = byId(book.armourTables.garments, garment);
        return row(at, side ? `${name}, ${side}` : name, ({ garments }) => ({ garments: garments.toSpliced(at, 1) }));
      })}
    </ul>
  );
}

/** The money in hand. Tap it to change it. */
function Purse({ sheet: { funds }, edit }: EditProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (funds.left === undefined) return null;
  return (
    <div class="purse">
      <button type="button" class="quiet" data-pool="money" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {POOL_NAMES.money} <b class={funds.left < 0 ? 'over' : undefined}>{formatNumber(funds.left)}</b>
      </button>
      {isOpen && <PoolField id="money" edit={edit} />}
    </div>
  );
}

export function Carried({ builder, sheet, edit }: TabProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const belongings = belongingsOf(sheet);
  const toggle = (
    <Button
      label={adding ? 'Done' : 'Add gear'}
      class="quiet"
      aria-expanded={adding}
      onClick={() => setAdding(!adding)}
    />
  );
  return (
    <Group title="Carried" action={toggle}>
      <Purse sheet={sheet} edit={edit} />
      {adding && <GearPicker builder={builder} sheet={sheet} edit={edit} />}
      <p class="field-note">{belongings.length > 0 ? 'Tap a thing to sell or drop it.' : 'You carry nothing yet.'}</p>
      <GearRows of={belongings} edit={edit} />
    </Group>
  );
}

/** What the armour stops. */
export function Protection({ builder, sheet }: TabProps): JSX.Element {
  const armourLink = (
    <BuilderLink builder={builder} to={builder.addressOf('armour')}>
      Change armour
    </BuilderLink>
  );
  return (
    <Group title="Armour" action={armourLink}>
      <ProtectionTable brief sheet={sheet} />
    </Group>
  );
}

export function Worn({ sheet, edit }: TabProps): JSX.Element {
  const { total, maximum } = sheet.armour.value;
  return (
    <Group title="Money and clothes">
      <Facts
        of={{
          ...outfitFacts(sheet),
          // The shield and the garments have rows of their own, below.
          Armour: layerPhrases(sheet).join('. '),
          Shield: undefined,
          Helmet: helmetText(sheet),
          Encumbrance: total.encumbrance > 0 && `${total.encumbrance}, of at most ${maximum}`,
        }}
      />
      <WornRows sheet={sheet} edit={edit} />
      <Working of={[...sheet.funds.steps, ...sheet.armour.steps]} />
    </Group>
  );
}
