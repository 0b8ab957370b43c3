import type { JSX } from 'preact';
import { formatNumber } from '../../../lib/text.ts';
import type { Check } from '../../../rules/character/checks.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import type { Rows } from '../sheet/use-rows.ts';

export type PageProps = Rows & { sheet: Sheet };

/** The number to roll. Paper outlasts what forbids a roll, so the number is then kept, in brackets. */
export function printedTarget(check: Check | undefined): string {
  if (!check || check.target === null) return '–';
  return check.effects.forbids[0] ? `(${formatNumber(check.target)})` : formatNumber(check.target);
}

/** What forbids a roll or changes its number, in a few words. */
export function printedEffects(check: Check | undefined): string {
  const { forbids = [], changes = [] } = check?.effects ?? {};
  return [...forbids.slice(0, 1), ...changes].map(({ label }) => label).join(' · ');
}

/** Ruled lines to write on. */
export function BlankRows({ count, columns }: { count: number; columns: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: Math.max(0, count) }, (_, row) => (
        <tr key={row} class="blank">
          {Array.from({ length: columns }, (_, column) => (
            <td key={column} />
          ))}
        </tr>
      ))}
    </>
  );
}

/** A box of the player's own text, with room to add to it. */
export function Story({ title, text }: { title: string; text: string | undefined }): JSX.Element {
  return (
    <p class="story">
      <b>{title}</b> {text}
    </p>
  );
}
