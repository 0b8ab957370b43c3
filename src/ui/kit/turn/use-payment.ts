import { useRef, useState } from 'preact/hooks';
import type { Charge, Player, Receipt } from './player.ts';
import type { Result } from './result.ts';

export interface Paid {
  /** The time of the roll that was paid for, and its result as it stood then. */
  time: number;
  result: Result;
  receipt: Receipt;
}

interface Payment {
  /** The last payment, unless it has been undone. */
  paid: Paid | undefined;
  isPaying: boolean;
  problem: string;
  pay(player: Player, time: number, result: Result, charges: Charge[], skill: string | undefined): void;
  undo(): void;
}

/** Pays for a roll, once only, and takes the payment back. */
export function usePayment(): Payment {
  const [state, setState] = useState<{ paid?: Paid | undefined; isPaying?: boolean; problem?: string }>({});
  // Set at once, since a second tap can come before the next render.
  const isBusy = useRef(false);
  const paid = state.paid?.receipt.isUndone() ? undefined : state.paid;
  const fail = (error: unknown): void => setState({ paid, problem: (error as Error).message });
  return {
    paid,
    isPaying: state.isPaying ?? false,
    problem: state.problem ?? '',
    pay(player, time, result, charges, skill): void {
      if (isBusy.current || paid?.time === time) return;
      isBusy.current = true;
      setState({ paid, isPaying: true });
      player
        .pay(charges, skill, result.message)
        .then((receipt) => setState({ paid: { time, result, receipt } }), fail)
        .finally(() => {
          isBusy.current = false;
        });
    },
    undo(): void {
      try {
        paid?.receipt.undo();
        setState({});
      } catch (error) {
        fail(error);
      }
    },
  };
}
