import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UserError } from '../../../lib/user-error.ts';
import { canRoll } from '../../../rules/powers/what-follows.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import { Button } from '../Button.tsx';
import { Copy } from '../CopyButton.tsx';
import { assumptionsOf, panelMessage } from '../copy-details.ts';
import type { PanelReader, RollableOutcome } from '../model.ts';
import type { TurnRequest } from '../Rolling.tsx';
import { StarterCardsSwitch } from '../StarterCards.tsx';
import { Warnings } from '../Steps.tsx';
import { useAttempt } from '../use-attempt.ts';
import { DrawButton } from './DrawButton.tsx';
import { DICE_HELP, parseFaces } from './dice-text.ts';
import { LOG_EVENT, logRoll, wasPaid } from './log.ts';
import { NumberBox } from './NumberBox.tsx';
import type { Receipt } from './player.ts';
import { RollCard } from './RollCard.tsx';
import { chargesOf, type Result, resultOf } from './result.ts';
import styles from './roll-card.css?inline';
import { useFreshCards } from './use-fresh-cards.ts';
import { rollFor, useKeptRoll, useRoll, withFurtherDice } from './use-roll.ts';

adoptStyles(styles);

// The log shares this script and its styles.
export { RollLog } from './RollLog.tsx';

interface Props {
  read: PanelReader;
  outcome: RollableOutcome;
  request: TurnRequest | undefined;
  /** Takes the figures that the roll in view has changed, by name. */
  onReplace: (figures: Record<string, string>) => void;
}

interface Payment {
  /** The time of the roll that was paid for, and its result as it stood then. */
  time: number;
  result: Result;
  receipt: Receipt;
}

function payLabel({ follows }: Result): string {
  const isPoints = (account?: string): boolean => account === 'points' || account === 'piety';
  const pools = follows.filter(({ cost, holdsPayment }) => (cost?.amount || holdsPayment) && !isPoints(cost?.account));
  if (pools.length === 0) return 'Record skill points';
  return pools.every(({ cost }) => cost?.isGain) ? 'Add to my sheet' : 'Pay';
}

