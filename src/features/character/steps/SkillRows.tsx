import type { JSX } from 'preact';
import { counted } from '../../../lib/text.ts';
import { url } from '../../../lib/url.ts';
import { openViolations } from '../../../rules/character/sheet.ts';
import type { SkillLine } from '../../../rules/character/skill-line.ts';
import {
  type Account,
  pointsAfterStep,
  pointsIn,
  withoutSkill,
  withPoints,
} from '../../../rules/character/skill-points.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { Steps } from '../../../ui/kit/Steps.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import type { EditProps } from '../parts/controls.tsx';

export interface BuyProps extends EditProps {
  account: 'bought' | 'improved';
}

const LABELS: Record<Account, string> = {
  bought: 'Points bought',
  improved: 'Earned points',
  practised: 'Use and training',
};

const TAKE_BACK = { bought: 'Take back the points bought', improved: 'Take back the changes in play' };

interface RowsProps extends BuyProps {
  /** What each line's next level costs and buys, in words. */
  offers?: Map<SkillLine, string>;
}

function SkillRow({ line, offers, account, sheet, edit }: RowsProps & { line: SkillLine }): JSX.Element {
  const { learnable, level, sst, short, room, bought } = line;
  const { id, name } = learnable;
  const broken = openViolations(sheet).some((flag) => flag.id === `${account === 'bought' ? 'cap' : 'unlearnt'}:${id}`);
  const capped = account === 'bought' && bought >= room;
  const step = (direction: 1 | -1): void =>
    edit((character, latest) =>
      withPoints(character, account, id, pointsAfterStep(latest, account, latest.skills.line(id), direction)),
    );
  const field = (from: Account): JSX.Element => (
    <Whole
      name={`${from}-${id}`}
      spec={{ label: LABELS[from], min: from === 'practised' ? -LIMITS.points : 0, max: LIMITS.points, default: 0 }}
      value={pointsIn(sheet.character, from, id)}
      onChange={(value) => edit((character) => withPoints(character, from, id, value))}
    />
  );
  const inPlay = pointsIn(sheet.character, 'improved', id) > 0 || pointsIn(sheet.character, 'practised', id) !== 0;
  const [hasOwn, hasOthers] = account === 'bought' ? [bought > 0, inPlay] : [inPlay, bought > 0];
  const stays = hasOthers || line.rolled > 0;
  const next = capped ? 'at the cap' : `${counted(short, 'point')} to level ${level + 1}`;
  const offer = offers?.get(line) ?? [sst !== null && `Roll ${sst} or less`, next].filter(Boolean).join(' · ');
  return (
    <li class="skill-row">
      <details>
        <summary>
          {name}
          <small class={broken ? 'over' : undefined}>{broken ? 'Breaks a rule' : offer}</small>
        </summary>
        <div class="fields">
          {field(account)}
          {account === 'improved' && field('practised')}
        </div>
        <ol>
          <Steps of={line.steps} />
        </ol>
        <p class="actions">
          {(hasOwn || !stays) && (
            <Button
              label={stays ? TAKE_BACK[account] : 'Remove'}
              onClick={() => edit((character) => withoutSkill(character, account, id))}
            />
          )}
          {learnable.entry && <a href={url(`/guide/${learnable.kind}/${learnable.entry}/`)}>About {name}</a>}
        </p>
      </details>
      <div class="stepper">
        <Button
          label="−"
          aria-label={`Lower ${name}`}
          disabled={pointsIn(sheet.character, account, id) === 0}
          onClick={() => step(-1)}
        />
        <b>
          <span class="visually-hidden">Level </span>
          {level}
        </b>
        <Button label="+" aria-label={`Raise ${name}`} class={capped ? 'capped' : undefined} onClick={() => step(1)} />
      </div>
    </li>
  );
}

/** The character's skills, each with a level to raise or lower. */
export function SkillRows({ of, ...props }: RowsProps & { of: SkillLine[] }): JSX.Element {
  return (
    <ul class="rows" aria-label="Skills held">
      {of.map((line) => (
        <SkillRow key={line.learnable.id} line={line} {...props} />
      ))}
    </ul>
  );
}
