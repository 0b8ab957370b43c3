import type { JSX } from 'preact';
import { matchesWords } from '../../../lib/match-words.ts';
import { wordOptions } from '../../../lib/query/fields.ts';
import { counted } from '../../../lib/text.ts';
import { CHANNELLING, CLERIC } from '../../../rules/character/magic-and-piety.ts';
import { howLearnt } from '../../../rules/character/next-level.ts';
import type { Learnable } from '../../../rules/character/rulebook.ts';
import { livelihoodOf, type Sheet } from '../../../rules/character/sheet.ts';
import { pointsAfterStep, withPoints } from '../../../rules/character/skill-points.ts';
import { useFinder } from '../parts/fields.tsx';
import { CustomSkillForm } from './CustomSkillForm.tsx';
import { type PickerOption, PickList } from './Picker.tsx';
import type { BuyProps } from './SkillRows.tsx';

const SUGGESTED = 'Suggested';
const LANGUAGES = 'Languages';
const MOST_SHOWN = 40;

function categoryOf({ id, entry, kind, group }: Learnable): string {
  if (id !== entry) return LANGUAGES;
  if (kind === 'invocations') return 'Invocations';
  return `${group} ${kind}`;
}

export function optionFor({ id, name, kind, entry }: Learnable): PickerOption {
  return { value: id, label: name, about: `${kind}/${entry}` };
}

function suits(sheet: Sheet, learnable: Learnable): boolean {
  const livelihood = livelihoodOf(sheet);
  if (livelihood?.magical)
    return (
      learnable.id === CHANNELLING ||
      (learnable.kind === 'spells' && [livelihood.colour, sheet.colour].includes(learnable.group))
    );
  if (livelihood?.id === CLERIC && learnable.kind === 'invocations') return true;
  // A free choice of education skill would bury the rest.
  return Boolean(
    livelihood?.skills.some(
      (choices) => choices.includes(learnable.id) && (choices.length === 1 || learnable.group !== 'Education'),
    ),
  );
}

/** Adds a skill, spell, invocation or talent: at level 1 for a new character, and at level 0 in play. */
export function SkillFinder({ account, sheet, edit }: BuyProps): JSX.Element {
  const { learnables } = sheet.book;
  const categories = [...(livelihoodOf(sheet) ? [SUGGESTED] : []), ...new Set(learnables.map(categoryOf))];
  const [text, category, fields] = useFinder('Add by name', 'bow, fire…', wordOptions(categories));
  const fits = (learnable: Learnable): boolean => {
    if (text) return matchesWords(text, `${learnable.name}; ${categoryOf(learnable)}`);
    return category === SUGGESTED ? suits(sheet, learnable) : categoryOf(learnable) === category;
  };
  const found = learnables.filter(
    (learnable) => fits(learnable) && !sheet.skills.lines.some((line) => line.learnable.id === learnable.id),
  );
  const firstPoints = (latest: Sheet, id: string): number =>
    account === 'bought' ? pointsAfterStep(latest, account, latest.skills.line(id), 1) : 0;
  function priceOf(learnable: Learnable): string {
    const price = counted(sheet.skills.line(learnable.id).short, 'point');
    return account === 'bought' ? price : `${price}, ${howLearnt(sheet.book, learnable)}`;
  }
  return (
    <div class="finder">
      {fields}
      <PickList
        verb="Add"
        options={found.slice(0, MOST_SHOWN).map((learnable) => ({
          ...optionFor(learnable),
          note: priceOf(learnable),
        }))}
        onChange={(id) => edit((character, latest) => withPoints(character, account, id, firstPoints(latest, id)))}
      />
      <p class="offers">
        {found.length === 0 && <small>Nothing more to add here.</small>}
        {found.length > MOST_SHOWN && <small>Type more to see the other {found.length - MOST_SHOWN}.</small>}
      </p>
      <CustomSkillForm sheet={sheet} edit={edit} />
    </div>
  );
}
