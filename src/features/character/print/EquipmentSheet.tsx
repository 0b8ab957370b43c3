import type { JSX } from 'preact';
import { belongingsOf, paidFor } from '../../../rules/character/gear.ts';
import { Facts, TableHead } from '../parts/details.tsx';
import { outfitFacts } from '../sheet/facts.ts';
import { BlankRows, type PageProps, Story } from './parts.tsx';

const PRINTED_ROWS = 26;

export function EquipmentSheet({ sheet }: PageProps): JSX.Element {
  const belongings = belongingsOf(sheet);
  return (
    <>
      <Facts of={outfitFacts(sheet)} />
      <table class="sheet-table goods">
        <TableHead of={['Item', 'Number', 'Cost (cp)']} />
        <tbody>
          {belongings.map((belonging) => {
            const { list, index, name, quantity, unit } = belonging;
            return (
              <tr key={list + index}>
                <th scope="row">{unit ? `${name}, by the ${unit}` : name}</th>
                <td>{quantity}</td>
                <td>{paidFor(belonging) || '–'}</td>
              </tr>
            );
          })}
          <BlankRows count={PRINTED_ROWS - belongings.length} columns={3} />
        </tbody>
      </table>
      <Story title="Notes" text={sheet.character.notes.notes} />
    </>
  );
}
