import { Fragment, type JSX } from 'preact';
import { capitalised } from '../../../lib/text.ts';
import { type Cover, groupByMaterials, groupCovers, slotNames } from '../../../rules/armour/cover.ts';
import { DAMAGE_KINDS } from '../../../rules/armour/tables.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { TableHead } from '../parts/details.tsx';

const layersOn = (cover: Cover): string =>
  [groupByMaterials([cover])[0]?.[0], cover.skin && 'skin'].filter(Boolean).join(', ');

const places = (covers: Cover[]): string => slotNames(covers).replaceAll(' (both)', '');

/** What the armour stops. Paper has a row for every location, and a `brief` table one for each kind of cover. */
export function ProtectionTable({ sheet, brief }: { sheet: Sheet; brief?: boolean }): JSX.Element {
  const { covers } = sheet.armour.value;
  const rows = brief
    ? groupCovers(covers.filter(layersOn), (cover) => `${layersOn(cover)} ${Object.values(cover.rdv)}`)
    : groupCovers(covers, (cover) => `${cover.slot.location.id} ${layersOn(cover)}`);
  if (rows.length === 0) return <p class="field-note">You wear no armour.</p>;
  return (
    <table class="sheet-table rdv">
      <TableHead of={[brief ? 'Stops (RDV)' : 'Protection (RDV)', ...DAMAGE_KINDS.map(capitalised)]} />
      <tbody>
        {rows.map(([key, alike]) =>
          alike.slice(0, 1).map((cover) => (
            <Fragment key={key}>
              <tr>
                <th scope="row">
                  {capitalised(brief ? layersOn(cover) : places(alike))} {!brief && <small>{layersOn(cover)}</small>}
                </th>
                {DAMAGE_KINDS.map((kind) => (
                  <td key={kind}>{brief && !cover.rdv[kind] ? <small>–</small> : cover.rdv[kind]}</td>
                ))}
              </tr>
              {brief && (
                <tr class="places">
                  <td colSpan={DAMAGE_KINDS.length + 1}>
                    <small>{places(alike)}</small>
                  </td>
                </tr>
              )}
            </Fragment>
          )),
        )}
      </tbody>
    </table>
  );
}
