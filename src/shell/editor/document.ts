// The draft that is being edited: its text and history, the verdict on it, and its place in storage.
import { signal } from '@preact/signals';
import { writeLevel } from '../../formats/write-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { newId } from '../../platform/storage/shelf.ts';
import { checkDraft, type DraftCheck } from './check-draft.ts';
import { onDraftElsewhere, storeDraft } from './drafts.ts';
import { edited, historyFrom, redone, undone, type EditHistory } from './edit-history.ts';

export interface DocumentProps {
  doc: EditorDocument;
}

/** Keys typed with less than this many milliseconds between them are undone together. */
const TYPING_GAP = 800;

/** A text of more letters than this is checked only once the edits pause, for so many milliseconds. */
const LONG = { letters: 100_000, pause: 300 };

/** What to call the level `file`. */
export function nameOf(file?: LevelFile): string {
  return (typeof file?.name === 'string' && file.name.trim()) || 'Untitled';
}

/** One game's draft. Every edit, by any tool, is a new text, which is stored at once and then checked. */
export class EditorDocument {
  readonly game: Game;
  readonly id = signal('');
  readonly history = signal(historyFrom(''));
  readonly checked = signal<DraftCheck>({ text: '', problems: [], playable: false });
  /** The level in the last text that could be read. */
  readonly file = signal<LevelFile | undefined>(undefined);
  /** A draft is `fresh`, and not stored, until it is edited. */
  readonly storage = signal<'fresh' | 'saved' | 'failed'>('fresh');
  #typedAt = -Infinity;
  #timer = 0;

  /** An empty doc for levels of `game`. */
  constructor(game: Game) {
    this.game = game;
    onDraftElsewhere((id, text) => {
      if (id === this.id.peek()) this.#show(edited(this.history.peek(), text));
    });
  }

  /** The draft's text. */
  get text(): string {
    return this.history.value.text;
  }

  /** Takes up `text`: as the stored draft `id`, or else as a new one. The draft before stays in storage. */
  async open(text: string, id?: string): Promise<void> {
    const verdict = await checkDraft(text, this.game);
    this.id.value = id ?? newId();
    this.storage.value = id ? 'saved' : 'fresh';
    this.history.value = historyFrom(text);
    this.checked.value = verdict;
    this.file.value = verdict.file;
  }

  /** Takes `text` from the keyboard. */
  type(text: string): void {
    const joins = performance.now() - this.#typedAt < TYPING_GAP;
    this.#commit(edited(this.history.peek(), text, joins));
    this.#typedAt = performance.now();
  }

  /** Takes `file` from the game's pane. */
  change(file: LevelFile): void {
    this.file.value = file;
    this.#commit(edited(this.history.peek(), writeLevel(file)));
  }

  /** Takes back the last edit. */
  undo(): void {
    this.#commit(undone(this.history.peek()));
  }

  /** Makes again the edit that was last taken back. */
  redo(): void {
    this.#commit(redone(this.history.peek()));
  }

  /** The verdict on the text as it stands, even if the last edit has not been checked yet. */
  async check(): Promise<DraftCheck> {
    const { text } = this.history.peek();
    if (this.checked.peek().text === text) return this.checked.peek();
    const verdict = await checkDraft(text, this.game);
    if (text !== this.history.peek().text) return this.check();
    this.checked.value = verdict;
    return verdict;
  }

  /** Stores the draft. */
  async store(): Promise<void> {
    const [id, { text }] = [this.id.peek(), this.history.peek()];
    const draft = { id, text, game: this.game.id, name: nameOf(this.file.peek()) };
    const stored = await storeDraft({ ...draft, savedAt: Date.now() });
    if (id === this.id.peek()) this.storage.value = stored ? 'saved' : 'failed';
  }

  /** Makes `history` the draft's, and stores it. */
  #commit(history: EditHistory): void {
    if (history === this.history.peek()) return;
    this.#show(history);
    void this.store();
  }

  /** Shows the text of `history`, and soon the verdict on it. */
  #show(history: EditHistory): void {
    this.history.value = history;
    this.#typedAt = -Infinity;
    clearTimeout(this.#timer);
    if (history.text.length <= LONG.letters) void this.#takeLevel();
    else this.#timer = window.setTimeout(() => void this.#takeLevel(), LONG.pause);
  }

  /** Checks the text and takes the level in it. The stored draft's name follows the level's. */
  async #takeLevel(): Promise<void> {
    const { file } = await this.check();
    const before = this.file.peek();
    this.file.value = file ?? before;
    if (file && nameOf(file) !== nameOf(before)) await this.store();
  }
}
