import type { JSX } from 'preact';
import { counted } from '../../../lib/text.ts';
import { BuilderLink } from '../parts/controls.tsx';
import { Group, ROLL_CAPTION, RollRows, type TabProps } from './rows.tsx';

/** The skills, and the powers that have no level yet. */
export function Skills({ builder, sheet, checks, onRoll }: TabProps): JSX.Element | null {
  const skills = checks.filter(({ kind, skill, weapon }) => kind === 'skill' || (!weapon && skill?.level === 0));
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
