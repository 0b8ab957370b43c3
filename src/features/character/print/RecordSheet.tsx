import type { JSX } from 'preact';
import { formatNumber } from '../../../lib/text.ts';
import { openViolations } from '../../../rules/character/sheet.ts';
import { Facts } from '../parts/details.tsx';
import { personFacts } from '../sheet/facts.ts';
import { type PageProps, printedEffects, Story } from './parts.tsx';
import { SkillTable } from './SkillTable.tsx';

export function RecordSheet(props: PageProps): JSX.Element {
  const { sheet, checks } = props;
  const { book, character, attributes, vitals, skills } = sheet;
  const broken = openViolations(sheet).map(({ text }) => text);
  return (
    <>
      <div class="scores">
        {book.attributes.map(({ code }) => (
          <p key={code}>
            <small>{code}</small> <b>{attributes.scores[code]}</b>
          </p>
        ))}
      </div>
      <div class="two-parts">
        <div>
          <SkillTable kind="skills" {...props} />
          <p class="field-note">
            SP: skill points. NL: points still needed for the next level. SL: skill level. AS: attribute score. SST: the
            number to roll at or under.
          </p>
        </div>
        <Facts
          of={{
            MR: formatNumber(vitals.mr.value),
            Senses: printedEffects(checks.find(({ id, effects }) => id === 'OBS' && effects.changes[0])),
            'Points to spend': skills.earned.left ? formatNumber(skills.earned.left) : undefined,
            ...personFacts(sheet),
            ...(broken.length > 0 && { 'Broken rules': broken.join(' ') }),
          }}
        />
      </div>
      <Story title="History" text={character.notes.history} />
    </>
  );
}
