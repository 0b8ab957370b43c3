import { type CharacterData, readExample } from '../../calculators/character/model.ts';
import { formatQuery, readQuery } from '../../lib/query/reader.ts';
import { askToPersist, LOCAL, readItem } from '../../lib/storage/index.ts';
import { messageOf, NOT_LOADED_TEXT, UserError } from '../../lib/user-error.ts';
import type { Character } from '../../rules/character/character.ts';
import { activate, activateIfFirst } from '../saved-characters/active/activate.ts';
import { activeCharacter, sheetUrl } from '../saved-characters/active/snapshot.ts';
import {
  type CharacterStore,
  duplicate,
  moveToBin,
  restoreFromBin,
  type SavedCharacter,
} from '../saved-characters/storage/characters.ts';
import { readDetails } from '../saved-characters/storage/details.ts';
import {
  type Change,
  type Draft,
  type EditResult,
  edit,
  newDraft,
  openDraft,
  reloadDraft,
  undoOrRedo,
} from '../saved-characters/storage/draft.ts';
import { characterReader } from '../saved-characters/storage/file.ts';
import type { Direction } from '../saved-characters/storage/history.ts';
import { AWARD_PREFIX, SHARE_PREFIX, sharedText } from '../saved-characters/storage/share-link.ts';

const DELETED_ELSEWHERE = 'Another tab has moved this character to the bin. Changing it here brings it back.';

/** Replaces `?character=active`, to which the site's bar links, with that character's own address or the list's. */
function resolveActiveLink(): void {
  if (new URLSearchParams(location.search).get('character') !== 'active') return;
  const active = activeCharacter();
  history.replaceState(history.state, '', active ? sheetUrl(active) : location.pathname);
}

/** The generator of random characters is large, so it is fetched only for a link that needs it. */
function loadGenerator(): Promise<typeof import('../../calculators/character/linked.ts')> {
  return import('../../calculators/character/linked.ts').catch(() => {
    throw new UserError(NOT_LOADED_TEXT);
  });
}

/** The state of the builder. It opens the character that the address names, and saves each change. */
export class BuilderState {
  readonly data: CharacterData;
  readonly store: CharacterStore;
  draft: Draft | undefined;
  step = '';
  /** The last error message. The next action clears it. */
  problem = '';
  /** Characters that could not be saved. They last as long as the page. */
  readonly unsavedDrafts = new Map<string, Draft>();
  /** The text field whose input event is being handled, if any. */
  typingIn: object | undefined;
  /** The text fields that have changed a character. In them, the undo keys work on its history. */
  readonly characterFields = new WeakSet<object>();
  /** The last file offered for download, until the reader says whether it arrived. */
  download: { name: string; characters: Pick<SavedCharacter, 'id' | 'text'>[] } | undefined;
  /** A character was just saved for the first time, and the browser would not promise to keep it. */
  mayBeCleared = false;
  onChange = (): void => {};
  private address = '';

  constructor(data: CharacterData) {
    this.data = data;
    this.store = { ...LOCAL, read: characterReader(data.book) };
  }

  /** Whether the open character came from a link, and has not yet been kept or changed, so is not saved. */
  get isPreview(): boolean {
    return this.draft?.stored === null && !this.draft.unsaved;
  }

  /** The fragment of the open address, if it holds a gamemaster's award. */
  get award(): string | undefined {
    const start = this.address.indexOf(AWARD_PREFIX);
    return start < 0 ? undefined : this.address.slice(start);
  }

  /** Shows an error message. */
  report(problem: string): void {
    this.problem = problem;
    this.onChange();
  }

