import { guide } from '../../content/books.build.ts';
import { grantsOf, priceOfWeapon, skillsOfLivelihood, skillsOfRace } from '../../content/references.build.ts';
import { SKILL_KINDS, type SkillKind } from '../../rules/character/character.ts';
import {
  type Deity,
  type Learnable,
  type Livelihood,
  type Rulebook,
  type SkillGrant,
  TABLES,
} from '../../rules/character/rulebook.ts';
import { ranksOf } from '../../rules/magic/tables.ts';
import { colour } from '../../schema/guide/entries.ts';
import { badgedName } from '../../schema/house.ts';
import type { GuideRow } from '../../schema/index.ts';
import { armourTables } from '../armour/definition.build.ts';
import { shopData } from '../shop/definition.build.ts';
import { catalogue } from '../skill-cost/definition.build.ts';
import { smithing, weapons } from '../weapon/definition.build.ts';

const GROUPS = { invocations: 'Invocation', talents: 'Psionic' };

function groupOf(kind: SkillKind, row: GuideRow<SkillKind>): string {
  if ('group' in row) return row.group;
  return 'colour' in row ? row.colour : GROUPS[kind as keyof typeof GROUPS];
}

function leastLevelOf({ type: { form, levels } }: GuideRow<'spells'>): Pick<Learnable, 'leastLevel'> {
  const leastLevel = form === 'resistance' ? form : levels[0];
  return form !== 'any' && leastLevel ? { leastLevel } : {};
}

function learnablesIn(kind: SkillKind): Learnable[] {
  return guide[kind].flatMap((row) => {
    const priced = catalogue.skills.find(({ id }) => id === row.id);
    if (!priced) return [];
    const { id, name, attributes, column, mastery, trainedOnly = false } = priced;
    const learnable = {
      id,
      entry: id,
      name,
      kind,
      group: groupOf(kind, row),
      attributes,
      column,
      mastery,
      trainedOnly,
      ...('colour' in row && leastLevelOf(row)),
    };
    if (!priced.languages) return learnable;
    return priced.languages.map((language) => ({
      ...learnable,
      id: `${id}:${language.id}`,
      name: `${name}: ${language.name}`,
      obscure: language.obscure,
    }));
  });
}

const learnables = SKILL_KINDS.flatMap(learnablesIn);

function deityOf(row: GuideRow<'deities'>): Deity {
  const { grants: _grants, aliases: _aliases, ...facts } = row;
  const skillGrants = grantsOf(row).flatMap(({ count, dice: { printed: _printed, ...dice }, ...what }) =>
    Array<SkillGrant>(count).fill(
      'group' in what ? { group: what.group.toLowerCase(), dice } : { skill: what.learnable.row.id, dice },
    ),
  );
  return { ...facts, name: badgedName(row), skillGrants };
}

function livelihoodOf(row: GuideRow<'livelihoods'>): Livelihood {
  const { id, group, attributes } = row;
  const magical = group === 'Circle of Magic';
  const skills = skillsOfLivelihood(row).map((listed) =>
    ('skill' in listed ? [listed.skill] : listed.options)
      .flatMap((skill) => learnables.filter(({ entry }) => entry === skill.id).map((learnable) => learnable.id))
      // Everyone speaks common.
      .filter((choice) => choice !== 'language-speak:common'),
  );
  const kit = magical ? 'magic-user' : id.replace(/-.*/, '');
  return { id, name: badgedName(row), group, attributes, skills, colour: row.colour, magical, kit };
}

/** For the build and tests only: the builder is given it as data. */
export const rulebook: Rulebook = {
  tables: Object.fromEntries(TABLES.map((id) => [id, guide[id]])) as unknown as Rulebook['tables'],
  attributes: guide.attributes.map(({ code, name }) => ({ code, name })),
  colours: colour.options,
  races: guide.races.map((race) => ({
    id: race.id,
    name: race.name,
    skills: skillsOfRace(race).map(({ id }) => id),
    choices: race.choices,
  })),
  livelihoods: guide.livelihoods.map(livelihoodOf),
  deities: guide.deities.map(deityOf),
  learnables,
  levelCosts: Object.fromEntries(
    Object.entries(catalogue.columns).map(([column, { costs }]) => [column, costs]),
  ) as Rulebook['levelCosts'],
  titles: catalogue.titles,
  ranks: ranksOf(guide.ranks),
  armourTables,
  weapons: weapons.map((weapon) => ({ ...weapon, ware: priceOfWeapon(weapon.id)?.id ?? null })),
  smithing,
  shop: shopData,
};
