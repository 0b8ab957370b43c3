// Tells a reader when an answer's script is late, and offers to try again. It runs inline, where it cannot be lost.
import {
  isStale,
  isWaiting,
  LOADING_EVENT,
  markStale,
  UNSTARTED_ISLAND,
  WAITING_LIST,
} from '../../ui/loading-state.ts';

const MESSAGE_AFTER_MS = 2500;

const typed = new Map<string, string>();
let message: HTMLElement | undefined;
let timer: number | undefined;

/** Reloads the page with what was typed, since a browser remembers a failed import and a deploy renames the files. */
function retry(): void {
  const link = new URL(location.href);
  for (const [key, value] of typed) link.searchParams.set(key, value);
  fetch(link, { method: 'HEAD', cache: 'no-store' }).then(
    () => {
      history.replaceState(history.state, '', link);
      location.reload();
    },
    () => message?.firstChild?.replaceWith('Still no connection. What you typed is kept. '),
  );
}

function showMessage(): void {
  // A page that is still arriving has nothing to try again yet.
  if (document.readyState === 'loading' && !document.querySelector(`${UNSTARTED_ISLAND},${WAITING_LIST}`)) {
    timer = undefined;
    return;
  }
  message = Object.assign(document.createElement('p'), { className: 'late', onclick: retry });
  message.setAttribute('role', 'alert');
  message.innerHTML =
    'Part of this page has not loaded, so it cannot answer yet. <button class=button>Try again</button>';
  document.querySelector('main')?.append(message);
}

/** Counts down to the message while a stale page waits, and takes it away once nothing does. */
function followLoading(): void {
  if (isStale() && isWaiting()) timer ??= window.setTimeout(showMessage, MESSAGE_AFTER_MS);
  else {
    clearTimeout(timer);
    message?.remove();
    message = timer = undefined;
    typed.clear();
  }
}

function noteEarlyInput({ type, target }: Event): void {
  const control = target as HTMLInputElement;
  const isEarly = control.closest(`${UNSTARTED_ISLAND},${WAITING_LIST}`);
  if (!isEarly || (type === 'click' && !control.closest('button'))) return;
  const { name, form, value, checked } = control;
  // A facet's checkboxes share a name, and its key takes all their values.
  if (form && control.closest('[data-facet]')) typed.set(name, new FormData(form).getAll(name).join());
  else if (name) typed.set(name, control.type === 'checkbox' ? `${+checked}` : value);
  markStale();
}

export function watchForLateScripts(): void {
  addEventListener(LOADING_EVENT, followLoading);
  addEventListener('input', noteEarlyInput);
  addEventListener('click', noteEarlyInput);
  addEventListener('online', () => timer && retry());
}
