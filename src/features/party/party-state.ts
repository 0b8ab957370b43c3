import { groupBy } from '../../lib/group-by.ts';
import { askToPersist, LOCAL, readItem, writeIfPossible, writeItem } from '../../lib/storage/index.ts';
import { counted } from '../../lib/text.ts';
import { messageOf, UserError } from '../../lib/user-error.ts';
import type { PartyTables } from '../../rules/party/opponents.ts';
import { listed } from '../../rules/working.ts';
import { refreshIfActive } from '../saved-characters/active/activate.ts';
import type { CharacterStore } from '../saved-characters/storage/characters.ts';
import { editSaved } from '../saved-characters/storage/draft.ts';
import { characterReader } from '../saved-characters/storage/file.ts';
import type { Direction } from '../saved-characters/storage/history.ts';
import { characterAfter, isOvertaken, isOwnChange, partyAfter, reversed } from './apply.ts';
import { type Action, groupOf, regrouping } from './changes.ts';
import { isRow, type LostRow, type PartyRow, rowMaker } from './rows.ts';
import { type Change, entrySchema, type Member, NO_PARTY, type Party } from './storage/schema.ts';
import { joining, partyText, readParty, refuseTooMany, withEntry, withNewestCopies } from './storage/store.ts';

/** The party as this tab shows it. Each action starts from what is stored, so that tabs never overwrite each other. */
export class PartyState {
  readonly book: PartyTables;
  readonly store: CharacterStore;
  party: Party = NO_PARTY;
  /** The opponents of the page's link, which are shown but not saved until they are kept. */
  linked: Member[] = [];
  /** How many of the link's opponents have still to be made. */
  awaited = 0;
  allRows: (PartyRow | LostRow)[] = [];
  rows: PartyRow[] = [];
  /** The rows of the groups that are not waiting. */
  fighting: PartyRow[] = [];
  problem = '';
  /** Why the stored party cannot be read. Nothing is saved over it while this is set. */
  unreadable = '';
  /** The party has changes that storage refused. */
  isUnsaved = false;
  /** The browser gives this site no storage at all. */
  isBlocked = false;
  onChange = (): void => {};
  /** Called once the link's opponents are kept or dropped. */
  onLinkUsed = (): void => {};
  #stored: string | null = null;
  #hasSaved = false;
  readonly #rowsOf: ReturnType<typeof rowMaker>;

  constructor(book: PartyTables, storage = LOCAL.storage) {
    this.book = book;
    this.store = { storage, read: characterReader(book) };
    this.#rowsOf = rowMaker(this.store, book);
  }

