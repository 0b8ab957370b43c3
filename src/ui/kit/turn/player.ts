import type { ComponentChildren } from 'preact';
import type { Reader } from '../../../lib/query/reader.ts';
import type { Account, TimeUnit } from '../../../rules/powers/follow-up.ts';
import type { Purchase } from '../../../rules/shop/shop.ts';
import type { Step } from '../../../rules/working.ts';
import type { Result } from './result.ts';

/** A change to a character: to a pool, to a skill's points, to the rest that it owes, to its conditions or to its source of power. */
export interface Charge {
  id: Account;
  /** A loss is negative. */
  by: number;
  /** For a span of time: what `by` counts, and the name of the condition or else of what was rolled. */
  unit?: TimeUnit | undefined;
  cause?: string;
}

export interface Receipt {
  /** What changed, and what is left. */
  text: string;
  /** Rules that now apply, as to a source of power below zero. */
  warnings: Step[];
  /** Takes the payment back. It throws a `UserError` if it cannot. */
  undo(): void;
  /** Whether it has been taken back, here or through the character's history. */
  isUndone(): boolean;
}

/** The character whose turn it is. The kit knows nothing of how characters are stored, so a feature provides this. */
export interface Player {
  id: string;
  name: string;
  /** Saves the charges as one change. It rejects with a `UserError` if nothing was saved. */
  pay(charges: Charge[], skill: string | undefined, rollText: string): Promise<Receipt>;
  /** Draws what can be done with a roll of the player's own, once nothing is left to pay for it. */
  afterRoll?(result: Result): ComponentChildren;
  /** Buys the shop's basket as one change, named for its `contents`. It rejects as `pay` does. */
  buy?(basket: Purchase[], contents: string): Promise<Receipt>;
  /** Keeps a panel's settings for the next time that this spell, invocation or talent is used. */
  remember(entry: string, read: Reader): void;
}

/** The active character, for the panels on an entry's page. They get it through `useQuery`. */
export let pagePlayer: Player | undefined;

export function setPagePlayer(player: Player | undefined): void {
  pagePlayer = player;
}
