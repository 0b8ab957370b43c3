import type { JSX } from 'preact';
import type { Dealers } from '../../../calculators/party/dealers.ts';
import { faultsOf } from '../../../lib/query/reader.ts';
import { url } from '../../../lib/url.ts';
import type { TimedSkill } from '../../../rules/party/phases.ts';
import { listed } from '../../../rules/working.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import { Field } from '../../../ui/kit/Fields.tsx';
import { StarterCardsSwitch } from '../../../ui/kit/StarterCards.tsx';
import { NOT_LOADED, useLater } from '../../../ui/kit/use-later.tsx';
import { LIMITS } from '../../saved-characters/storage/limits.ts';
import { useDraft } from '../drafts.ts';
import { Form, type Start, type StateProps } from '../parts.tsx';
import { idOf, inGroups, isStanding, type PartyRow } from '../rows.ts';
import {
  type Actor,
  actedInPhase,
  actorsIn,
  calledAttack,
  callingPhase,
  callText,
  hasTimed,
  passingTurn,
} from './phase.ts';
import { WithDealers } from './WithDealers.tsx';

interface Props extends StateProps {
  start: Start;
  /** Whether the next phase is the screen's chief action. */
  isPrimary: boolean;
}

/** Takes the next phase: a typed number or, with a house's deck, a card that is drawn here or at the table. */
function NextPhase({ state, isPrimary, dealers }: Omit<Props, 'start'> & { dealers: Dealers }): JSX.Element {
  const read = useDraft('phase');
  const deck = dealers.phase;
  const label = deck ? 'Card, if you drew one' : 'Number drawn';
  const typed = read.whole('phase', { label, min: 0, max: deck ? LIMITS.points : LIMITS.score, default: null });
  if (deck && typed !== null && !deck.find(typed)) read.reject('phase', `The deck has no card ${typed}.`);
  const isReady = faultsOf(read).length === 0 && (deck || typed !== null);
  function next(): void {
    const call = deck ? { card: typed ?? deck.draw(Math.random) } : { number: typed ?? undefined };
    if (state.act(() => callingPhase(state, call, dealers))) read.change({ phase: null });
  }
  return (
    <Form label="Next phase" class="amount" onSubmit={next}>
      <Field of={read.fields.get('phase')} />
      <button type="submit" class={isPrimary ? 'primary' : undefined} disabled={!isReady}>
        {deck && typed === null ? 'Draw a phase' : 'Next phase'}
      </button>
    </Form>
  );
}

/** Weapons and powers are listed first, and skills such as Swimming are folded away. */
const isForFighting = ({ subject }: TimedSkill): boolean => subject?.kind !== 'skill';

// A weapon's name may have a comma in it.
const namesOf = (skills: TimedSkill[]): string => [...new Set(skills.map(({ label }) => label))].join(' · ');

function Actors({ state, actors, start }: Omit<Props, 'isPrimary'> & { actors: Actor[] }): JSX.Element {
  const acted = actedInPhase(state.party);
  const standing = state.fighting.filter(isStanding);
  const skilled = actors.filter(({ skills }) => !skills.every(isForFighting));

  function fighter(actor: Actor): JSX.Element {
    const { row, skills } = actor;
    const [attack, hasActed] = [calledAttack(actor), acted.includes(idOf(row))];
    const power = row.powers.find(({ id, kind }) =>
      skills.some(({ subject }) => subject?.id === id && subject.kind === kind),
    );
    return (
      <li key={idOf(row)}>
        <span>
          <b>{row.name}:</b> {namesOf(skills.filter(isForFighting))}{' '}
          {!isStanding(row) && !hasActed && <small>Fell in this phase, and acts at the same moment.</small>}
        </span>
        {hasActed && <small>Has acted</small>}
        {power && !hasActed && (
          <Button label="Cast" aria-label={`Cast with ${row.name}`} onClick={() => start.cast(idOf(row), power.id)} />
        )}
        {attack >= 0 && !hasActed && (
          <Button label="Attack" aria-label={`Attack with ${row.name}`} onClick={() => start.blow(idOf(row), attack)} />
        )}
      </li>
    );
  }

  function line(heading: string, kind: 'moves' | 'randomAction'): JSX.Element | null {
    const who = actors.flatMap((actor) => (actor[kind] ? actor.row : []));
    if (who.length === 0) return null;
    const isEveryone = who.length > 2 && standing.every((row) => who.includes(row));
    return (
      <li>
        <span>
          <b>{heading}:</b> {isEveryone ? 'everyone' : listed(who.map(({ name }) => name))}
        </span>
      </li>
    );
  }

  return (
    <>
      <ul class="actors">
        {actors.filter(({ skills }) => skills.some(isForFighting)).map(fighter)}
        {line('May move', 'moves')}
        {line('May do something minor', 'randomAction')}
        {actors.length === 0 && <li>Nobody acts in this phase.</li>}
      </ul>
      {skilled.length > 0 && (
        <details class="working">
          <summary>{skilled.length} may use other skills</summary>
          {skilled.map(({ row, skills }) => (
            <p key={idOf(row)}>
              <b>{row.name}:</b> {namesOf(skills.filter((skill) => !isForFighting(skill)))}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

/** The one group that is left standing, once all the others are down. */
function victorOf(rows: PartyRow[]): string | undefined {
  const [first, second] = inGroups(rows.filter(isStanding));
  return !second && inGroups(rows).length > 1 ? first?.[0] : undefined;
}

function Phase({ state, start, isPrimary, dealers }: Props & { dealers: Dealers }): JSX.Element {
  const { fighting: rows, party } = state;
  const { phase } = party;
  // A phase that was drawn from the starter cards is played out, even if they have been switched off since.
  const needsDeck = phase?.card !== undefined && !dealers.phase;
  const loaded = useLater(needsDeck, async () =>
    (await import('../../../calculators/decks/party-cards.ts')).loadCards(),
  );
  const drawnFrom = needsDeck ? loaded : dealers;
  const victor = victorOf(rows);
  const end = (): boolean =>
    state.act(() => ({
      text: 'The fight ends.',
      changes: [{ kind: 'phase', before: state.party.phase, after: null }],
    }));
  return (
    <section class="calculator phase" aria-label="Who acts">
      <header>
        <h2>{phase ? `Phase ${phase.count}` : 'Who acts'}</h2>
        {rows.some(hasTimed) && (
          <Button label="Pass a turn" class="quiet" onClick={() => state.act(() => passingTurn(state))} />
        )}
        {phase && <Button label="End the fight" class="quiet" onClick={end} />}
      </header>
      <NextPhase state={state} isPrimary={isPrimary} dealers={dealers} />
      <div aria-live="polite">
        {victor && <p class="victor">Only “{victor}” has anyone standing.</p>}
        {phase && drawnFrom && (
          <p class="aside call">
            {callText(phase, drawnFrom)} {phase.card === undefined && 'You say which actions it allows.'}
          </p>
        )}
        {phase && drawnFrom && <Actors state={state} actors={actorsIn(phase, rows, drawnFrom)} start={start} />}
        {drawnFrom === null && NOT_LOADED}
      </div>
      {!phase && <StarterCardsSwitch />}
      {!dealers.phase && !phase && (
        <p class="why">
          The handbook <a href={url('/guide/rules/combat/#turns-and-phases')}>lacks the phase cards</a>.
        </p>
      )}
    </section>
  );
}

/** The phase that is being played, and who acts in it. */
export function PhasePanel(props: Props): JSX.Element | null {
  if (props.state.fighting.length === 0) return null;
  return <WithDealers>{(dealers) => <Phase {...props} dealers={dealers} />}</WithDealers>;
}
