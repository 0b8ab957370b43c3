import type { JSX } from 'preact';
import type { SkillKind } from '../../../rules/character/character.ts';
import { TableHead } from '../parts/details.tsx';
import { BlankRows, type PageProps, printedEffects, printedTarget } from './parts.tsx';

const HEADINGS = { skills: 'Skill', spells: 'Spell', invocations: 'Invocation', talents: 'Talent' };
const COLUMNS = ['SP', 'NL', 'SL', 'AS', 'SST'];
const PRINTED_ROWS = { skills: 22, powers: 28 };

/** The book's skill section. NL is the points still needed. */
export function SkillTable({ kind, notes, checks, sheet }: PageProps & { kind: SkillKind }): JSX.Element {
  const lines = sheet.skills.lines.filter(({ learnable }) => learnable.kind === kind);
  // A power takes a second row for its note.
  const spare = kind === 'skills' ? PRINTED_ROWS.skills - lines.length : PRINTED_ROWS.powers - 2 * lines.length;
  return (
    <table class="sheet-table">
      <TableHead of={[HEADINGS[kind], ...COLUMNS]} />
      {lines.map(({ learnable, mastery, points, short, level, score }) => {
        const check = checks.find(({ skill, weapon }) => !weapon && skill?.learnable.id === learnable.id);
        const note = notes.get(learnable.id)?.full;
        return (
          <tbody key={learnable.id} class="skill">
            <tr>
              <th scope="row">
                {learnable.name} <small>{[mastery, printedEffects(check)].filter(Boolean).join(' · ')}</small>
              </th>
              <td>{points}</td>
              <td>{short}</td>
              <td>{level}</td>
              <td>{score ?? '–'}</td>
              <td class="sst">{printedTarget(check)}</td>
            </tr>
            {note && (
              <tr class="reach">
                <td colSpan={COLUMNS.length + 1}>{note}</td>
              </tr>
            )}
          </tbody>
        );
      })}
      <tbody>
        <BlankRows count={spare} columns={COLUMNS.length + 1} />
      </tbody>
    </table>
  );
}
