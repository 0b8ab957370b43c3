import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readQuery } from '../../lib/query/reader.ts';
import { LOCAL, readJson, writeIfPossible } from '../../lib/storage/index.ts';
import { Field } from './Fields.tsx';

/** Holds the screen awake until the returned function is called. A browser lets go whenever the page is hidden. */
function holdScreen(onRefusal: (isRefused: boolean) => void): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  let isHeld = false;
  async function request(): Promise<void> {
    if (isHeld || document.hidden) return;
    isHeld = true;
    try {
      const lock = await navigator.wakeLock.request('screen');
      lock.onrelease = () => (isHeld = false);
      if (signal.aborted) return await lock.release();
      signal.addEventListener('abort', () => lock.release());
      onRefusal(false);
    } catch {
      isHeld = false;
      onRefusal(true);
    }
  }
  request();
  // Safari grants a page its first lock only at a tap.
  for (const type of ['visibilitychange', 'click']) document.addEventListener(type, request, { signal });
  return () => holding.abort();
}

/** A switch that keeps the screen on while it is in the page. It belongs inside a `.calculator`. */
export function KeepAwake(): JSX.Element | null {
  const [isOn, setOn] = useState<boolean>();
  const [isRefused, setRefused] = useState(false);
  // The build cannot know whether the browser has wake locks, so the switch appears after hydration.
  useEffect(() => setOn('wakeLock' in navigator ? readJson(LOCAL, 'keep-awake') === true : undefined), []);
  useEffect(() => (isOn ? holdScreen(setRefused) : undefined), [isOn]);
  if (isOn === undefined) return null;
  function choose(text: string): void {
    writeIfPossible(LOCAL, 'keep-awake', String(text === '1'));
    setOn(text === '1');
  }
  const read = readQuery({});
  const hint =
    isOn && isRefused ? 'The browser has not allowed it yet. Tap the page, or leave low power mode.' : undefined;
  read.flag('keep-awake', { label: 'Keep the screen awake', hint, default: isOn });
  return <Field of={read.fields.get('keep-awake')} onChange={choose} wide />;
}
