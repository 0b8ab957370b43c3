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
import { Form, type StartProps } from '../parts.tsx';
import { idOf, inGroups, isStanding, type PartyRow } from '../rows.ts';
import {
  type Actor,
  actedInPhase,
  actorsIn,
  calledAttack,
  callingPhase,
  callText,
  endingFight,
  hasTimed,
  passingTurn,
} from './phase.ts';
import { WithDealers } from './WithDealers.tsx';

interface Props extends StartProps {
  /** Whether the next phase is the screen's chief action. */
  isPrimary: boolean;
}

/** Takes the next phase: a typed number or, with a house's deck, a card that is drawn here or at the table. */
function NextPhase({ state, isPrimary, dealers }: Props & { dealers: Dealers }): JSX.Element {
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
      <Button
        type="submit"
        label={deck && typed === null ? 'Draw a phase' : 'Next phase'}
        class={isPrimary ? 'primary' : undefined}
        disabled={!isReady}
      />
    </Form>
  );
}

/** Weapons and powers are listed first, and skills such as Swimming are folded away. */
const isForFighting = ({ subject }: TimedSkill): boolean => subject?.kind !== 'skill';

// A weapon's name may have a comma in it.
const namesOf = (skills: TimedSkill[]): string => [...new Set(skills.map(({ label }) => label))].join(' · ');

function Actors({ state, actors, start }: StartProps & { actors: Actor[] }): JSX.Element {
  const acted = actedInPhase(state.party);
  const standing = state.fighting.filter(isStanding);

  function fighter(actor: Actor): JSX.Element {
    const { row, skills } = actor;
    const [id, attack] = [idOf(row), calledAttack(actor)];
    const hasActed = acted.includes(id);
    const power = row.powers.find((each) =>
      skills.some(({ subject }) => subject?.id === each.id && subject.kind === each.kind),
    );
    return (
      <li key={id}>
        <span>
          <b>{row.name}:</b> {namesOf(skills.filter(isForFighting))}{' '}
          {!isStanding(row) && !hasActed && <small>Fell in this phase, and acts at the same moment.</small>}
        </span>
        {hasActed && <small>Has acted</small>}
        {power && !hasActed && (
          <Button
            label="Cast"
            aria-label={`Cast with ${row.name}`}
            onClick={() => start('Spell', { caster: id, power: power.id })}
          />
        )}
        {attack >= 0 && !hasActed && (
          <Button
            label="Attack"
            aria-label={`Attack with ${row.name}`}
            onClick={() => start('Blow', { attacker: id, attack: `${attack}` })}
          />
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
    <ul class="actors">
      {actors.filter(({ skills }) => skills.some(isForFighting)).map(fighter)}
      {line('May move', 'moves')}
      {line('May do something minor', 'randomAction')}
      {actors.length === 0 && <li>Nobody acts in this phase.</li>}
    </ul>
  );
}

/** The one group that is left standing, once all the others are down. */
function victorOf(rows: PartyRow[]): string | undefined {
  const [first, second] = inGroups(rows.filter(isStanding));
  return !second && inGroups(rows).length > 1 ? first?.[0] : undefined;
}

function Phase(props: Props & { dealers: Dealers }): JSX.Element {
  const { state, dealers } = props;
  const { fighting: rows, party } = state;
  const { phase } = party;
  // A phase that was drawn from the starter cards is played out, even if they have been switched off since.
  const needsDeck = phase?.card !== undefined && !dealers.phase;
  const loaded = useLater(needsDeck, async () =>
    (await import('../../../calculators/decks/party-cards.ts')).loadCards(),
  );
  const drawnFrom = needsDeck ? loaded : dealers;
  const victor = victorOf(rows);
  const actors = drawnFrom ? actorsIn(phase, rows, drawnFrom) : [];
  const skilled = actors.filter(({ skills }) => !skills.every(isForFighting));
  const end = <Button label="End the fight" class="quiet" onClick={() => state.act(() => endingFight(state))} />;
  return (
    <section class="calculator phase" aria-label="Who acts">
      <header>
        <h2>{phase ? `Phase ${phase.count}` : 'Who acts'}</h2>
        {rows.some(hasTimed) && (
          <Button label="Pass a turn" class="quiet" onClick={() => state.act(() => passingTurn(state))} />
        )}
        {phase && victor && end}
      </header>
      <NextPhase {...props} />
      <div aria-live="polite">
        {victor && <p class="victor">Only “{victor}” has anyone standing.</p>}
        {phase && drawnFrom && (
          <>
            <p class="why call">
              {callText(phase, drawnFrom)} {phase.card === undefined && 'You say which actions it allows.'}
            </p>
            <Actors {...props} actors={actors} />
          </>
        )}
        {drawnFrom === null && NOT_LOADED}
      </div>
      {!phase && !dealers.phase && <p class="why">The handbook lacks the phase cards, so type a number.</p>}
      {!phase && <StarterCardsSwitch />}
      {phase && (
        <details>
          <summary>{skilled.length > 0 ? 'Other skills, and more' : 'More'}</summary>
          {skilled.map(({ row, skills }) => (
            <p key={idOf(row)}>
              <b>{row.name}:</b> {namesOf(skills.filter((skill) => !isForFighting(skill)))}
            </p>
          ))}
          <StarterCardsSwitch />
          <p class="actions">
            <a href={url('/guide/rules/combat/#turns-and-phases')}>How phases work</a> {!victor && end}
          </p>
        </details>
      )}
    </section>
  );
}

/** The phase that is being played, and who acts in it. */
export function PhasePanel(props: Props): JSX.Element | null {
  if (props.state.fighting.length === 0) return null;
  return <WithDealers>{(dealers) => <Phase {...props} dealers={dealers} />}</WithDealers>;
}
