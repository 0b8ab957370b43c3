// The keys `reach`, `lasts` and `skill`, which filter by worked ranges and durations and show them in the rows.

import { type Chosen, modesWith } from '../../lib/facets.ts';
import { formatQuery, type Reader } from '../../lib/query/reader.ts';
import { fetchJson } from '../../lib/url.ts';
import type { Described } from '../../rules/powers/plan.ts';
import { type Need, type Reach, reachesMeeting } from '../../rules/powers/reach.ts';
import { feetIn, phasesIn, TIME_SPAN_HELP } from '../../rules/typed.ts';
import { make } from '../../ui/dom.ts';
import type { Extension, List, ListRow } from './rows.ts';

/** The level at which an entry's own panel opens. */
const USUAL_SKILL = 5;

function readNeed(read: Reader): Need {
  const feet =
    read.whole('reach', { label: 'Reaches', min: 0, max: 99_999_999, default: null, parse: feetIn }) ?? undefined;
  const lasts = read.text('lasts', { label: 'Lasts', maxLength: 40 });
  const phases = phasesIn(lasts);
  if (lasts && phases === undefined) read.reject('lasts', `${TIME_SPAN_HELP} Ignored for now.`);
  return { feet, phases };
}

const orderOf = (measure = Number.NaN): string => String(Math.min(measure, Number.MAX_SAFE_INTEGER));

/** Shows a row's worked figures, and points its link at the panel that gives the same. Undefined puts both back. */
function showReach(row: ListRow, reach: Reach | undefined, skill: number | null, own: number | undefined): void {
  const heading = row.element.cells[0];
  heading?.querySelector('.worked')?.remove();
  const query = reach && {
    ...(skill !== null && { skill: String(skill) }),
    ...(reach.mode && { mode: reach.mode.value }),
    ...(reach.raised && { [reach.raised.key]: String(reach.raised.value) }),
  };
  if (row.link) row.link.search = formatQuery(query ?? {});
  row.orders = reach ? { range: orderOf(reach.feet), duration: orderOf(reach.phases) } : {};
  if (!reach) return;
  const { mode, raised, range, duration } = reach;
  const parts = [
    mode?.label,
    own && `Skill ${own}`,
    raised && `${raised.label} ${raised.value}`,
    `Range ${range}`,
    `Duration ${duration}`,
  ];
  const textContent = parts.filter(Boolean).join(' · ');
  heading?.append(make('b', { className: 'worked', textContent }));
}

export async function extend({ element, rows, character }: List): Promise<Extension> {
  const plans = await fetchJson<Record<string, Described>>('reach.json');
  const note = element.querySelector('.reach-note') as HTMLElement;
  let shownInputs = '';
  let meeting = new Set<ListRow>();
  const allModes = new Map(rows.map((row) => [row, row.modes]));

  function work(need: Need, skill: number | null, chosen: Chosen): Set<ListRow> {
    const isAsked = skill !== null || (need.feet ?? need.phases) !== undefined;
    const caster = skill === null ? character : undefined;
    const level = caster
      ? `${caster.name}’s own level in each, which leaves out those not learnt`
      : `skill level ${skill ?? USUAL_SKILL}`;
    note.textContent = `Worked at ${level}, with no multiplier. Dice count at their lowest.`;
    note.hidden = !isAsked;
    const meets = (row: ListRow): boolean => {
      const own = caster && (caster.skills[row.id]?.level ?? 0);
      const reaches = isAsked ? reachesMeeting(plans[row.id] ?? {}, skill ?? own ?? USUAL_SKILL, need) : [];
      const modeOf = ({ mode }: Reach): string => mode?.value ?? '';
      // The facets and their counts must look only at the modes that meet the need.
      const modes = allModes.get(row);
      row.modes =
        modes && isAsked ? Object.fromEntries(reaches.map(modeOf).map((mode) => [mode, modes[mode] ?? []])) : modes;
      const fitting = modesWith(row, chosen);
      const shown = reaches.find((reach) => !modes || fitting.includes(modeOf(reach)));
      showReach(row, shown, skill, own);
      return !isAsked || reaches.length > 0;
    };
    return new Set(rows.filter(meets));
  }

  return (read, left, chosen) => {
    const need = readNeed(read);
    const skill = read.whole('skill', { label: 'Skill level', min: 0, max: 999, default: null });
    const inputs = JSON.stringify([need, skill, ...chosen]);
    if (inputs !== shownInputs) meeting = work(need, skill, chosen);
    shownInputs = inputs;
    return left.filter((row) => meeting.has(row));
  };
}
