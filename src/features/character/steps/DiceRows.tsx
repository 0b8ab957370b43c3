import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { NONE } from '../../../lib/query/fields.ts';
import { url } from '../../../lib/url.ts';
import { withRoll } from '../../../rules/character/auto/choices.ts';
import { withKey } from '../../../rules/character/changes.ts';
import type { RequiredRoll, Stage } from '../../../rules/character/context.ts';
import { formatDice, rangeOf } from '../../../rules/dice/dice.ts';
import { unmodified } from '../../../rules/dice/faces.ts';
import { rolledIn } from '../../../rules/typed.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { type EditProps, orNull } from '../parts/controls.tsx';
import { Picker } from './Picker.tsx';
import { optionFor } from './SkillFinder.tsx';

interface Typed {
  text: string;
  /** The roll that was saved for this text. */
  rolled: number | undefined;
  /** The roll before typing began. Impossible text goes back to it, so that 77 does not leave a 7. */
  before: number | undefined;
}

function errorIn({ dice }: RequiredRoll, text: string): string | undefined {
  if (text.trim() === '' || rolledIn(text, dice) !== undefined) return undefined;
  const { min, max } = rangeOf(unmodified(dice));
  return `Type what the dice show: ${min} to ${max}${dice.sides === 66 ? ', each digit from 1 to 6' : ''}.`;
}

type DieProps = EditProps & { die: RequiredRoll };

function SkillChoice({ die: { key, label, pick }, sheet, edit }: DieProps): JSX.Element | null {
  if (!pick) return null;
  const options = sheet.book.learnables.filter(({ id }) => pick.options.includes(id)).map(optionFor);
  const choose = (id: string): void =>
    edit((character) => ({ ...character, picks: withKey(character.picks, key, orNull(id) ?? undefined) }));
  return (
    <Picker
      hideLabel
      name={`pick-${key}`}
      label={`Which skill for ${label}`}
      options={[{ value: NONE, label: 'Choose…' }, ...options]}
      value={pick.chosen ?? NONE}
      onChange={choose}
    />
  );
}

function DieRow({ die, sheet, edit }: DieProps): JSX.Element {
  const id = useId();
  const rolled = sheet.character.rolls[die.key];
  const [lastTyped, setTyped] = useState<Typed>();
  const typed = lastTyped?.rolled === rolled ? lastTyped : undefined;
  const text = typed?.text ?? String(rolled ?? '');
  const error = errorIn(die, text);
  const isSet = die.total !== undefined && !die.again;
  const action = isSet ? 'Clear' : 'Roll';
  const set = (value: number | undefined): void =>
    edit((character) => ({ ...character, rolls: withKey(character.rolls, die.key, value) }));

  function type(next: string): void {
    const before = typed ? typed.before : rolled;
    const value = errorIn(die, next) ? before : rolledIn(next, die.dice);
    setTyped({ text: next, rolled: value, before });
    if (value !== rolled) set(value);
  }

  // A die that is set must be cleared before it can be rolled, so no one tap replaces it.
  function rollOrClear(): void {
    setTyped(undefined);
    if (isSet) set(undefined);
    else edit((character) => (character.rolls[die.key] === rolled ? withRoll(character, die, Math.random) : character));
  }

  return (
    <li class="die">
      <p>
        <a id={id} href={url(die.rule)}>
          {die.label}
        </a>{' '}
        <small>{formatDice(die.dice)}</small>
        <b id={`${id}-note`} class={error ? 'over' : undefined} aria-live="polite">
          {error ?? die.result}
        </b>
      </p>
      <input
        name={die.key}
        inputMode="numeric"
        autocomplete="off"
        placeholder={formatDice(unmodified(die.dice))}
        value={text}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        aria-invalid={Boolean(error)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => error || setTyped(undefined)}
      />
      <Button
        label={action}
        class={isSet ? 'quiet' : undefined}
        aria-label={`${action} ${die.label}`}
        onClick={rollOrClear}
      />
      <SkillChoice die={die} sheet={sheet} edit={edit} />
    </li>
  );
}

/** A stage's dice. Each can be rolled here, or typed in from real ones. */
export function DiceRows({ stage, ...editing }: EditProps & { stage: Stage }): JSX.Element {
  return (
    <ul class="rows">
      {editing.sheet.dice.map((die) => die.stage === stage && <DieRow key={die.key} die={die} {...editing} />)}
    </ul>
  );
}
