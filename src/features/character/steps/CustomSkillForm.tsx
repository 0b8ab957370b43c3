import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NONE, wordOptions } from '../../../lib/query/fields.ts';
import { type CustomSkill, SKILL_KINDS } from '../../../rules/character/character.ts';
import { withCustom } from '../../../rules/character/skill-points.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Choice } from '../../../ui/kit/controlled.tsx';
import type { EditProps } from '../parts/controls.tsx';
import { TextField } from '../parts/fields.tsx';

const BLANK: Omit<CustomSkill, 'id'> = { name: '', kind: 'skills', column: 'A', mastery: 'I', attributes: ['AGL'] };
const ATTRIBUTE_LABELS = ['Attribute', 'Second attribute', 'Third attribute'];

export function CustomSkillForm({ sheet: { book }, edit }: EditProps): JSX.Element {
  const [skill, setSkill] = useState(BLANK);
  const [nameFits, setNameFits] = useState(true);
  const choice = (key: 'kind' | 'column' | 'mastery', label: string, values: readonly string[]): JSX.Element => (
    <Choice
      name={`custom-${key}`}
      spec={{ label, options: wordOptions(values) }}
      value={skill[key]}
      onChange={(value) => setSkill({ ...skill, [key]: value })}
    />
  );
  const codes = book.attributes.map(({ code }) => code);

  function add(): void {
    edit((character) => withCustom(character, { ...skill, name: skill.name.trim() }));
    setSkill(BLANK);
  }

  return (
    <details>
      <summary>A custom skill</summary>
      <div class="fields">
        <TextField
          label="Name of the skill"
          value={skill.name}
          onChange={(name) => setSkill({ ...skill, name })}
          onValidity={setNameFits}
        />
        {choice('kind', 'Listed under', SKILL_KINDS)}
        {choice('column', 'Advancement column', Object.keys(book.levelCosts))}
        {choice('mastery', 'Mastery column', Object.keys(book.titles))}
        {ATTRIBUTE_LABELS.slice(0, skill.attributes.length + 1).map((label, index) => (
          <Choice
            key={label}
            name={`custom-attribute-${index + 1}`}
            spec={{
              label,
              options: [{ value: NONE, label: 'None' }, ...wordOptions(codes)],
            }}
            value={skill.attributes[index] ?? NONE}
            onChange={(value) =>
              setSkill({
                ...skill,
                attributes: skill.attributes.toSpliced(index, 1, ...codes.filter((code) => code === value)),
              })
            }
          />
        ))}
      </div>
      <p class="actions">
        <Button label="Add the skill" disabled={!nameFits || !skill.name.trim()} onClick={add} />
      </p>
    </details>
  );
}
