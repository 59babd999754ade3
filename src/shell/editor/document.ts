// The draft that is being edited. Its text is the one copy: the level is read from it, and every tool writes into it.
import { batch, computed, signal } from '@preact/signals';
import { normalize } from '../../formats/normalize.ts';
import { checkLevelCount } from '../../formats/pack.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { newId } from '../../platform/storage/store.ts';
import { currentTyping } from '../../ui/editor/typing.ts';
import { LevelChecks, levelInJson, type LevelCheck } from './check-draft.ts';
import {
  isSameContent,
  openText,
  singleLevel,
  withPackPasted,
  withText,
  type DraftState,
} from './draft-state.ts';
import { nameInText, splitPack } from './draft-text.ts';
import { onDraftElsewhere, storeDraft, type Draft } from './drafts.ts';
import { Burst, edited, historyFrom, redone, undone, type EditHistory } from './edit-history.ts';
import { patchJson } from './patch-json.ts';

export interface DocumentProps {
  doc: EditorDocument;
}

/** Keys typed with less than this many milliseconds between them are undone together. */
const TYPING_GAP = 800;

/** A text of more letters than this has its problems listed only once the edits pause, for so many milliseconds. */
const LONG = { letters: 100_000, pause: 300 };

/** What to call a level, even one with no name or that cannot be read. */
export function nameOf(file?: LevelFile): string {
  return (typeof file?.name === 'string' && file.name.trim()) || 'Untitled';
}

/** One game's draft. Every edit, by any tool, is a new text, which is stored at once and then checked. */
export class EditorDocument {
  readonly game: Game;
  readonly checks: LevelChecks;
  readonly id = signal('');
  readonly history = signal(historyFrom(singleLevel('')));
  /** A draft is `fresh`, and not stored, until it is edited. */
  readonly storage = signal<'fresh' | 'saved' | 'failed'>('fresh');
  readonly #text = computed(() => openText(this.state));
  readonly #place = computed(() => this.state.index + 1);
  readonly #json = computed(() => levelInJson(this.text, this.game, this.#place.value));
  readonly #checked = signal<LevelCheck>({ place: 1, problems: [], playable: false });
  readonly #burst = new Burst();
  /** When the draft was last stored, by any tab. */
  #savedAt = 0;
  #timer = 0;

