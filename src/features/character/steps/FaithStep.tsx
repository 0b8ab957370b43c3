import type { JSX } from 'preact';
import { byId } from '../../../lib/by-id.ts';
import { NONE, wordOptions } from '../../../lib/query/fields.ts';
import { url } from '../../../lib/url.ts';
import { withSource } from '../../../rules/character/changes.ts';
import { SOURCES } from '../../../rules/character/character.ts';
import { FREE_COLOUR } from '../../../rules/character/faith.ts';
import type { Deity } from '../../../rules/character/rulebook.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { membershipOf, withCircle, withMembership } from '../../../rules/character/standing.ts';
import { accepts } from '../../../rules/deities.ts';
import { formatDice } from '../../../rules/dice/dice.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { type EditProps, orNull, setterFor } from '../parts/controls.tsx';
import { Facts, Working } from '../parts/details.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { DiceRows } from './DiceRows.tsx';
import { Picker, type PickerOption } from './Picker.tsx';

function deityOptions({ book, character }: Sheet): PickerOption[] {
  const listed = (open: boolean, group: string): PickerOption[] =>
    book.deities
      .filter((deity) => accepts(deity, character.race) === open)
      .map(({ id, name, focus }) => ({ value: id, label: name, note: focus, about: `deities/${id}`, group }));
  return [
    { value: NONE, label: 'Choose…' },
    ...listed(true, 'Open to your race'),
    ...listed(false, 'If the gamemaster allows'),
  ];
}

function giftsOf({ book }: Sheet, { skillGrants }: Deity): string {
  return skillGrants
    .map(
      (grant) =>
        `${'skill' in grant ? byId(book.learnables, grant.skill).name : `one ${grant.group} skill`} (${formatDice(grant.dice)})`,
    )
    .join(', ');
}

const listOf = <Value extends string>(
  none: string,
  kind: string,
  values: readonly Value[],
): PickerOption<Value | typeof NONE>[] => [
  { value: NONE, label: none },
  ...wordOptions(values).map((option) => ({ ...option, about: `${kind}/${option.value}` })),
];

export function FaithStep({ sheet, edit }: EditProps): JSX.Element {
  const { book, character, faith, standing } = sheet;
  const { now, atStart } = membershipOf(character);
  const mayChoose = sheet.dice.some(({ result }) => result === FREE_COLOUR);
  return (
    <>
      <DiceRows stage="faith" sheet={sheet} edit={edit} />
      <div class="fields">
        <Picker
          name="deity"
          label="Deity"
          options={deityOptions(sheet)}
          value={character.deity ?? NONE}
          onChange={(id) => setterFor(edit, 'deity')(orNull(id))}
        />
      </div>
      <Facts
        of={{
          Grants: faith.deity && giftsOf(sheet, faith.deity),
          'Read more': (
            <>
              {faith.deity && <a href={url(`/guide/deities/${faith.deity.id}/`)}>{faith.deity.name}</a>}
              {faith.deity && ', '}
              <a href={url(`/guide/deities/?race=${character.race}`)}>compare deities</a>
            </>
          ),
        }}
      />
      <div class="fields">
        <Picker
          name="chosen-colour"
          label="Colour of magic"
          options={listOf(mayChoose ? 'Choose…' : 'As rolled', 'colours', book.colours)}
          value={character.colour ?? NONE}
          onChange={(colour) => setterFor(edit, 'colour')(orNull(colour))}
        />
        <Picker
          name="source"
          label="Source of power"
          options={listOf('None', 'sources', SOURCES)}
          value={character.source ?? NONE}
          onChange={(source) => edit((latest) => withSource(latest, orNull(source)))}
        />
        <Checkbox
          name="circle"
          label="Member of the Circle of Magic"
          value={character.circle}
          onChange={(member) => edit((latest) => withCircle(latest, member))}
        />
        {now !== atStart && (
          <p class="field-note wide">
            You {now ? 'joined' : 'left'} in play, so your standing and starting money are unchanged.{' '}
            <Button
              label={now ? 'I was a member from the start' : 'I was never a member'}
              onClick={() => edit((latest) => withMembership(latest, { now, atStart: now }))}
            />
          </p>
        )}
      </div>
      <Facts of={{ 'Social standing': [standing.value.standing, standing.value.class].filter(Boolean).join(', ') }} />
      <Working of={standing.steps} />
    </>
  );
}
