import type { JSX } from 'preact';
import { nameOf } from '../../../calculators/character/model.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { CombatSheet } from './CombatSheet.tsx';
import { EquipmentSheet } from './EquipmentSheet.tsx';
import { InvocationSheet, PsionicSheet, SpellSheet } from './PowerSheets.tsx';
import type { PageProps } from './parts.tsx';
import styles from './print.css?inline';
import { RecordSheet } from './RecordSheet.tsx';

adoptStyles(styles);

const PAGES = [
  { title: 'Character Record Sheet', Body: RecordSheet },
  { title: 'Combat Data Sheet', Body: CombatSheet },
  { title: 'Equipment Sheet', Body: EquipmentSheet },
  { title: 'Spell Sheet', Body: SpellSheet },
  { title: 'Invocation Sheet', Body: InvocationSheet },
  { title: 'Psionic Sheet', Body: PsionicSheet },
];

/** The handbook's six sheets, for paper. */
export function PrintedSheets(props: PageProps): JSX.Element {
  return (
    <>
      {PAGES.map(({ title, Body }) => (
        <section key={title} class="page" aria-label={title}>
          <h3>
            {title} <span>{nameOf(props.sheet.character)}</span>
          </h3>
          <Body {...props} />
        </section>
      ))}
    </>
  );
}
