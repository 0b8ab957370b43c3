import type { JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import { fillFromLivelihood, spendTheRest } from '../../../rules/character/auto/spend.ts';
import { withAward, withKey, withPlay } from '../../../rules/character/changes.ts';
import { livelihoodOf } from '../../../rules/character/sheet.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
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
        <SkillRows {...editing} account="bought" />
      </div>
      <Working of={[...skills.budget.steps, ...devotion.invocations.steps]} />
    </>
  );
}

export function ImproveStep(editing: EditProps): JSX.Element {
  const { sheet, edit } = editing;
  const { play } = sheet.character;
  return (
    <>
      <AmountField
        max={LIMITS.points}
        name="award"
        label="Points awarded"
        buttons={{ Add: 1, 'Take back': -1 }}
        available={play.awarded}
        onApply={(points) => edit((character) => withAward(character, points))}
      />
      <p class="field-note">
        Add what the gamemaster <a href={url('/guide/rules/skills/#improving-skills')}>awards</a> to your earned points.
        Open a skill to enter the points that it gains from use or training.
      </p>
      <div class="buying">
        <SkillFinder {...editing} account="improved" />
        <SkillRows {...editing} account="improved" />
      </div>
      <details>
        <summary>Changes to attributes and MR</summary>
        <div class="fields">
          {sheet.book.attributes.map(({ code }) => (
            <Whole
              key={code}
              name={`change-${code}`}
              spec={{
                label: `${code} change`,
                hint: `Now ${sheet.attributes.scores[code]}.`,
                min: -sheet.attributes.starting[code],
                max: Math.max(0, LIMITS.score - sheet.attributes.starting[code]),
                default: 0,
              }}
              value={play.attributes[code] ?? 0}
              onChange={(by) =>
                edit((character) =>
                  withPlay(character, { attributes: withKey(character.play.attributes, code, by || undefined) }),
                )
              }
            />
          ))}
          <Whole
            name="change-mr"
            spec={{
              label: 'MR change',
              hint: `Now ${sheet.vitals.mr.value}.`,
              min: -LIMITS.points,
              max: LIMITS.points,
              default: 0,
            }}
            value={play.resistance}
            onChange={(resistance) => edit((character) => withPlay(character, { resistance }))}
          />
        </div>
      </details>
    </>
  );
}
