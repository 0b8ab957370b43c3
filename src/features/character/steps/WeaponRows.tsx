import type { JSX } from 'preact';
import { readGrip, readMake } from '../../../calculators/weapon/inputs.ts';
import { byId } from '../../../lib/by-id.ts';
import { NONE } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { readQuery } from '../../../lib/query/reader.ts';
import { plainWeapon } from '../../../rules/character/auto/equip.ts';
import type { CarriedWeapon } from '../../../rules/character/character.ts';
import { belongingsOf, paidFor, withWeapon } from '../../../rules/character/gear.ts';
import { priceOfCarried } from '../../../rules/character/holdings.ts';
import { UNARMED } from '../../../rules/character/weapon-lines.ts';
import { MAX_QUANTITY } from '../../../rules/shop/shop.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import type { EditProps } from '../parts/controls.tsx';
import { damageText } from '../sheet/wording.ts';
import { Picker } from './Picker.tsx';

interface Props extends EditProps {
  /** Changes neither cost nor refund money. */
  isUnpaid: boolean;
}

type RowProps = Props & { carried: CarriedWeapon; index: number };

function WeaponRow({ carried, index, sheet, edit, isUnpaid }: RowProps): JSX.Element {
  const { book } = sheet;
  const weapon = byId(book.weapons, carried.weapon);
  const line = sheet.weapons[index];
  const price = priceOfCarried(book, carried);
  const { quantity = 1 } = carried;
  const belonging = belongingsOf(sheet)[index];
  const paid = belonging ? paidFor(belonging) : 0;
  const removeLabel = paid > 0 && !isUnpaid ? 'Return' : 'Drop';
  const replace = (...next: CarriedWeapon[]): void =>
    edit((character) => ({ ...character, weapons: character.weapons.toSpliced(index, 1, ...next) }));

  // The weapon calculator's own fields, read from this weapon in place of a link.
  function readWith(changes: Record<string, string>): { read: ReturnType<typeof readQuery>; next: CarriedWeapon } {
    const read = readQuery(changes, {}, queryFrom({ ...carried, grip: line?.grip }));
    const shown = readGrip(read, 'grip', weapon);
    const grip = 'grip' in changes ? shown : carried.grip;
    return { read, next: { ...carried, grip, ...(price !== null && readMake(read, book.smithing)) } };
  }

  return (
    <li class="skill-row">
      <details>
        <summary>
          {weapon.name} {quantity > 1 && `× ${quantity}`}
          <small>
            SST {line?.sst ?? '–'} · {line && damageText(line)} · {paid > 0 ? `${paid} cp` : 'cost nothing'}
          </small>
        </summary>
        <div class="fields">
          {[...readWith({}).read.fields.values()].map((field) => {
            const { key } = field;
            const set = (value: string | number | null): void => replace(readWith({ [key]: String(value) }).next);
            return field.kind === 'whole' ? (
              <Whole key={key} name={key} spec={field} value={field.value} onChange={set} />
            ) : (
              <Field key={key} of={field} onChange={set} />
            );
          })}
          <Whole
            name="quantity"
            spec={{ label: 'How many', min: 1, max: MAX_QUANTITY, default: 1 }}
            value={quantity}
            onChange={(next) => replace({ ...carried, quantity: next > 1 ? next : undefined })}
          />
        </div>
      </details>
      <Button label={removeLabel} aria-label={`${removeLabel} ${weapon.name}`} onClick={() => replace()} />
    </li>
  );
}

export function WeaponRows(props: Props): JSX.Element {
  const { sheet, edit } = props;
  const { book, character, skills } = sheet;
  const options = book.weapons
    .filter(({ id }) => !UNARMED.includes(id))
    .map(({ id, name, cp, skill }) => {
      const level = skill ? skills.line(skill.id).level : 0;
      const group = skill ? `${skill.name}, level ${level}` : 'No skill';
      const note = cp === null ? undefined : `${cp} cp`;
      return { value: id, label: name, note, about: `weapons/${id}`, group, level };
    })
    .sort((first, second) => second.level - first.level || first.group.localeCompare(second.group, 'en'));
  const add = (id: string): void => edit((latest) => withWeapon(latest, plainWeapon(id)));
  return (
    <>
      <div class="fields">
        <Picker
          name="add-weapon"
          label="Add a weapon"
          hint="The first is your primary weapon."
          options={[{ value: NONE, label: 'Choose…' }, ...options]}
          value={NONE}
          onChange={(id) => id !== NONE && add(id)}
        />
      </div>
      <ul class="rows">
        {character.weapons.map((carried, index) => (
          <WeaponRow key={`${index} ${carried.weapon}`} carried={carried} index={index} {...props} />
        ))}
      </ul>
    </>
  );
}
