import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../lib/text.ts';
import { formatDice, rangeOf } from '../../../rules/dice/dice.ts';
import { unmodified } from '../../../rules/dice/faces.ts';
import type { Ask, Followed } from '../../../rules/powers/what-follows.ts';
import { Button } from '../Button.tsx';
import { StepLinks, Warnings } from '../Steps.tsx';
import type { Dice } from './dice-text.ts';
import { NumberBox } from './NumberBox.tsx';
import { MOST_POINTS, type Result } from './result.ts';

/** Asks for what the player's own dice showed, or for an amount that the site cannot know. */
function questionFor({ key, dice, purpose }: Ask): string {
  if (dice) return `What did ${formatDice(unmodified(dice))} show, for ${purpose}?`;
  return `How many ${purpose.replace(/^the /, '')} ${key === 'power' ? 'on the card' : 'are lost'}?`;
}

function faultOf({ dice, shown }: Ask, text = ''): string | undefined {
  if (shown !== undefined || !text.trim()) return undefined;
  if (dice?.sides === 66) return 'Enter two digits from 1 to 6, such as 35.';
  const { min, max } = dice ? rangeOf(unmodified(dice)) : { min: 0, max: MOST_POINTS };
  return `Enter a whole number from ${min} to ${max}.`;
}

/** One sentence, with the dice behind it. What is due stands out. */
function FollowsLine({ item, children }: { item: Followed; children: ComponentChildren }): JSX.Element {
  const { text, ask, cost } = item;
  return (
    <span>
      {cost?.amount === undefined ? text : <b>{text}</b>}{' '}
      {ask?.dice && ask.shown !== undefined && (
        <small>
          ({formatDice(unmodified(ask.dice))}: {ask.shown}){' '}
        </small>
      )}
      {children}{' '}
    </span>
  );
}

interface Props {
  result: Result;
  dice: Dice;
  /** The site path of the entry that was rolled. */
  path: string;
  /** Says whether to show a box for some dice or an amount. */
  isAsked: (ask: Ask) => boolean;
  onGive: (key: string, text: string) => void;
  /** The buttons. */
  children: ComponentChildren;
}

/** A roll, what follows from it, and a box for each amount that the player must give. Links to rules wait for a tap. */
export function RollCard({ result, dice, path, isAsked, onGive, children }: Props): JSX.Element {
  const { total, target, isSuccess, follows, warnings } = result;
  const [showsRules, setShowsRules] = useState(false);
  const lines = follows.filter(({ text }) => text);
  const hasRulings = lines.some(({ errata }) => errata?.length);
  const asks = follows.flatMap(({ ask }) => (ask && isAsked(ask) ? ask : []));
  return (
    <div class="rolled" data-success={isSuccess}>
      <p class="rolled-total">
        <output name="roll" role="none">
          {total}
        </output>{' '}
        <span>
          <strong>{isSuccess ? 'Success' : 'Failure'}</strong>{' '}
          <small>
            {dice.faces.length > 1 && `${dice.faces.join(' + ')}, `}against {formatNumber(target)}
          </small>
        </span>
      </p>
      {(hasRulings || lines.some(({ rule }) => rule !== path)) && (
        <Button
          label={hasRulings ? 'Rulings' : 'Rules'}
          class="rules quiet"
          aria-pressed={showsRules}
          onClick={() => setShowsRules(!showsRules)}
        />
      )}
      <output name="follows" role="none">
        {lines.map((item, place) => (
          <FollowsLine key={place} item={item}>
            {showsRules && <StepLinks of={item} isOwnRule={item.rule === path} />}
          </FollowsLine>
        ))}
      </output>
      <Warnings of={warnings} />
      {asks.map((ask) => (
        <NumberBox
          key={ask.key}
          label={questionFor(ask)}
          text={dice.given[ask.key] ?? ''}
          fault={faultOf(ask, dice.given[ask.key])}
          onInput={(text) => onGive(ask.key, text)}
        />
      ))}
      {children}
    </div>
  );
}
