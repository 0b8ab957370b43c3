import type { JSX } from 'preact';
import { formatNumber } from '../../../lib/text.ts';
import { rollAll } from '../../../rules/character/auto/choices.ts';
import { type Budget, STAGES, type Stage } from '../../../rules/character/context.ts';
import { openViolations, type Sheet } from '../../../rules/character/sheet.ts';
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import { useMedia } from '../../../ui/kit/use-media.ts';
import { AutoButton, BuilderLink, type BuilderProps, type EditProps } from '../parts/controls.tsx';
import { BrokenRules } from '../parts/details.tsx';
import { ArmourStep } from './ArmourStep.tsx';
import { AttributesStep } from './AttributesStep.tsx';
import { RaceStep, TraitsStep } from './BackgroundSteps.tsx';
import { FaithStep } from './FaithStep.tsx';
import { FinishButton } from './Finish.tsx';
import { GearStep } from './GearStep.tsx';
import { ImproveStep } from './ImproveStep.tsx';
import { useLeads } from './leads.ts';
import { FreeStep, SkillsStep } from './SkillSteps.tsx';
import styles from './steps.css?inline';

adoptStyles(styles);

/** What is left to spend. It stays in view. Each shows on the steps that spend it, and on all once it is overspent. */
function Budgets({ sheet, stage }: { sheet: Sheet; stage: Stage }): JSX.Element {
  const { attributes, skills, funds } = sheet;
  const budgets: [name: string, label: string, Budget, Stage[]][] =
    stage === 'improve'
      ? [['earned-left', 'Earned points', skills.earned, [stage]]]
      : [
          ['attributes-left', 'Attribute points', attributes.budget, ['attributes']],
          ['skills-left', 'Skill points', skills.budget, ['skills']],
        ];
  budgets.push(['money-left', 'Copper', funds, ['gear', 'armour']]);
  const broken = openViolations(sheet).length;
  return (
    <dl class="left-over" aria-live="polite">
      {budgets.map(([name, label, { left }, steps]) => (
        <div
          key={name}
          hidden={!steps.includes(stage) && (left ?? 0) >= 0}
          class={left && left < 0 ? 'over' : undefined}
        >
          <dt>{label}</dt>
          <dd>
            <output name={name} role="none">
              {left === undefined ? '–' : formatNumber(left)}
            </output>
            {left !== undefined && <small> left</small>}
          </dd>
        </div>
      ))}
      {broken > 0 && (
        <div class="over">
          <dt>Rules broken</dt>
          <dd>{broken}</dd>
        </div>
      )}
    </dl>
  );
}

const STEPS: Record<Stage, { tab: string; title: string; Body: (props: EditProps) => JSX.Element }> = {
  race: { tab: 'Race', title: 'Race and age', Body: RaceStep },
  traits: { tab: 'Traits', title: 'Traits and past', Body: TraitsStep },
  attributes: { tab: 'Attributes', title: 'Attribute scores', Body: AttributesStep },
  faith: { tab: 'Faith', title: 'Colour and faith', Body: FaithStep },
  free: { tab: 'Rolled skills', title: 'Skills from race, past and faith', Body: FreeStep },
  skills: { tab: 'Bought skills', title: 'Buy skills', Body: SkillsStep },
  gear: { tab: 'Gear', title: 'Money and gear', Body: GearStep },
  armour: { tab: 'Armour', title: 'Armour', Body: ArmourStep },
  improve: { tab: 'Improve', title: 'Improve in play', Body: ImproveStep },
};
const IN_ORDER = STAGES.filter((stage) => stage !== 'improve');

function statusMark(sheet: Sheet, stage: Stage): JSX.Element | null {
  const here = (item: { stage: Stage }): boolean => item.stage === stage;
  if (openViolations(sheet).some(here))
    return (
      <i class="over" role="img" aria-label="breaks a rule">
        !
      </i>
    );
  const done = stage === 'armour' ? sheet.armour.value.cost > 0 : !sheet.todo.some(here);
  return done ? (
    <i role="img" aria-label="done">
      ✓
    </i>
  ) : null;
}

export function StepView({ builder, stage, ...editing }: BuilderProps & { stage: Stage }): JSX.Element {
  const { sheet } = editing;
  // Fetched with the first step, so that later ones have them even if the network goes.
  useLeads();
  const isWide = useMedia('(width >= 48rem)');
  const { title, Body } = STEPS[stage];
  const dice = sheet.dice.filter((die) => die.stage === stage);
  const open = dice.some(({ total, again, pick }) => total === undefined || again || (pick && !pick.chosen));
  const next = STAGES.slice(STAGES.indexOf(stage) + 1).find((each) => each !== 'improve');
  return (
    <>
      {stage !== 'improve' && (
        <details class="step-list" open={isWide}>
          <summary>
            Step {IN_ORDER.indexOf(stage) + 1} of {IN_ORDER.length}
          </summary>
          <nav class="tabs stages" aria-label="Steps">
            {IN_ORDER.map((each) => (
              <BuilderLink key={each} builder={builder} to={builder.addressOf(each)} current={each === stage}>
                {STEPS[each].tab} {statusMark(sheet, each)}
              </BuilderLink>
            ))}
          </nav>
        </details>
      )}
      <Budgets sheet={sheet} stage={stage} />
      <section class="calculator plain step" aria-label={title}>
        <header class={stage === 'improve' ? 'visually-hidden' : undefined}>
          <h3>{title}</h3>
          {dice.length > 0 && (
            <AutoButton
              {...editing}
              label="Roll all"
              disabled={!open}
              run={(latest, random) => rollAll(latest, stage, random).character}
            />
          )}
        </header>
        <Body {...editing} />
        <BrokenRules {...editing} flags={sheet.violations.filter((flag) => flag.stage === stage)} />
        {stage !== 'improve' && (
          <footer>
            {sheet.todo.length > 0 && <FinishButton builder={builder} />}
            <BuilderLink builder={builder} to={builder.addressOf(next ?? 'sheet')} class="button primary">
              Next: {next ? STEPS[next].tab : 'Sheet'}
            </BuilderLink>
          </footer>
        )}
      </section>
    </>
  );
}
