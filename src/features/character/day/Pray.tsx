import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../../calculators/character/model.ts';
import { faultsOf } from '../../../lib/query/reader.ts';
import { counted } from '../../../lib/text.ts';
import { checkFor } from '../../../rules/character/checks.ts';
import { hoursToPray } from '../../../rules/character/play.ts';
import { type PrayedHour, prayed, rollPrayers } from '../../../rules/character/prayer.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import { SAVING_DICE } from '../../../rules/powers/consequences.ts';
import { PRAYER, RITUAL_POINTS_RULE } from '../../../rules/religion/piety.ts';
import { rolledIn } from '../../../rules/typed.ts';
import { Fields } from '../../../ui/kit/Fields.tsx';
import { StepLinks } from '../../../ui/kit/Steps.tsx';
import { logRoll } from '../../../ui/kit/turn/log.ts';
import { useOwnInputs } from '../../../ui/kit/use-own-inputs.ts';
import type { EditProps } from '../parts/controls.tsx';

function hourText({ rolled, target, isSuccess, points }: PrayedHour): string {
  const skill = points ? `, ${points > 0 ? 'gaining' : 'losing'} ${counted(Math.abs(points), 'skill point')}` : '';
  return `${rolled} against ${target} ${isSuccess ? 'succeeds' : 'fails'}${skill}.`;
}

/** Why the character cannot pray now, if there is a reason. */
function obstacleTo(sheet: Sheet): string | undefined {
  if (sheet.skills.line(PRAYER.skill).level === 0) return 'Praying for ritual points needs a level in Prayer.';
  const [forbids] = checkFor(sheet, { kind: 'skill', id: PRAYER.skill })?.effects.forbids ?? [];
  if (forbids) return forbids.text;
  const isFull = sheet.character.play.ritualPoints >= sheet.devotion.ritualPoints.value;
  return isFull ? 'No more ritual points can be held.' : undefined;
}

/** Rolls Prayer for each of some hours, as one step of the history. */
export function Pray({ sheet, edit }: EditProps): JSX.Element {
  const [done, setDone] = useState<{ text: string; hours: PrayedHour[]; hoursPrayed: number | undefined }>();
  const read = useOwnInputs(() => ({}), {});
  const most = Math.max(1, hoursToPray(sheet.character));
  const typed = read.text('own-dice', {
    label: 'Or real dice',
    hint: 'A total for each hour: 7, 4, 9.',
    maxLength: 60,
  });
  const totals = typed
    .split(/(?<!\+ *)[\s,;]+(?! *\+)/)
    .flatMap((text) => (text ? (rolledIn(text, SAVING_DICE) ?? 0) : []));
  const hours = totals.length || read.whole('hours', { label: 'Hours', min: 1, max: most, default: most });
  const areDiceValid = totals.every(Boolean) && totals.length <= most;
  const isValid = areDiceValid && faultsOf(read).length === 0;
  const obstacle = obstacleTo(sheet);
  // Undo and Rest both change the hours prayed, and so take the result away.
  const result = done?.hoursPrayed === sheet.character.play.hoursPrayed ? done : undefined;

  function submit(event: Event): void {
    event.preventDefault();
    edit(
      (before, latest) => {
        const { character, hours: rolls } = prayed(
          latest,
          totals.length > 0 ? totals : rollPrayers(hours, Math.random),
          Math.random,
        );
        const gained = counted(character.play.ritualPoints - before.play.ritualPoints, 'ritual point');
        const text = `${nameOf(character)} prayed for ${counted(rolls.length, 'hour')}, and gained ${gained}.`;
        setDone({ text, hours: rolls, hoursPrayed: character.play.hoursPrayed });
        logRoll({ time: Date.now(), text: [text, ...rolls.map(hourText)].join(' ') });
        return character;
      },
      `Prayed ${counted(hours, 'hour')}`,
    );
    read.change({ hours: null, 'own-dice': null });
  }

  const rule = `Each hour that rolls ${sheet.skills.line(PRAYER.skill).sst} or less earns ${PRAYER.points} ritual points.`;
  return (
    <form class="rest" aria-label="Pray" autocomplete="off" onSubmit={submit}>
      {!obstacle && (
        <>
          <Fields of={read} keys={['hours', 'own-dice']} />
          {!areDiceValid && <p class="over">Enter up to {counted(most, 'total')} from 2 to 12, with commas between.</p>}
          <p class="actions">
            <button type="submit" class="primary" disabled={!isValid}>
              Pray {isValid && counted(hours, 'hour')}
            </button>
          </p>
        </>
      )}
      <div role="status" class="done">
        {result && <p>{result.text}</p>}
        {result?.hours.map(hourText).join(' ')}
      </div>
      <p class="aside">
        {obstacle ?? rule} <StepLinks of={{ rule: RITUAL_POINTS_RULE, text: '' }} />
      </p>
    </form>
  );
}
