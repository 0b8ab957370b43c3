import type { JSX } from 'preact';
import type { Snapshot } from '../../../calculators/character/snapshot.ts';
import { TABLE_FILES, tablesUrl } from '../../../calculators/character/tables-url.ts';
import { fillOf, valuesFor } from '../../../calculators/fills.ts';
import { type Reader, readQuery } from '../../../lib/query/reader.ts';
import { ABILITY_KEY } from '../../../lib/query/shared.ts';
import { type CharacterNote, setCharacterValues, setQuery } from '../../../lib/query/store.ts';
import { LOCAL, writeItem } from '../../../lib/storage/index.ts';
import { UserError } from '../../../lib/user-error.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { type Player, type Receipt, setPagePlayer } from '../../../ui/kit/turn/player.ts';
import { hasCharacter, markCharacter, markStale } from '../../../ui/loading-state.ts';
import { type Active, activeCharacter, currentCharacter, sheetUrl } from '../../saved-characters/active/snapshot.ts';
import { lastSettings, Remember, rememberSettings } from '../../saved-characters/turn/settings.ts';
import { SENDER_KEYS, sharedNote } from './SharedNote.tsx';

const TABLES_AFTER_MS = 1000;

/** Decided on arrival, so that the character does not step in when a changed input takes the link's dice away. */
const isShared = SENDER_KEYS.some(readQuery(location.search).has);

/** The spell, invocation or talent whose page this is. */
const pagePower = /\/guide\/(?:spells|invocations|talents)\/([^/]+)\/$/.exec(location.pathname)?.[1];

async function loadPayment(): Promise<typeof import('../turn/pay-saved.ts') & { book: Rulebook }> {
  try {
    const module = await import('../turn/pay-saved.ts');
    return { ...module, book: await module.loadRulebook() };
  } catch {
    throw new UserError('Nothing was paid. Check the connection, and try again.');
  }
}

function playerOf({ id, name }: Snapshot): Player {
  return {
    id,
    name,
    async pay(charges, skill): Promise<Receipt> {
      const { paySaved, book } = await loadPayment();
      return paySaved(book, id, charges, skill, fillCalculators);
    },
    async buy(basket, contents): Promise<Receipt> {
      const { buyForSaved, book } = await loadPayment();
      return buyForSaved(book, id, basket, contents, fillCalculators);
    },
    remember: (entry, read) => rememberSettings(id, entry, read),
  };
}

function switchedOffNote(snapshot: Snapshot): CharacterNote {
  function switchOn(): void {
    writeItem(LOCAL, 'active:1', JSON.stringify(snapshot));
    fillCalculators();
  }
  return (subject, link): JSX.Element | false =>
    Object.keys(valuesFor(snapshot, subject, link)).length > 0 && (
      <p class="character-note">
        <span>{snapshot.name} is switched off.</span>
        <button type="button" onClick={switchOn}>
          Switch on
        </button>
      </p>
    );
}

/** The skills and attributes that the character gives a calculator, as in "skill 5, MAG 12". */
function abilitiesIn({ fields }: Reader): string {
  return [...fields]
    .filter(([key, { kind, fromCharacter }]) => fromCharacter && kind === 'whole' && ABILITY_KEY.test(key))
    .map(([key, { value }]) => `${key === 'sst' ? 'saving throw' : key.replace('-', ' ')} ${value}`)
    .join(', ');
}

function filledInNote(snapshot: Snapshot): CharacterNote {
  function switchOff(): void {
    writeItem(LOCAL, 'active:1', null);
    setPagePlayer(undefined);
    setCharacterValues(() => ({}), switchedOffNote(snapshot));
  }
  return ({ calculator }, _link, read): JSX.Element | false => {
    const { fields } = read;
    const abilities = abilitiesIn(read);
    return (
      [...fields.values()].some(({ fromCharacter }) => fromCharacter) && (
        <p class="character-note">
          <em>
            <span>
              <span class="visually-hidden">Filled in for </span>
              <a href={sheetUrl(snapshot)}>{snapshot.name}</a>
            </span>
            {abilities && `: ${abilities}`}
          </em>
          <button type="button" onClick={switchOff}>
            Switch off
          </button>
          {pagePower && calculator !== 'skill-cost' && (
            <Remember character={snapshot.id} entry={pagePower} read={read} />
          )}
        </p>
      )
    );
  };
}

function waitingNote(active: Active, hasFailed: boolean): CharacterNote {
  return (subject): JSX.Element | undefined =>
    fillOf(subject) && (
      <p class="character-note">
        <span>
          Not filled in: the numbers of <a href={sheetUrl(active)}>{active.name}</a>{' '}
          {hasFailed ? 'could not be brought up to date. Check the connection.' : 'are being brought up to date…'}
        </span>
        {hasFailed && (
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        )}
      </p>
    );
}

function show(active: Active | undefined, isFinal: boolean): void {
  if (isShared) {
    setCharacterValues(() => ({}), active && sharedNote(active));
    return;
  }
  const snapshot = active?.snapshot;
  setPagePlayer(snapshot && playerOf(snapshot));
  setCharacterValues(
    (subject, link) => (snapshot ? valuesFor(snapshot, subject, link) : {}),
    snapshot ? filledInNote(snapshot) : active && waitingNote(active, isFinal),
  );
}

/** Gives every calculator on the page the active character's values, and a note that says so. */
async function fillCalculators(keep = true): Promise<void> {
  const active = activeCharacter();
  // A calculator waits for a sign of use, unless a character was active as the page opened.
  if (active && !hasCharacter()) markStale();
  show(active, false);
  show(await currentCharacter(keep), true);
  if (hasCharacter()) markCharacter('filled');
}

// The last settings become the page's query, so that a reload keeps them. A link that has its own is left as it is.
const opener = activeCharacter();
const last = opener && pagePower && !location.search ? lastSettings(opener.id, pagePower) : {};
if (Object.keys(last).length > 0) setQuery(last);
// The offline store finds scripts by itself. It gets the tables for paying and for the sheet's panels from this,
// once the answers have been drawn.
if (opener && navigator.serviceWorker?.controller)
  setTimeout(() => Promise.allSettled(TABLE_FILES.map((name) => fetch(tablesUrl(name)))), TABLES_AFTER_MS);
fillCalculators();
// Any change in another tab also withdraws the offer to switch an old snapshot back on. No snapshot is stored in
// answer to one, or tabs from two builds would overwrite each other's without end.
addEventListener('storage', () => fillCalculators(false));
addEventListener('pageshow', ({ persisted }) => persisted && fillCalculators());
