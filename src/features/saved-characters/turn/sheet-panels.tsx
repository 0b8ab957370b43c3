// Chooses the panel for a row of the sheet, and the inputs that the character gives it.

import type { JSX } from 'preact';
import { CastingPanel } from '../../../calculators/casting/Casting.tsx';
import type { PowerPanels } from '../../../calculators/character/panels.ts';
import { takeSnapshot } from '../../../calculators/character/take-snapshot.ts';
import { valuesFor } from '../../../calculators/fills.ts';
import { AbilityPanel } from '../../../calculators/powers/Ability.tsx';
import { type AbilityData, ability } from '../../../calculators/powers/ability.ts';
import { SAVING_THROW_PATH, USES, type Use } from '../../../calculators/saving-throw/model.ts';
import { SavingThrowPanel } from '../../../calculators/saving-throw/SavingThrow.tsx';
import { WeaponPanel } from '../../../calculators/weapon/Weapon.tsx';
import { byId } from '../../../lib/by-id.ts';
import type { Query } from '../../../lib/query/fields.ts';
import { queryFrom } from '../../../lib/query/from-values.ts';
import { formatQuery, readQuery } from '../../../lib/query/reader.ts';
import { url } from '../../../lib/url.ts';
import type { Check } from '../../../rules/character/checks.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import type { SkillLine } from '../../../rules/character/skill-line.ts';
import type { WeaponLine } from '../../../rules/character/weapon-lines.ts';
import type { Plan } from '../../../rules/powers/plan.ts';
import { skillPlan } from '../../../rules/skills/skill-plan.ts';
import type { PanelReader } from '../../../ui/kit/model.ts';

export interface SheetPanel {
  values: Query;
  /** The page that has the same panel, or else the rule. */
  path: string;
  /** Where a link with this query string leads. */
  linkTo(query: string): string;
  draw(read: PanelReader): JSX.Element;
}

const onPage = (path: string): Pick<SheetPanel, 'path' | 'linkTo'> => ({ path, linkTo: (query) => url(path) + query });

/** Whether the row has a page of its own, and so may have a plan that must be fetched. */
export const hasPlan = ({ skill, weapon }: Check): boolean => !weapon && Boolean(skill?.learnable.entry);

/** Whether the row is one of the book's spells, invocations or talents. */
export const isBookPower = (check: Check): boolean => hasPlan(check) && check.skill?.learnable.kind !== 'skills';

function powerPanel(
  sheet: Sheet,
  { learnable }: SkillLine,
  { plans, modifiers, saves }: PowerPanels,
): SheetPanel | undefined {
  const { id, kind, attributes } = learnable;
  const plan = plans[id];
  if (!plan) return undefined;
  const calculator = kind === 'spells' ? 'casting' : 'powers';
  return {
    ...onPage(plan.rule),
    values: valuesFor(takeSnapshot('', sheet), { calculator, entry: id }, {}),
    draw: (read) =>
      kind === 'spells' ? (
        <CastingPanel read={read} data={{ plan, modifiers, saves, ranks: sheet.book.ranks }} />
      ) : (
        <AbilityPanel read={read} data={{ kind: kind === 'talents' ? 'talent' : 'invocation', plan, attributes }} />
      ),
  };
}

/** A skill that the player has added has no page, so its link holds the number to roll in place of its inputs. */
function linkByTarget(data: AbilityData, query: string): string {
  const { target, skill } = ability(readQuery(query), data).attempt;
  const use: Use = skill?.level === 0 ? 'untrained' : 'skill';
  const { dice, state } = Object.fromEntries(new URLSearchParams(query));
  return url(SAVING_THROW_PATH) + formatQuery(queryFrom({ target, use, state, dice }));
}

/** A skill of the book's, or anything that the player has added. */
function skillPanel(sheet: Sheet, { roll }: Check, { learnable, level }: SkillLine, plan?: Plan): SheetPanel {
  const { id, entry, attributes } = learnable;
  const path = entry ? `/guide/skills/${entry}/` : USES.skill.rule;
  const data: AbilityData = {
    kind: 'skill',
    plan: plan ?? skillPlan(learnable, path),
    attributes,
    custom: entry ? undefined : roll,
  };
  const place = entry ? onPage(path) : { path, linkTo: (query: string) => linkByTarget(data, query) };
  // On its skill's page, a language is a mode.
  const language = entry && id.split(':')[1];
  return {
    ...place,
    ...(language && { linkTo: (query) => place.linkTo(formatQuery(new URLSearchParams(`${query}&mode=${language}`))) }),
    values: { ...valuesFor(takeSnapshot('', sheet), { calculator: 'powers', entry: id }, {}), skill: `${level}` },
    draw: (read) => <AbilityPanel read={read} data={data} />,
  };
}

function weaponPanel(sheet: Sheet, { kind, used, state }: Check, line: WeaponLine): SheetPanel {
  const { weapon, grip, make, isOpenHand, skill, thrown } = line;
  const { book, attributes, armour } = sheet;
  const data = {
    weapons: [byId(book.weapons, weapon.id)],
    smithing: book.smithing,
    coins: book.shop.coins,
    martialArts: book.tables['martial-arts'],
  };
  return {
    ...onPage(`/guide/weapons/${weapon.id}/`),
    values: queryFrom({
      ...attributes.scores,
      ...make,
      grip,
      skill: skill?.level,
      'throw-skill': thrown?.skill?.level,
      use: kind === 'defence' ? 'parry' : used === thrown ? 'throw' : undefined,
      'martial-arts': armour.art,
      'open-hand': isOpenHand,
      state: state.join(),
    }),
    draw: (read) => <WeaponPanel read={read} data={data} />,
  };
}

/** Returns undefined if the row has no saving throw, or if it has a plan and `powers` has not arrived. */
export function panelFor(sheet: Sheet, check: Check, powers: PowerPanels | null | undefined): SheetPanel | undefined {
  const { kind, id, skill, weapon, base: target, state } = check;
  if (weapon) return weaponPanel(sheet, check, weapon);
  if (skill && isBookPower(check)) return powers ? powerPanel(sheet, skill, powers) : undefined;
  if (skill && hasPlan(check))
    return powers ? skillPanel(sheet, check, skill, powers.plans[skill.learnable.id]) : undefined;
  if (skill) return skill.learnable.attributes.length > 0 ? skillPanel(sheet, check, skill) : undefined;
  if (target === null) return undefined;
  const defence = id === 'block' ? 'block' : 'defence';
  const use: Use = kind === 'attribute' ? kind : defence;
  return {
    ...onPage(SAVING_THROW_PATH),
    path: USES[use].rule,
    values: queryFrom({ target, use, state: state.join(), attribute: kind === 'attribute' ? id : undefined }),
    draw: (read) => <SavingThrowPanel read={read} named={check} />,
  };
}