  /** Shows a party that was just read, and stores it again if it had copies in an older format. */
  #open(stored: Party): void {
    this.party = withNewestCopies(this.store, stored);
    const text = partyText(this.party);
    if (text !== partyText(stored) && writeIfPossible(this.store, 'party', text)) this.#stored = text;
  }

  #read(): void {
    let text = this.#stored;
    try {
      if (!this.isUnsaved) text = readItem(this.store, 'party');
    } catch {
      // This is reported when a save fails.
      this.isBlocked = true;
    }
    if (text !== this.#stored) {
      [this.#stored, this.party, this.unreadable] = [text, NO_PARTY, ''];
      try {
        if (text !== null) this.#open(readParty(text));
      } catch (error) {
        this.unreadable = messageOf(error);
      }
    }
    this.allRows = this.#rowsOf([...this.party.members, ...this.linked]);
    this.rows = this.allRows.filter(isRow);
    this.fighting = this.rows.filter(({ member }) => !groupOf(this.party, member.group).isWaiting);
  }

  /** The party as text, for a backup, if this tab has more than is stored. */
  get unsavedText(): string | undefined {
    return this.isUnsaved ? partyText(this.party) : undefined;
  }

  /** Shows a link's opponents. */
  showLinked(members: Member[], awaited = 0): void {
    [this.linked, this.awaited] = [members, awaited];
    this.reload();
  }

  get hasLinked(): boolean {
    return this.linked.length + this.awaited > 0;
  }

  discardLinked(): void {
    this.attempt(() => this.showLinked([]));
    this.onLinkUsed();
  }

  /** Shows the error of something that took a while, or with none clears the last problem. */
  report = (error?: unknown): void => {
    this.problem = error ? messageOf(error) : '';
    this.onChange();
  };

  /** Follows what is stored, which another tab may have changed. */
  reload(): void {
    this.#read();
    this.onChange();
  }

  rowOf(id: string): PartyRow {
    const row = this.rows.find(({ member }) => member.id === id);
    if (!row) throw new UserError('That combatant is no longer on the page.');
    return row;
  }

  #save(party: Party): void {
    const text = partyText(party);
    this.party = party;
    try {
      // This can only be so after a failed save, since every other action starts from what is stored.
      if (readItem(this.store, 'party') !== this.#stored)
        throw new UserError('Another tab has saved a party meanwhile.');
      writeItem(this.store, 'party', text);
      if (!this.#hasSaved) askToPersist();
      this.#hasSaved = true;
      [this.#stored, this.isUnsaved, this.unreadable] = [text, false, ''];
    } catch (error) {
      this.isUnsaved = true;
      this.problem = `Not saved. ${messageOf(error)} You can play on in this tab, and Back up, under the list, keeps it all.`;
    }
    this.#read();
  }

  /** Returns the party after the changes, and makes those of saved characters through their own histories. */
  #apply(changes: Change[]): Party {
    const party = changes.reduce((before, change) => partyAfter(before, change, this.store.read), this.party);
    refuseTooMany(party);
    const leftAlone = new Set<string>();
    for (const [id, own] of groupBy(changes.filter(isOwnChange), (change) => change.id)) {
      const row = this.allRows.find(({ member }) => member.id === id);
      if (row?.member.kind !== 'saved') continue;
      const { sheet, savedId } = isRow(row) ? row : {};
      if (!sheet || own.some((change) => isOvertaken(sheet.character, change))) leftAlone.add(row.name);
      if (!savedId) continue;
      editSaved(this.store, savedId, (character) => own.reduce(characterAfter, character));
      refreshIfActive(this.store, this.book, savedId);
    }
    if (leftAlone.size > 0)
      this.problem = `${listed([...leftAlone])} changed in the character builder since, so those points were left as they are.`;
    return party;
  }

  /** Runs something on the latest party, and returns whether it worked. If not, `problem` says why. */
  attempt(run: () => void): boolean {
    this.problem = '';
    try {
      this.#read();
      run();
      return true;
    } catch (error) {
      this.problem = messageOf(error);
      return false;
    } finally {
      this.onChange();
    }
  }

  eraseUnreadable(): boolean {
    return this.attempt(() => this.unreadable && this.#save(NO_PARTY));
  }

  #log({ changes = [], ...action }: Action): void {
    if (this.unreadable) throw new UserError('The saved party cannot be read, so nothing was changed.');
    const entry = entrySchema.safeParse({ time: Date.now(), ...action, changes }).data;
    if (!entry) throw new UserError('That is past what the page can store, so nothing was changed.');
    const party = this.#apply(entry.changes);
    // A group's record goes with its last member, so that a later group of that name starts afresh.
    const emptied = party.groups.filter(({ name }) => !party.members.some(({ group }) => group === name));
    entry.changes.push(...emptied.map(({ name }) => regrouping(party, name, null)));
    this.#save(withEntry({ ...party, groups: party.groups.filter((group) => !emptied.includes(group)) }, entry));
  }

  keepLinked(): boolean {
    return this.attempt(() => {
      const { linked } = this;
      if (linked.length === 0 || this.awaited > 0) return;
      const text = `Kept ${counted(linked.length, 'opponent')} from a link.`;
      this.#log({ text, changes: joining(this.party, linked) });
      this.showLinked([]);
      this.onLinkUsed();
    });
  }

  /** Does something as one entry of the log. `plan` sees the latest rows. Only Keep saves a link's opponents. */
  act(plan: () => Action): boolean {
    return this.attempt(() => {
      if (this.hasLinked) throw new UserError('Keep or discard the link’s opponents first.');
      this.#log(plan());
    });
  }

  /** Undoes or redoes one entry, whichever tab made it. */
  step(direction: Direction): boolean {
    return this.attempt(() => {
      const { log, undone } = this.party;
      const entry = (direction === 'undo' ? log : undone).at(-1);
      if (!entry) return;
      this.#save(
        direction === 'undo'
          ? { ...this.#apply(reversed(entry.changes)), log: log.slice(0, -1), undone: [...undone, entry] }
          : { ...this.#apply(entry.changes), log: [...log, entry], undone: undone.slice(0, -1) },
      );
    });
  }
}
