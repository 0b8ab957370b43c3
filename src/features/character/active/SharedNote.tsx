import type { JSX } from 'preact';
import type { Snapshot } from '../../../calculators/character/snapshot.ts';
import { fillOf, keysFor } from '../../../calculators/fills.ts';
import { comparable } from '../../../lib/query/link.ts';
import { formatQuery, type Reader } from '../../../lib/query/reader.ts';
import { SHARED } from '../../../lib/query/shared.ts';
import { type CharacterNote, currentQuery, type Subject } from '../../../lib/query/store.ts';
import type { Active } from '../../saved-characters/active/snapshot.ts';

/** A link with one of these keys shows someone's answer or roll, which the reader's character must not alter or pay for. */
export const SENDER_KEYS = [...Object.keys(SHARED), 'dice'];

/** A character suggests these, but they say what is asked and not who asks it, so the link's choice stays. */
const CHOICE_KEYS = ['weapon', 'mode', 'language'];

/** Opens the same question without the sender's numbers. It is a new page, so that Back returns to the sender's answer. */
function takeOver(snapshot: Snapshot, panels: [Subject, Reader][]): void {
  const dropped = new Set(SENDER_KEYS);
  const chosen = panels.flatMap(([subject, { fields }]) =>
    keysFor(snapshot, subject).flatMap((key) => {
      dropped.add(comparable((subject.prefix ?? '') + key));
      const field = CHOICE_KEYS.includes(key) ? fields.get(key) : undefined;
      return field ? [[field.key, `${field.value}`]] : [];
    }),
  );
  const kept = Object.entries(currentQuery()).filter(([key]) => !dropped.has(comparable(key)));
  location.assign(location.pathname + formatQuery(Object.fromEntries([...chosen, ...kept])) + location.hash);
}

/** Says that a calculator shows the link's numbers, and offers the active character's. */
export function sharedNote({ name, snapshot }: Active): CharacterNote {
  // One tap changes every panel of the page.
  const panels = new Map<string, [Subject, Reader]>();
  return (subject, _link, read): JSX.Element | undefined => {
    if (!fillOf(subject)) return undefined;
    panels.set(`${subject.calculator} ${subject.entry}`, [subject, read]);
    return (
      <p class="character-note">
        <span>These are the link’s numbers.</span>
        {snapshot && (
          <button type="button" onClick={() => takeOver(snapshot, [...panels.values()])}>
            Use {name}’s
          </button>
        )}
      </p>
    );
  };
}
