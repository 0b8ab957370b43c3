import type { JSX } from 'preact';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { counted } from '../../../lib/text.ts';
import { PIETY } from '../../../rules/character/magic-and-piety.ts';
import { isReligious } from '../../../rules/character/play.ts';
import { BuilderLink } from '../parts/controls.tsx';
import { Facts, Working } from '../parts/details.tsx';
import { NoteFields } from '../parts/fields.tsx';
import { Group, ROLL_CAPTION, RollRows, type TabProps } from './rows.tsx';
import { personFacts, pietyFacts } from './wording.ts';

export function Skills({ builder, sheet, checks, onRoll }: TabProps): JSX.Element | null {
  const skills = checks.filter(({ kind }) => kind === 'skill');
  const unspent = sheet.skills.earned.left ?? 0;
  const improveLink = unspent > 0 && (
    <BuilderLink builder={builder} to={builder.addressOf('improve')}>
      {counted(unspent, 'point')} to spend
    </BuilderLink>
  );
  if (skills.length === 0 && !improveLink) return null;
  return (
    <Group title="Skills" action={improveLink || ROLL_CAPTION}>
      <RollRows inline of={skills} detail={({ skill }) => `level ${skill?.level}`} onRoll={onRoll} />
    </Group>
  );
}

export function Attributes({ checks, onRoll }: TabProps): JSX.Element {
  return (
    <Group title="Attributes" action={ROLL_CAPTION}>
      <RollRows inline of={checks.filter(({ kind }) => kind === 'attribute')} onRoll={onRoll} />
    </Group>
  );
}

export function Background({ sheet }: TabProps): JSX.Element {
  const { attributes, standing, skills } = sheet;
  return (
    <Group title="Background">
      <Facts of={personFacts(sheet)} />
      <Working of={[attributes.budget, outcomeOf(sheet), standing, skills.budget].flatMap(({ steps }) => steps)} />
    </Group>
  );
}

export function Faith({ sheet }: TabProps): JSX.Element | null {
  if (!isReligious(sheet)) return null;
  const { rank, invocations, ritualPoints } = sheet.devotion;
  const { Deity, Worship, Intervention, ...clerical } = pietyFacts(sheet);
  const isCleric = sheet.skills.line(PIETY).level > 0;
  return (
    <Group title="Faith">
      <Facts of={{ ...(isCleric && clerical), Deity, Worship, Intervention }} />
      {isCleric && <Working of={[rank, invocations, ritualPoints].flatMap(({ steps }) => steps)} />}
    </Group>
  );
}

export function Notes({ sheet, edit }: TabProps): JSX.Element {
  return (
    <Group title="In your own words">
      <NoteFields keys={['notes', 'ailments', 'history']} sheet={sheet} edit={edit} />
    </Group>
  );
}
