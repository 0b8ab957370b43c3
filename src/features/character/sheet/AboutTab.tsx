import type { JSX } from 'preact';
import { outcomeOf } from '../../../calculators/character/model.ts';
import { url } from '../../../lib/url.ts';
import { PIETY } from '../../../rules/character/magic-and-piety.ts';
import { isReligious } from '../../../rules/character/play.ts';
import { Facts, Working } from '../parts/details.tsx';
import { NoteFields } from '../parts/fields.tsx';
import { magicFacts, personFacts, pietyFacts } from './facts.ts';
import { Group, type TabProps } from './rows.tsx';

export function Background({ sheet, edit }: TabProps): JSX.Element {
  const { attributes, standing, skills } = sheet;
  return (
    <>
      <Group title="Background">
        {/* The screen gives each fact once: the deity under Faith, the colour here, and points with the pools. */}
        <Facts of={{ ...personFacts(sheet), Deity: null }} />
        <Working of={[attributes.budget, outcomeOf(sheet), standing, skills.budget].flatMap(({ steps }) => steps)} />
      </Group>
      <Group title="In your own words">
        <NoteFields keys={['notes', 'ailments', 'history']} sheet={sheet} edit={edit} />
      </Group>
    </>
  );
}

/** A caster's rank and source. */
function Magic({ sheet }: TabProps): JSX.Element | null {
  const { rank, power } = sheet.magic;
  if (!rank.value) return null;
  const spells = sheet.skills.lines.flatMap(({ learnable: { kind, entry }, level }) =>
    kind === 'spells' && entry && level > 0 ? entry : [],
  );
  const cardsLink = spells.length > 0 && <a href={url(`/guide/spell-cards/?pick=${spells.join(',')}`)}>Spell cards</a>;
  return (
    <Group title="Magic" action={cardsLink}>
      <Facts of={{ ...magicFacts(sheet), Colour: null, Power: null }} />
      <Working of={[...rank.steps, ...(power?.steps ?? [])]} />
    </Group>
  );
}

function Faith({ sheet }: TabProps): JSX.Element | null {
  if (!isReligious(sheet)) return null;
  const { rank, invocations, ritualPoints } = sheet.devotion;
  const { Deity, Worship, Intervention, ...clerical } = pietyFacts(sheet);
  const isCleric = sheet.skills.line(PIETY).level > 0;
  return (
    <Group title="Faith">
      <Facts of={{ ...(isCleric && clerical), 'Ritual points': null, Deity, Worship, Intervention }} />
      {isCleric && <Working of={[rank, invocations, ritualPoints].flatMap(({ steps }) => steps)} />}
    </Group>
  );
}

export function MagicAndFaith(props: TabProps): JSX.Element {
  return (
    <>
      <Magic {...props} />
      <Faith {...props} />
    </>
  );
}
