import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loadPowerPanels } from '../../../calculators/character/panels.ts';
import { powerNotes } from '../../../calculators/character/powers.ts';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { withAward, withKey, withPlay } from '../../../rules/character/changes.ts';
import { howLearnt, type MeasurePower, nextLevel } from '../../../rules/character/next-level.ts';
import type { SkillLine } from '../../../rules/character/skill-line.ts';
import { AmountField } from '../../../ui/kit/AmountField.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { NOT_LOADED, useLater } from '../../../ui/kit/use-later.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import type { EditProps } from '../parts/controls.tsx';
import { Group } from '../sheet/rows.tsx';
import { POWER_GROUPS } from '../sheet/wording.ts';
import { SkillFinder } from './SkillFinder.tsx';
import { SkillRows } from './SkillRows.tsx';

function ScoreChanges({ sheet, edit }: EditProps): JSX.Element {
  const { play } = sheet.character;
  return (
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
  );
}

/** What the character holds, each with the price of its next level and what that buys. */
function HeldSkills(editing: EditProps): JSX.Element {
  const { sheet } = editing;
  const { lines } = sheet.skills;
  const panels = useLater(
    lines.some(({ learnable }) => learnable.kind !== 'skills'),
    loadPowerPanels,
  );
  const offers = useMemo(() => {
    const measure: MeasurePower = (state, id) =>
      panels ? powerNotes(state, panels, [state.skills.line(id)]).get(id) : undefined;
    function offer({ learnable, level, short }: SkillLine): string {
      const price = counted(short, 'point');
      if (level === 0) return `${price} to level 1: ${howLearnt(sheet.book, learnable)}`;
      // Until a power's figures arrive, only its price is known.
      if (learnable.kind !== 'skills' && !panels) return price;
      return `${price}: ${nextLevel(sheet, learnable.id, measure).gains.join(', ')}`;
    }
    return new Map(lines.map((line) => [line, offer(line)]));
  }, [sheet, panels]);
  return (
    <div>
      {panels === null && NOT_LOADED}
      {[...POWER_GROUPS, { kind: 'skill', title: 'Skills' }].map(({ kind, title }) => {
        const held = lines.filter(({ learnable }) => learnable.kind === `${kind}s`);
        return (
          held.length > 0 && (
            <Group key={kind} title={title} action={<small>level</small>}>
              <SkillRows {...editing} account="improved" of={held} offers={offers} />
            </Group>
          )
        );
      })}
    </div>
  );
}

export function ImproveStep(editing: EditProps): JSX.Element {
  const { sheet, edit } = editing;
  return (
    <>
      <AmountField
        max={LIMITS.points}
        name="award"
        label="Points awarded"
        buttons={{ Add: 1, 'Take back': -1 }}
        available={sheet.character.play.awarded}
        onApply={(points) => edit((character) => withAward(character, points))}
      />
      <p class="field-note">
        The gamemaster <a href={url('/guide/rules/skills/#improving-skills')}>awards</a> these. Open a skill to add
        points from use or training.
      </p>
      <div class="buying">
        <HeldSkills {...editing} />
        <Group title="Something new">
          <SkillFinder {...editing} account="improved" />
        </Group>
      </div>
      <ScoreChanges {...editing} />
    </>
  );
}
