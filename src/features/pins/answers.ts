import { url } from '../../lib/url.ts';
import { LOADING_EVENT, UNSTARTED_ISLAND } from '../../ui/loading-state.ts';
import type { Pin } from './pin.ts';

const LONGEST_WAIT_MS = 20_000;

/** The Pin button of a pin's calculator. */
function buttonOf(page: Document, { calculator = '' }: Pin): HTMLButtonElement | null {
  const selector = `form[aria-label="${CSS.escape(calculator)}"] .pin`;
  const section = page.getElementById(page.location.hash.slice(1))?.closest('.section');
  return section?.querySelector<HTMLButtonElement>(selector) ?? page.querySelector<HTMLButtonElement>(selector);
}

/** Resolves with a frame's page once its calculators, which start at once in a frame, have their answers. */
function settledPage(frame: HTMLIFrameElement): Promise<Document> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, LONGEST_WAIT_MS, new Error(`The calculator at ${frame.src} did not start.`));
    frame.onload = () => {
      const page = frame.contentDocument;
      if (!page?.querySelector('main')) return reject(new Error(`The page at ${frame.src} did not load.`));
      // What has just changed is drawn before the next task.
      const resolveIfSettled = (): unknown => setTimeout(() => page.querySelector(UNSTARTED_ISLAND) || resolve(page));
      frame.contentWindow?.addEventListener(LOADING_EVENT, resolveIfSettled);
      resolveIfSettled();
    };
  });
}

async function runInFrame<Result>(pin: Pin, read: (button: HTMLButtonElement | null) => Result): Promise<Result> {
  const frame = Object.assign(document.createElement('iframe'), { src: url(pin.path), hidden: true });
  const settled = settledPage(frame);
  document.body.append(frame);
  try {
    return read(buttonOf(await settled, pin));
  } finally {
    frame.remove();
  }
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Works a calculation out again by opening its link in a hidden frame, one at a time. `read` gets the calculator's Pin
 * button, which holds the inputs and their answer, or null if the page no longer has that calculator.
 */
export function workOut<Result>(pin: Pin, read: (button: HTMLButtonElement | null) => Result): Promise<Result> {
  const result = queue.then(() => runInFrame(pin, read));
  queue = result.catch(() => {});
  return result;
}
