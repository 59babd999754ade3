// The draft that is being edited: its history, the check of its open level, and its place in storage.
import { batch, signal } from '@preact/signals';
import { checkLevelCount } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { newId } from '../../platform/storage/store.ts';
import { LevelChecks, type LevelCheck } from './check-draft.ts';
import { openText, singleLevel, withPackPasted, withText, type DraftState } from './draft-state.ts';
import { splitPack } from './draft-text.ts';
import { onDraftElsewhere, storeDraft } from './drafts.ts';
import { edited, historyFrom, redone, undone, type EditHistory } from './edit-history.ts';

export interface DocumentProps {
  doc: EditorDocument;
}

/** Keys typed with less than this many milliseconds between them are undone together. */
const TYPING_GAP = 800;

/** A text of more letters than this is checked only once the edits pause, for so many milliseconds. */
const LONG = { letters: 100_000, pause: 300 };

/** What to call a level, even one with no name or that cannot be read. */
export function nameOf(file?: LevelFile): string {
  return (typeof file?.name === 'string' && file.name.trim()) || 'Untitled';
}

/** Whether a change of state opens another level, rather than editing or moving the same one. */
function opensOtherLevel(before: DraftState, after: DraftState): boolean {
  const isSameSlot = before.index === after.index && before.levels.length === after.levels.length;
  return !isSameSlot && openText(before) !== openText(after);
}

/** One game's draft. Every edit, by any tool, is a new state, which is stored at once and then checked. */
export class EditorDocument {
  readonly game: Game;
  readonly checks: LevelChecks;
  readonly id = signal('');
  readonly history = signal(historyFrom(singleLevel('')));
  /** The newest check of the open level. It may be an edit behind. */
  readonly checked = signal<LevelCheck>({ place: 1, problems: [], playable: false });
  /** The open level, as it last was when it could be read. */
  readonly file = signal<LevelFile | undefined>(undefined);
  /** A draft is `fresh`, and not stored, until it is edited. */
  readonly storage = signal<'fresh' | 'saved' | 'failed'>('fresh');
  #typedAt = -Infinity;
  #timer = 0;

  /** Starts empty, with no id, until `open`. */
  constructor(game: Game) {
    this.game = game;
    this.checks = new LevelChecks(game);
    onDraftElsewhere((id, theirs) => {
      const index = Math.min(this.state.index, theirs.levels.length - 1);
      if (id === this.id.peek()) this.#show(edited(this.history.peek(), { ...theirs, index }));
    });
  }

  /** The draft as it stands. */
  get state(): DraftState {
    return this.history.value.present;
  }

  /** The open level's text. */
  get text(): string {
    return openText(this.state);
  }

  /** The pack's name, or a single level's. */
  get name(): string {
    const { pack } = this.state;
    return pack ? pack.name?.trim() || 'Untitled pack' : nameOf(this.file.value);
  }

  /** Takes up the stored draft `id`, or else starts a new one. The draft before stays in storage. */
  async open(state: DraftState, id?: string): Promise<void> {
    const checked = await this.checks.check(openText(state), state.index + 1);
    batch(() => {
      this.id.value = id ?? newId();
      this.storage.value = id ? 'saved' : 'fresh';
      this.history.value = historyFrom(state);
      this.checked.value = checked;
      this.file.value = checked.file;
    });
  }

  /** Takes the open level's text from the keyboard. If it has become a pack, its levels are taken apart. */
  type(text: string): void {
    const pack = splitPack(text);
    if (pack && this.edit(withPackPasted(this.state, pack))) return;
    const joins = performance.now() - this.#typedAt < TYPING_GAP;
    this.#commit(edited(this.history.peek(), withText(this.state, text), joins));
    this.#typedAt = performance.now();
  }

  /** Takes the open level from the game's pane, and writes its text afresh. */
  change(file: LevelFile): void {
    this.file.value = file;
    this.edit(withText(this.state, writeLevel(file)));
  }

  /** Makes one step for undo. Returns false, and says why, if a pack would have too many levels. */
  edit(state: DraftState): boolean {
    try {
      checkLevelCount(state.levels.length);
    } catch (error) {
      notify(messageOf(error), 'error');
      return false;
    }
    this.#commit(edited(this.history.peek(), state));
    return true;
  }

  /** Opens another level of the pack. That is no step for undo. */
  select(index: number): void {
    if (index >= 0 && index < this.state.levels.length) this.edit({ ...this.state, index });
  }

  /** Takes back the last edit. */
  undo(): void {
    this.#commit(undone(this.history.peek()));
  }

  /** Makes again the edit that was last taken back. */
  redo(): void {
    this.#commit(redone(this.history.peek()));
  }

  /** The check of the open level as it stands, even if the last edit has not been checked yet. */
  async check(): Promise<LevelCheck> {
    const { state } = this;
    const checked = await this.checks.check(openText(state), state.index + 1);
    if (state !== this.state) return this.check();
    this.checked.value = checked;
    return checked;
  }

  /** The check of every level as it stands. */
  checkAll(): Promise<LevelCheck[]> {
    return Promise.all(this.state.levels.map((text, index) => this.checks.check(text, index + 1)));
  }

  /** Also sets `storage`, unless another draft has been opened meanwhile. */
  async store(): Promise<void> {
    const id = this.id.peek();
    const draft = { id, state: this.state, game: this.game.id, name: this.name };
    const stored = await storeDraft({ ...draft, savedAt: Date.now() });
    if (id === this.id.peek()) this.storage.value = stored ? 'saved' : 'failed';
  }

  /** Shows and stores a new state. An undo or a redo that had nothing to do is passed over. */
  #commit(history: EditHistory): void {
    if (history === this.history.peek()) return;
    this.#show(history);
    void this.store();
  }

  /** Shows a state at once, and soon its check. The level before must not be drawn on in the meantime. */
  #show(history: EditHistory): void {
    const isOtherLevel = opensOtherLevel(this.state, history.present);
    this.history.value = history;
    if (isOtherLevel) this.file.value = this.checks.peek(this.text, this.state.index + 1)?.file;
    this.#typedAt = -Infinity;
    clearTimeout(this.#timer);
    if (isOtherLevel || this.text.length <= LONG.letters) void this.#takeLevel();
    else this.#timer = window.setTimeout(() => void this.#takeLevel(), LONG.pause);
  }

  /** Checks the open text and takes the level in it. The stored draft's name follows the level's. */
  async #takeLevel(): Promise<void> {
    const { file } = await this.check();
    const { name } = this;
    if (file) this.file.value = file;
    this.checks.keepOnly(this.state.levels);
    if (this.name !== name) await this.store();
  }
}
