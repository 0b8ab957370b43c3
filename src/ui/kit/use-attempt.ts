import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../lib/user-error.ts';

interface Attempts {
  /** Runs an action, unless the last is still running. */
  attempt(action: () => unknown): Promise<void>;
  isBusy: boolean;
  /** The message of the last action's `UserError`, if it threw one. */
  problem: string;
}

/** For a button that saves something: a second tap does nothing, and a failure becomes a message. */
export function useAttempt(): Attempts {
  const [state, setState] = useState({ isBusy: false, problem: '' });
  // Set at once, since a second tap can come before the next render.
  const isRunning = useRef(false);
  async function attempt(action: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, problem: '' });
    let problem = '';
    try {
      await action();
    } catch (error) {
      problem = messageOf(error);
    } finally {
      isRunning.current = false;
      setState({ isBusy: false, problem });
    }
  }
  return { ...state, attempt };
}