  /** Runs an action. If it throws a `UserError`, shows `failure` followed by the message. */
  attempt(failure: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.problem = `${failure} ${messageOf(error)}`;
    }
    this.onChange();
  }

  private async draftAt(query: URLSearchParams): Promise<Draft | undefined> {
    if (location.hash.startsWith(SHARE_PREFIX))
      return newDraft(this.store, this.store.read(await sharedText(location.hash)));
    const id = query.get('character');
    if (!id) {
      if (!query.has('example') && !query.has('random')) return undefined;
      const read = readQuery(String(query));
      const linked = readExample(read, this.data) ?? (await loadGenerator()).readRandom(read, this.data.book);
      this.problem = [...read.fields.values()]
        .flatMap(({ label, message }) => (message ? `${label}: ${message}` : []))
        .join(' ');
      return linked && newDraft(this.store, linked);
    }
    return this.unsavedDrafts.get(id) ?? openDraft(this.store, id);
  }

  /** Opens whatever the address bar names. */
  async openAddress(): Promise<void> {
    const fragment = [SHARE_PREFIX, AWARD_PREFIX].some((start) => location.hash.startsWith(start)) ? location.hash : '';
    // A jump within the page, such as the skip link, must not close a shared character or an award.
    if ((this.draft || this.award) && location.hash && !fragment) return;
    resolveActiveLink();
    const query = new URLSearchParams(location.search);
    const step = query.get('step') ?? '';
    query.delete('step');
    const address = query + fragment;
    if (address !== this.address) {
      this.address = address;
      this.problem = '';
      this.download = undefined;
      this.mayBeCleared = false;
      const draft = await this.draftAt(query).catch((error) => {
        this.problem = `That character cannot be opened. ${messageOf(error)}`;
        return undefined;
      });
      if (address !== this.address) return;
      this.draft = draft;
    }
    this.step = step;
    this.onChange();
  }

  navigate(address: string): void {
    history.pushState(null, '', location.pathname + address);
    this.openAddress();
  }

  /** The address of another step of the open character. */
  addressOf(step: string): string {
    const [query, fragment] = this.address.split('#');
    return formatQuery({ ...Object.fromEntries(new URLSearchParams(query)), step }) + (fragment ? `#${fragment}` : '');
  }

  /** Saves a new character, and opens it at a step. */
  start(character: Character, step: string): void {
    history.pushState(null, '');
    this.step = step;
    this.change(() => character, newDraft(this.store, character));
  }

  /** Saves a copy, and opens it. */
  duplicate(character: Character): void {
    this.attempt('No copy was made.', () => this.navigate(`?character=${duplicate(this.store, character)}`));
  }

  /** Saves a change to a character as one step of its history, and leaves it open. */
  change(change: Change, draft = this.draft, name?: string): void {
    if (!draft) return;
    if (this.typingIn) this.characterFields.add(this.typingIn);
    this.save(draft, (open) => edit(this.store, open, change, this.typingIn, name));
  }

  /** Undoes or redoes changes to the open character. */
  undoOrRedo(direction: Direction, steps = 1): void {
    for (let left = steps; left > 0 && this.draft?.history[direction].length; left--)
      this.save(this.draft, (open) => undoOrRedo(this.store, open, direction));
  }

  /** Makes the next key pressed the start of a new change. */
  endTyping(): void {
    if (this.draft?.typing) this.draft = { ...this.draft, typing: undefined };
  }

  private save(draft: Draft, update: (draft: Draft) => EditResult): void {
    // A change takes a character out of the bin, where another tab may have put it while it was active.
    const { wasActive } = readDetails(this.store, draft.id);
    const saved = update(draft);
    const { id, unsaved, stored } = saved.draft;
    this.draft = saved.draft;
    this.problem = saved.problem ?? '';
    this.unsavedDrafts.delete(draft.id);
    if (unsaved) this.unsavedDrafts.set(id, saved.draft);
    if (!this.isPreview && new URLSearchParams(location.search).get('character') !== id) {
      this.address = `character=${id}`;
      history.replaceState(history.state, '', location.pathname + this.addressOf(this.step));
    }
    if (stored !== null && draft.stored === null) this.warnIfNotKept();
    if (wasActive && !readDetails(this.store, draft.id).deleted) this.setActive(id);
    this.refreshActive();
  }

  private async warnIfNotKept(): Promise<void> {
    this.mayBeCleared = !(await askToPersist());
    this.onChange();
  }

  /** Makes a saved character the active one, or leaves none active. */
  setActive(id: string | undefined): void {
    this.attempt('The calculators cannot use this character.', () => activate(this.store, this.data.book, id));
  }

  activateIfFirst(id: string): void {
    this.attempt('The calculators cannot use this character.', () => activateIfFirst(this.store, this.data.book, id));
  }

  delete(id: string): void {
    this.problem = '';
    this.attempt('It was not deleted.', () => moveToBin(this.store, id, activeCharacter()?.id === id));
    this.refreshActive();
  }

  /** Takes a character out of the bin, and makes it active again if it was. */
  restore(binId: string): void {
    this.problem = '';
    this.attempt('It is still in the bin.', () => {
      const restored = restoreFromBin(this.store, binId);
      if (restored?.wasActive) this.setActive(restored.id);
    });
  }

  /** Recomputes the numbers that the calculators take from the active character. */
  refreshActive(): void {
    const active = activeCharacter();
    const failure = `${this.problem} The calculators are no longer filled in.`;
    this.attempt(failure, () => active && activate(this.store, this.data.book, active.id));
  }

  /** Shows what another tab has saved. */
  reloadFromStorage(): void {
    this.attempt('', () => {
      if (!this.draft) return;
      this.draft = reloadDraft(this.store, this.draft);
      if (readItem(this.store, `bin:${this.draft.id}`) !== null) this.problem = DELETED_ELSEWHERE;
      else if (this.problem === DELETED_ELSEWHERE) this.problem = '';
    });
  }
}