  /** Starts empty, with no id, until `open`. */
  constructor(game: Game) {
    this.game = game;
    this.checks = new LevelChecks(game);
    onDraftElsewhere((draft) => this.#follow(draft));
  }

  /** The draft as it stands. */
  get state(): DraftState {
    return this.history.value.present;
  }

  /** The open level's text. */
  get text(): string {
    return this.#text.value;
  }

  /** The level in that text. Nothing if it cannot be read, or is a grid that has not been converted yet. */
  get file(): LevelFile | undefined {
    return this.#json.value ?? this.checks.peek(this.text, this.#place.value)?.file;
  }

  /** The newest check of the open level. It may be an edit behind, so it is only for showing. */
  get checked(): LevelCheck {
    return this.#checked.value;
  }

  /** The pack's name, or a single level's. */
  get name(): string {
    const { pack } = this.state;
    if (pack) return pack.name?.trim() || 'Untitled pack';
    return nameOf(this.file ?? { name: nameInText(this.text) });
  }

  /** The levels that have been read, the open one first. */
  files(): LevelFile[] {
    const all = this.state.levels.map((text, index) => this.checks.peek(text, index + 1)?.file);
    return [this.file, ...all.toSpliced(this.state.index, 1)].filter((file) => file !== undefined);
  }

  /** Takes up the stored draft `id`, or else starts a new one. The draft before stays in storage. */
  async open(state: DraftState, id?: string): Promise<void> {
    const checked = await this.checks.check(openText(state), state.index + 1);
    this.#burst.end();
    this.#savedAt = 0;
    batch(() => {
      this.id.value = id ?? newId();
      this.storage.value = id ? 'saved' : 'fresh';
      this.history.value = historyFrom(state);
      this.#checked.value = checked;
    });
  }

  /** Starts a new draft that is worth keeping before any edit, such as a file's. */
  async openAndStore(state: DraftState): Promise<void> {
    await this.open(state);
    await this.#store();
  }

  /** Takes the open level's text from the keyboard. If it has become a pack, its levels are taken apart. */
  type(text: string): void {
    const pack = splitPack(text);
    if (pack && this.edit(withPackPasted(this.state, pack))) return;
    this.#commit(this.#edited(withText(this.state, text), 'text', TYPING_GAP));
  }

  /** Takes a changed copy of `file`, and writes what differs into the text. A grid becomes JSON. */
  change(changed: LevelFile): void {
    if (!this.file) return;
    const json = this.#json.value;
    const after = normalize(this.game.schema, changed, { path: [], problems: [] }) as LevelFile;
    this.edit(withText(this.state, json ? patchJson(this.text, json, after) : writeLevel(after)));
  }

  /** Makes one step for undo, or adds to that of a box's typing. Returns false, and says why, if a pack would be too long. */
  edit(state: DraftState): boolean {
    try {
      checkLevelCount(state.levels.length);
    } catch (error) {
      notify(messageOf(error), 'error');
      return false;
    }
    this.#commit(this.#edited(state, currentTyping()));
    return true;
  }

  /** Opens another level of the pack. That is no step for undo. */
  select(index: number): void {
    if (index >= 0 && index < this.state.levels.length) this.edit({ ...this.state, index });
  }

  /** Takes back the last edit. */
  undo(): void {
    this.#burst.end();
    this.#commit(undone(this.history.peek()));
  }

  /** Makes again the edit that was last taken back. */
  redo(): void {
    this.#burst.end();
    this.#commit(redone(this.history.peek()));
  }

  /** The check of every level as it stands. */
  checkAll(): Promise<LevelCheck[]> {
    return Promise.all(this.state.levels.map((text, index) => this.checks.check(text, index + 1)));
  }

  /** The history after an edit from a `source`. One that changes nothing starts no burst. */
  #edited(state: DraftState, source?: unknown, gap?: number): EditHistory {
    const joins = this.#burst.joins(isSameContent(state, this.state) ? undefined : source, gap);
    return edited(this.history.peek(), state, joins);
  }

  /** Shows another tab's edit, unless this tab has a newer one. It is never stored from here, or it would echo. */
  #follow({ id, state, savedAt }: Draft): void {
    if (id !== this.id.peek() || savedAt < this.#savedAt) return;
    this.#savedAt = savedAt;
    const index = Math.min(this.state.index, state.levels.length - 1);
    this.#show(this.#edited({ ...state, index }, 'another tab', TYPING_GAP));
  }

  /** Also sets `storage`, unless another draft has been opened meanwhile. */
  async #store(): Promise<void> {
    const id = this.id.peek();
    const savedAt = (this.#savedAt = Math.max(Date.now(), this.#savedAt + 1));
    const draft = { id, state: this.state, game: this.game.id, name: this.name, savedAt };
    const stored = await storeDraft(draft);
    if (id === this.id.peek()) this.storage.value = stored ? 'saved' : 'failed';
  }

  /** Shows and stores a new state. An undo or a redo that had nothing to do is passed over. */
  #commit(history: EditHistory): void {
    if (history === this.history.peek()) return;
    this.#show(history);
    void this.#store();
  }

  /** Shows a state at once, and soon its problems. */
  #show(history: EditHistory): void {
    const isSameLevel = history.present.index === this.state.index;
    this.history.value = history;
    clearTimeout(this.#timer);
    if (!isSameLevel || this.text.length <= LONG.letters) void this.#check();
    else this.#timer = window.setTimeout(() => void this.#check(), LONG.pause);
  }

  /** Checks the open text. A check that a later edit has overtaken is dropped. */
  async #check(): Promise<void> {
    const { state } = this;
    const checked = await this.checks.check(openText(state), state.index + 1);
    if (state !== this.state) return;
    this.#checked.value = checked;
    this.checks.keepOnly(state.levels);
  }
}
