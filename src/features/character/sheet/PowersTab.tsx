import type { ComponentChildren, JSX } from 'preact';
import { url } from '../../../lib/url.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { Facts, Working } from '../parts/details.tsx';
import { Group, ROLL_CAPTION, RollRows, type TabProps } from './rows.tsx';
import { magicFacts, pietyWarning } from './wording.ts';

export const POWER_GROUPS = [
  { kind: 'spell', title: 'Spells' },
  { kind: 'invocation', title: 'Invocations' },
  { kind: 'talent', title: 'Talents' },
] as const;

function SpellCardsLink({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const spells = sheet.skills.lines.flatMap(({ learnable: { kind, entry }, level }) =>
    kind === 'spells' && entry && level > 0 ? entry : [],
  );
  return spells.length > 0 ? <a href={url(`/guide/spell-cards/?pick=${spells.join(',')}`)}>Spell cards</a> : null;
}

interface PowerGroupProps {
  group: (typeof POWER_GROUPS)[number];
  sheet: Sheet;
  children: ComponentChildren;
}

export function PowerGroup({ group: { kind, title }, sheet, children }: PowerGroupProps): JSX.Element {
  const warning = kind === 'invocation' && pietyWarning(sheet);
  return (
    <Group title={title} action={ROLL_CAPTION}>
      {warning && <p class="over">{warning}</p>}
      {children}
    </Group>
  );
}

/** Each spell, invocation and talent with its terms and a link to its page. */
export function Powers({ sheet, checks, notes, onRoll }: TabProps): JSX.Element {
  return (
    <>
      {POWER_GROUPS.map((group) => {
        const held = checks.filter(({ kind }) => kind === group.kind);
        return (
          held.length > 0 && (
            <PowerGroup key={group.kind} group={group} sheet={sheet}>
              {held.map((check) => {
                const { id, label, skill } = check;
                const { kind, entry } = skill?.learnable ?? {};
                const detail = skill?.level ? notes.get(id)?.full : 'Not learnt yet.';
                return (
                  <div key={id} class="power">
                    <RollRows of={[check]} detail={() => detail} onRoll={onRoll} />
                    {entry && (
                      <a href={url(`/guide/${kind}/${entry}/`)} aria-label={`Read ${label}`}>
                        Read
                      </a>
                    )}
                  </div>
                );
              })}
            </PowerGroup>
          )
        );
      })}
    </>
  );
}

/** A caster's rank and source. */
export function Magic({ sheet }: TabProps): JSX.Element | null {
  const { rank, power } = sheet.magic;
  if (!rank.value) return null;
  return (
    <Group title="Magic" action={<SpellCardsLink sheet={sheet} />}>
      <Facts of={magicFacts(sheet)} />
      <Working of={[...rank.steps, ...(power?.steps ?? [])]} />
    </Group>
  );
}

export function hasPowers({ sheet, checks }: Pick<TabProps, 'sheet' | 'checks'>): boolean {
  const holdsOne = checks.some(({ kind }) => POWER_GROUPS.some((group) => group.kind === kind));
  return holdsOne || sheet.magic.rank.value !== undefined;
}
