import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { faultsOf, type Reader } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import {
  HAS_NATURAL_HEALING,
  HOURS_IN_DAY,
  hoursOf,
  hoursOwed,
  NIGHT_HOURS,
  NO_HEALING,
  type Rest,
  type Rester,
  rested,
} from '../../../rules/character/rest.ts';
import { DAMAGE_POOLS } from '../../../rules/party/harm.ts';
import { hoursIn } from '../../../rules/typed.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { Steps, WorkingFold } from '../../../ui/kit/Steps.tsx';
import type { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import { restChanges, restText } from './wording.ts';

const MOST_DAYS = 999;

/** Someone who rests. A sheet gives no name, since it has only one. */
type NamedRester = Rester & { name?: string };

interface Props {
  /** The form's inputs. Any that the caller has read are shown first. */
  read: ReturnType<typeof useOwnInputs>;
  resters: NamedRester[];
  onRest: (rest: Rest) => void;
}

function readRest(read: Reader, resters: Rester[]): Rest {
  const hours = { min: 0, max: HOURS_IN_DAY, parse: hoursIn };
  const days = read.whole('days', { label: 'Whole days', min: 0, max: MOST_DAYS, default: 0 });
  const asleep = read.whole('asleep', {
    ...hours,
    label: 'Hours asleep',
    hint: days ? 'Each day.' : undefined,
    default: NIGHT_HOURS,
  });
  const awake = days ? 0 : read.whole('awake', { ...hours, label: 'Hours awake', default: 0 });
  const hasGnome = HAS_NATURAL_HEALING && resters.some(({ healsInForest }) => healsInForest);
  return { days, asleep, awake, isInForest: hasGnome && read.flag('forest', { label: 'In a forest' }) };
}

const withName = ({ name }: NamedRester, text: string): string => (name ? `${name}: ${text}` : text);

function linesFor(resters: NamedRester[], rest: Rest): string[] {
  return resters.flatMap((rester) => {
    const changes = hoursOf(rest) > 0 ? restChanges(rester, rested(rester, rest).value) : [];
    return changes.length > 0 ? withName(rester, changes.join(' ')) : [];
  });
}

/** Rest, on a sheet and in the tracker. It says what a rest would change, and afterwards what it did. */
export function RestForm({ read, resters, onRest }: Props): JSX.Element {
  const [done, setDone] = useState<{ lines: string[]; state: string }>();
  const rest = readRest(read, resters);
  const isValid = faultsOf(read).length === 0;
  const lines = isValid ? linesFor(resters, rest) : [];
  const stateWith = (preview: string[]): string => JSON.stringify([read.inputs, preview]);
  // The result gives way to a preview as soon as an input or a rester changes, as by Undo.
  const result = done?.state === stateWith(lines) ? done.lines : undefined;
  const daysOwed = Math.min(
    MOST_DAYS,
    Math.ceil(Math.max(0, ...resters.map(({ play }) => hoursOwed(play))) / HOURS_IN_DAY),
  );
  const owesDays = resters.some(({ play }) => hoursOwed(play) >= HOURS_IN_DAY) && rest.days !== daysOwed;
  const isWounded = resters.some(({ play }) => DAMAGE_POOLS.some((id) => play.lost[id] > 0));
  const steps = resters.flatMap((rester) =>
    rested(rester, rest).steps.map((step) => ({ ...step, text: withName(rester, step.text) })),
  );

  function submit(event: Event): void {
    event.preventDefault();
    const after = resters.map((rester) => ({ ...rester, play: rested(rester, rest).value }));
    setDone({ lines, state: stateWith(linesFor(after, rest)) });
    onRest(rest);
  }

  const preview = lines.length > 0 ? 'This rest would bring:' : 'This rest would change nothing.';
  return (
    <form class="rest" aria-label="Rest" autocomplete="off" onSubmit={submit}>
      <Fields of={read} keys={[...read.fields.keys()].sort((a, b) => Number(a === 'days') - Number(b === 'days'))} />
      <p class="actions">
        <button type="submit" class="primary" disabled={lines.length === 0}>
          {result ? 'Rest again' : `Rest ${isValid ? restText(rest) : ''}`.trim()}
        </button>
        {owesDays && (
          <Button label={`Set the ${counted(daysOwed, 'day')} owed`} onClick={() => read.change({ days: daysOwed })} />
        )}
      </p>
      <div role="status" class={result ? 'done' : undefined}>
        {isValid && <p>{result ? `Rested ${restText(rest)}.` : preview}</p>}
        <ul>
          {(result ?? lines).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
      {isWounded && !HAS_NATURAL_HEALING && (
        <ul class="aside">
          <Steps of={[NO_HEALING]} />
        </ul>
      )}
      {isValid && !result && <WorkingFold of={steps} />}
    </form>
  );
}
