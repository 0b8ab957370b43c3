import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { useLater } from './use-later.tsx';

export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches the script ahead of need, and resolves to whether it arrived. */
  preload: () => Promise<boolean>;
}

interface Options {
  /** Shown while the script is on its way. */
  placeholder?: JSX.Element;
  /** Shown if it does not arrive, in place of the offer to try again. */
  message?: string;
}

/** Says that a script is missing. If `attempt` fails with the server in reach, only a reload can help. */
function TryAgain({ attempt }: { attempt: () => Promise<boolean> }): JSX.Element {
  const [text, setText] = useState('This part of the page did not load. Check the connection.');
  async function retry(): Promise<void> {
    setText('Trying again…');
    if (await attempt()) return;
    // Some browsers remember a failed import, and a deploy renames the files.
    await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
      () => location.reload(),
      () => undefined,
    );
    setText('It still did not load. Check the connection.');
  }
  return (
    <p class="prompt" role="alert">
      <span class="over">{text}</span>
      <Button label="Try again" class="button" onClick={retry} />
    </p>
  );
}

/**
 * `useLater` as a component, whose script is fetched when it is first rendered.
 * If the script does not arrive, it says so, and tries again when the network returns.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { placeholder, message }: Options = {},
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;

  async function fetchOnce(): Promise<object> {
    Loaded ??= await load();
    return { Loaded };
  }
  const preload = (): Promise<boolean> => fetchOnce().then(Boolean, () => false);

  function Component(props: Props): JSX.Element | null {
    const [tries, setTries] = useState(1);
    const arrived = useLater(!Loaded && tries, fetchOnce);
    function attempt(): Promise<boolean> {
      return preload().finally(() => setTries((count) => count + 1));
    }
    useLayoutEffect(() => {
      if (Loaded) return undefined;
      addEventListener('online', attempt);
      return () => removeEventListener('online', attempt);
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (arrived !== null) return placeholder ?? null;
    return message ? <p class="prompt over">{message}</p> : <TryAgain attempt={attempt} />;
  }
  return Object.assign(Component, { preload });
}