/** All that follows a tap on Roll: the dice, their consequences, the payment, the message and the log. */
export function Turn({ read, outcome, request, onReplace }: Props): JSX.Element {
  const { attempt, cards } = outcome;
  const player = read.player ?? read.activePlayer;
  const payments = useAttempt();
  const [payment, setPayment] = useState<Payment>();
  const paid = payment?.receipt.isUndone() ? undefined : payment;
  const [held, setRolled] = useRoll(read, player?.id, paid?.time);
  const rolled = held?.rolled;
  const [typed, setTyped] = useState<{ text: string; time: number }>();
  const box = useRef<HTMLDivElement>(null);

  const isOwn = rolled !== undefined && rolled.source !== 'link';
  const isPaid = isOwn && paid?.time === rolled.time;
  // Paying changes the character, which must not change the result that was paid for.
  const result = isPaid ? paid.result : rolled && resultOf(read, outcome, rolled, player?.name);
  const charges = result
    ? chargesOf(result, attempt.name).filter(({ id }) => id !== 'points' || attempt.skill?.id)
    : [];
  const isIncomplete = result?.follows.some(({ holdsPayment }) => holdsPayment) ?? false;
  const isDue = isOwn && !isPaid && player !== undefined && (isIncomplete || charges.length > 0);

  // A roll that costs nothing is still unfinished where something is to be done with it.
  useKeptRoll(read, isDue || (isOwn && !isPaid && player?.afterRoll) ? held : undefined);
  // The character's history can also undo or redo the payment.
  useLayoutEffect(() => payment && logRoll({ time: payment.time, isPaid: paid !== undefined }), [paid]);

  useLayoutEffect(() => {
    const action = request?.action;
    if (action) {
      setTyped(action === 'type' ? { text: '', time: Date.now() } : undefined);
      setRolled(action === 'roll' ? { ...rollFor(attempt), source: 'site', time: Date.now() } : undefined);
    }
    const frame = requestAnimationFrame(() => {
      if (action === 'type') box.current?.querySelector('input')?.focus();
      // Roll stays in view while the fields scroll, so what it shows may be off the screen.
      box.current?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [request]);

  const replaced = result?.follows.flatMap(({ replaces }) => (replaces ? [replaces] : [])) ?? [];
  useLayoutEffect(() => onReplace(Object.fromEntries(replaced)), [replaced.join()]);

  useFreshCards(read, outcome, isOwn ? rolled.time : undefined, result?.isSuccess);

  // A card's cost is known only after the roll, and may call for more dice, as when it overdraws the source.
  useLayoutEffect(() => {
    const filled = rolled?.source === 'site' && !isPaid ? withFurtherDice(attempt, rolled) : rolled;
    if (filled !== rolled) setRolled(filled);
  });

  useLayoutEffect(() => {
    if (!isOwn || !result) return;
    logRoll({ time: rolled.time, text: result.message });
    dispatchEvent(new Event(LOG_EVENT));
    if (attempt.kind !== 'skill' && attempt.skill?.id) player?.remember(attempt.skill.id, read);
  }, [rolled?.time, result?.message]);

  const isTypedValid = typed !== undefined && parseFaces(typed.text) !== undefined;
  function type(text: string): void {
    // Retyping corrects the roll, until it is paid for or an input changes.
    const time = typed && !isPaid && (rolled || !isTypedValid) ? typed.time : Date.now();
    const faces = parseFaces(text);
    if (!faces) logRoll({ time, text: '' });
    setTyped({ text, time });
    setRolled(faces && { faces, given: {}, source: 'typed', time });
  }

  async function pay(): Promise<void> {
    if (!isDue || !result) return;
    const { time } = rolled;
    if (wasPaid(time)) throw new UserError('This roll has already been paid for.');
    const receipt = await player.pay(charges, attempt.skill?.id, result.message);
    logRoll({ time, isPaid: true });
    setPayment({ time, result, receipt });
  }

  function undo(): void {
    if (!paid) return;
    paid.receipt.undo();
    logRoll({ time: paid.time, isPaid: false });
    setPayment(undefined);
  }

  const copyButton = ({ message, link }: Result): JSX.Element => (
    <Copy
      label="Copy this roll"
      state={`${message} ${link}`}
      text={() => panelMessage([message, player ? '' : assumptionsOf(read)], link)}
    />
  );

  return (
    <div class="turn" ref={box}>
      {typed && (
        <NumberBox
          label="What did your two dice show?"
          hint={isOwn && !isPaid ? 'Retyping corrects it. For the next roll, tap Type real dice.' : undefined}
          // A total that was typed for other inputs goes with its roll.
          text={isTypedValid && !rolled ? '' : typed.text}
          fault={isTypedValid || /^1?$/.test(typed.text) ? undefined : DICE_HELP}
          onInput={type}
        />
      )}
      {!rolled && read.peek('dice') && <p class="aside invalid">The link’s dice are ignored. {DICE_HELP}</p>}
      <div aria-live="polite">
        {rolled && result && (
          <RollCard
            key={rolled.time}
            result={result}
            dice={rolled}
            path={attempt.path}
            isAsked={(ask) => isOwn && !isPaid && (rolled.source === 'typed' || !canRoll(ask))}
            onGive={(id, text) => setRolled({ ...rolled, given: { ...rolled.given, [id]: text } })}
          >
            {isOwn && !isPaid && attempt.kind === 'spell' && <StarterCardsSwitch />}
            {isOwn && !isPaid && cards && result.draw && (
              <div class="turn-actions">
                <DrawButton
                  label={result.draw.note ? 'Draw again' : result.draw.label}
                  changes={result.draw.changes}
                  change={cards.change}
                  isPrimary={!result.draw.note}
                />
              </div>
            )}
            {!isOwn && <p class="field-note">From the link, so nothing is paid or logged.</p>}
            <div class="turn-actions">
              {isDue && (
                <Button
                  label={payLabel(result)}
                  class="primary"
                  disabled={payments.isBusy || isIncomplete}
                  onClick={() => payments.attempt(pay)}
                />
              )}
              {copyButton(result)}
            </div>
          </RollCard>
        )}
        {paid && (isPaid || !rolled) && (
          <>
            <div class="turn-actions receipt">
              <span>{paid.receipt.text}</span>
              <Button label="Undo" onClick={() => payments.attempt(undo)} />
              {!rolled && copyButton(paid.result)}
            </div>
            <Warnings of={paid.receipt.warnings} />
          </>
        )}
        {isOwn && result && !isDue && player?.afterRoll?.(result)}
        {payments.problem && <p class="aside invalid">{payments.problem}</p>}
      </div>
    </div>
  );
}
