import type { JSX } from 'preact';
import { byId } from '../../../lib/by-id.ts';
import { NONE } from '../../../lib/query/fields.ts';
import { url } from '../../../lib/url.ts';
import { withLivelihood } from '../../../rules/character/auto/random-character.ts';
import { LOOKS, OUTLOOKS } from '../../../rules/character/character.ts';
import { livelihoodOf } from '../../../rules/character/sheet.ts';
import { Whole } from '../../../ui/kit/controlled.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { type EditProps, orNull, setterFor } from '../parts/controls.tsx';
import { Facts } from '../parts/details.tsx';
import { NoteFields, TextField } from '../parts/fields.tsx';
import { DiceRows } from './DiceRows.tsx';
import { optionsAbout, Picker } from './Picker.tsx';

export function RaceStep({ sheet, edit }: EditProps): JSX.Element {
  const { book, character, ancestry, age } = sheet;
  const aging = byId(book.tables.aging, character.race);
  const livelihood = livelihoodOf(sheet);
  const skills = [
    ...ancestry.skills.map((id) => byId(book.learnables, id).name),
    ...ancestry.choices.map((group) => `one ${group} skill`),
  ];
  return (
    <>
      <div class="fields">
        <TextField label="Name" value={character.name} onChange={setterFor(edit, 'name')} />
        <TextField label="Gender" value={character.gender} onChange={setterFor(edit, 'gender')} />
        <Picker
          name="race"
          label="Race"
          options={optionsAbout('races', book.races)}
          value={character.race}
          onChange={setterFor(edit, 'race')}
        />
        <Picker
          name="livelihood"
          label="Livelihood"
          options={[{ value: NONE, label: 'None' }, ...optionsAbout('livelihoods', book.livelihoods)]}
          value={character.livelihood ?? NONE}
          onChange={(id) => edit((latest) => withLivelihood(book, latest, orNull(id)))}
        />
      </div>
      <DiceRows stage="race" sheet={sheet} edit={edit} />
      <div class="fields beside-note">
        <Whole
          name="years"
          spec={{ label: 'Years added', min: 0, max: LIMITS.years, default: 0, step: aging.years }}
          value={character.yearsAdded}
          onChange={setterFor(edit, 'yearsAdded')}
        />
        <p class="field-note">
          {aging.points} skill points and {aging.wealth} cp for each {aging.years > 1 ? `${aging.years} years` : 'year'}
          , up to {aging.maxYears} years.
        </p>
      </div>
      <Facts
        of={{
          Age: age.value.years,
          'From aging': age.value.points > 0 && `${age.value.points} skill points, ${age.value.cp} cp`,
          'Racial skills': skills.join(', '),
          Abilities: ancestry.abilities.join('. '),
          'Key attributes': livelihood?.attributes.join(', '),
          'Read more': (
            <>
              <a href={url(`/guide/races/${ancestry.id}/`)}>{ancestry.name}</a>,{' '}
              <a href={url(`/guide/livelihoods/${livelihood ? `${livelihood.id}/` : ''}`)}>
                {livelihood?.name ?? 'livelihoods'}
              </a>
            </>
          ),
        }}
      />
    </>
  );
}

const NOTE_GROUPS = { 'Appearance and birth': LOOKS, Outlooks: OUTLOOKS, History: ['history'] } as const;

export function TraitsStep(editing: EditProps): JSX.Element {
  return (
    <>
      <DiceRows stage="traits" {...editing} />
      {Object.entries(NOTE_GROUPS).map(([title, keys]) => (
        <details key={title}>
          <summary>{title}</summary>
          <NoteFields keys={keys} {...editing} />
        </details>
      ))}
    </>
  );
}
