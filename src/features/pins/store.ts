// Every change reads the stored list afresh, so that one tab never overwrites what another has pinned.
import { askToPersist, LOCAL, readItem, writeItem } from '../../lib/storage/index.ts';
import { UserError } from '../../lib/user-error.ts';
import { idOf, LIMITS, type Pin, pinFrom } from './pin.ts';

/** The stored value is `{ version, pins }`, which is also a backup's `pins` section. */
const VERSION = 1;

interface Contents {
  pins: Pin[];
  /** Whether anything in the value was left out. */
  isDamaged: boolean;
}

/** Reads the valid pins of a stored value or a backup's section, and refuses one from a newer release. */
export function contentsOf(file: unknown): Contents {
  const { version, pins: listed }: Record<string, unknown> = Object(file);
  if (typeof version === 'number' && version > VERSION)
    throw new UserError('The pins were saved by a newer Guidepost. Reload the page with a connection.');
  if (version !== VERSION || !Array.isArray(listed)) return { pins: [], isDamaged: true };
  const pins = listed.flatMap((value) => pinFrom(value) ?? []);
  return { pins, isDamaged: pins.length < listed.length };
}

/** The stored value as it is. It is undefined if there are no pins, and a string if it is not JSON. */
export function storedFile(): unknown {
  const text = readItem(LOCAL, 'pins');
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}

export function readStored(): Contents {
  const file = storedFile();
  return file === undefined ? { pins: [], isDamaged: false } : contentsOf(file);
}

function write(pins: Pin[]): void {
  // Stored text that cannot be read is kept aside.
  if (readStored().isDamaged) writeItem(LOCAL, 'damaged-pins', readItem(LOCAL, 'pins'));
  // Without the key, pages stop loading the pins' script.
  writeItem(LOCAL, 'pins', pins.length > 0 ? JSON.stringify({ version: VERSION, pins }) : null);
}

function refuseTooMany(count: number): void {
  if (count > LIMITS.pins)
    throw new UserError(`That would make ${count} pins, and the limit is ${LIMITS.pins}. Unpin some first.`);
}

/** Inserts the pins that are not there yet, and returns them. If they do not all fit, none is added. */
export function addPins(wanted: Pin[], position = 0): Pin[] {
  if (!wanted.every(pinFrom)) throw new UserError(`A pin’s link can have at most ${LIMITS.path} characters.`);
  const { pins } = readStored();
  const ids = new Set(pins.map(idOf));
  const added = wanted.filter((pin) => !ids.has(idOf(pin)) && ids.add(idOf(pin)));
  if (added.length === 0) return added;
  refuseTooMany(ids.size);
  write([...pins.slice(0, position), ...added, ...pins.slice(position)]);
  if (pins.length === 0) askToPersist();
  return added;
}

/** Puts these pins in place of all that are stored. */
export function replacePins(pins: Pin[]): void {
  refuseTooMany(pins.length);
  write(pins);
}

/** Removes pins, and returns the function that puts them back where the first of them was. */
export function removePins(unwanted: Pin[]): () => void {
  const { pins } = readStored();
  const isUnwanted = (pin: Pin): boolean => unwanted.some((each) => idOf(each) === idOf(pin));
  write(pins.filter((pin) => !isUnwanted(pin)));
  return () => addPins(pins.filter(isUnwanted), pins.findIndex(isUnwanted));
}

/** Gives a pin that was kept before its page had loaded the title and detail that the page gives it. */
export function completePin(loaded: Pin): void {
  const { pins } = readStored();
  const position = pins.findIndex((pin) => idOf(pin) === idOf(loaded) && pin.detail === '');
  const stored = pins[position];
  if (stored && (loaded.detail !== '' || loaded.title !== stored.title)) write(pins.with(position, loaded));
}
