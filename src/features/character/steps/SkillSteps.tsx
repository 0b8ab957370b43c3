import type { JSX } from 'preact';
import { fillFromLivelihood, spendTheRest } from '../../../rules/character/auto/spend.ts';
import { livelihoodOf } from '../../../rules/character/sheet.ts';
import { AutoButton, type EditProps } from '../parts/controls.tsx';
import { Working } from '../parts/details.tsx';
import { DiceRows } from './DiceRows.tsx';
import { SkillFinder } from './SkillFinder.tsx';
import { SkillRows } from './SkillRows.tsx';

export function FreeStep(editing: EditProps): JSX.Element {
  return (
    <>
      <DiceRows stage="free" {...editing} />
      {!editing.sheet.faith.deity && <p class="aside">Choose a deity under Faith, and its skills will be here too.</p>}
    </>
  );
}

export function SkillsStep(editing: EditProps): JSX.Element {
  const { skills, devotion } = editing.sheet;
  const livelihood = livelihoodOf(editing.sheet);
  const spent = (skills.budget.left ?? 0) <= 0;
  return (
    <>
      <DiceRows stage="skills" {...editing} />
      <p class="actions">
        {livelihood && (
          <AutoButton
            {...editing}
            label={`Fill as ${livelihood.name.toLowerCase()}`}
            run={fillFromLivelihood}
            disabled={spent}
          />
        )}
        <AutoButton {...editing} label="Spend the rest" run={spendTheRest} disabled={spent} />
      </p>
      <div class="buying">
        <SkillFinder {...editing} account="bought" />
        <SkillRows {...editing} account="bought" of={skills.lines} />
      </div>
      <Working of={[...skills.budget.steps, ...devotion.invocations.steps]} />
    </>
  );
}
