// A run on the screen, from its first frame to its last: what a view may do to it, and what the shell may.
import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { begin, perform } from '../../kernel/actions.ts';
import { botFor } from '../../kernel/autoplay.ts';
import type { Recording } from '../../kernel/recording.ts';
import { isOver, type Run } from '../../kernel/run.ts';
import { levelId } from '../../kernel/world.ts';
import { pauseMusic, playMusic, playSound } from '../../platform/audio/mixer.ts';
import type { Song } from '../../platform/audio/song.ts';
import type { Sound } from '../../platform/audio/sound.ts';
import type { Stage } from '../../platform/graphics/stage.ts';
import { createPresses, releaseAll } from '../../platform/input/presses.ts';
import { announce } from '../../platform/notices.ts';
import { newId } from '../../platform/storage/store.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import type { Shell, Change, GameView, Play, Presenter } from '../../ui/game-view.ts';
import { Messages } from '../../ui/messages.ts';
import { hasPicker, showPicker } from '../packs/navigation.ts';
import { inPuzzle, restartPuzzle, watchRestarts } from '../puzzles/commands.ts';
import { PuzzleHints } from '../puzzles/hints.ts';
import { watchWins, type WinResult } from '../puzzles/wins.ts';
import { startAutosave } from '../saves/autosave.ts';
import { show, type OpenDialog, type Screen } from '../screen.ts';
import { assist } from './assists.ts';
import { advanceLevel, canAdvance } from './commands.ts';
import { startFrameLoop } from './frame-loop.ts';
import { MashGuard } from './mash-guard.ts';
import type { ServedBot } from './served-bot.ts';

export interface Setup {
  shell: Shell;
  run: Run;
  stage: Stage;
  driver: Play['driver'];
  /** Where leaving goes; by default to the picker of a pack, or the game's menu. */
  back?: Screen;
  /** The dialog that leaving opens again. */
  backDialog?: OpenDialog;
  /** Starts the game again. Undo at its first turn then goes back to the save `from`. */
  restart(from?: string): void;
  /** The save of the run that a restart left for this one. */
  restartedFrom?: string;
  /** The save that the run was resumed from. */
  saveId?: string;
  recording?: Recording;
  /** For the driver `bot`. */
  connectBot?(session: Session): ServedBot;
}

/** There is one stage, so a new session ends the one before. */
let onStage: Session | undefined;

/** `Play` explains the members that views use. */
export class Session implements Play {
  readonly run: Run;
  readonly view: GameView;
  readonly shell: Shell;
  readonly stage: Stage;
  readonly driver: Play['driver'];
  /** The recording that is being watched. */
  readonly recording?: Recording;
  /** The module that is being watched. */
  readonly servedBot?: ServedBot;
  /** Whether this is the test of a draft: leaving it goes back to the editor, and it is not saved. */
  readonly testing: boolean;
  readonly restartedFrom?: string;
  readonly presenter: Presenter;
  readonly mashGuard: MashGuard;
  readonly hints: PuzzleHints;
  /** The win that the run stands at, in a puzzle or a level of a pack. */
  readonly result: ReadonlySignal<WinResult | undefined>;
  readonly save: () => Promise<boolean>;
  readonly restart: () => void;

  /** What the run is stored under. */
  readonly saveId = newId();
  readonly revision = signal(0);
  readonly messages = new Messages();
  readonly speed = signal(1);
  /** The debugger's pause. The clock stops, and a player's move only opens its tick. */
  readonly frozen = signal(false);
  readonly menuOpen = signal(false);
  /** The view's reasons to wait. */
  readonly holds = signal<readonly string[]>([]);
  /** How long a frame takes to draw. */
  readonly frameMs = signal(0);
  readonly presses = createPresses((control) => this.press(control));
  readonly held = this.presses.held;

  readonly #life = new AbortController();
  readonly lifetime = this.#life.signal;
  readonly #covered = computed(() => this.menuOpen.value || openDialogs.value > 0);
  readonly paused: ReadonlySignal<boolean> = computed(
    () => this.#covered.value || this.frozen.value,
  );
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #setup: Setup;
  #endingTimer?: ReturnType<typeof setTimeout>;
  #bot?: () => string;
  #hintBot?: () => string;

  /** Ends the session before, and starts drawing at once. */
  // oxlint-disable-next-line max-lines-per-function -- each line sets up one member
  constructor(setup: Setup) {
    const { shell, run, stage, driver, back, restart, saveId, recording } = setup;
    this.run = run;
    this.view = shell.view;
    this.shell = shell;
    this.stage = stage;
    this.driver = driver;
    this.recording = recording;
    this.restart = () => (inPuzzle(this) ? restartPuzzle(this) : restart(this.#keptAs));
    this.restartedFrom = setup.restartedFrom;
    this.testing = back?.name === 'editor';
    this.#setup = setup;
    takeStage(this);
    this.mashGuard = new MashGuard(this);
    watchRestarts(this);
    this.result = watchWins(this);
    this.save = startAutosave(this, saveId);
    this.hints = new PuzzleHints(this);
    this.servedBot = setup.connectBot?.(this);
    this.presenter = this.view.present(this, stage);
    if (driver !== 'demo') this.#watchPause();
    this.changed(saveId ? 'jump' : 'start');
    startFrameLoop(this);
  }

  /** While the debugger has paused the game, a move only opens its tick. */
  move(move: string): void {
    const { run } = this;
    if (this.driver !== 'player' || this.#covered.peek() || this.lifetime.aborted) return;
    if (run.game.pace(run.world) > 0) return;
    if (!this.frozen.peek()) {
      if (perform(run, move)) this.changed('tick');
    } else if (begin(run, move)) this.changed('system');
  }

  /** Does nothing unless a player has won the level, and another follows. */
  advance(): void {
    if (canAdvance(this)) advanceLevel(this);
  }

  /** Dropped under a menu or a dialog, and during a long undo. */
  press(control: string): void {
    if (this.#covered.peek() || this.lifetime.aborted || this.run.pendingSeek) return;
    this.presenter.press(control);
  }

  /** A reason is held once, however often it is given. */
  hold(reason: string, on: boolean): void {
    const holds = this.holds.peek();
    if (holds.includes(reason) === on) return;
    this.holds.value = on ? [...holds, reason] : holds.filter((other) => other !== reason);
  }

  /** Holds the game until the time is up. */
  delayEnding(milliseconds: number): void {
    clearTimeout(this.#endingTimer);
    this.hold('ending', true);
    this.#endingTimer = setTimeout(() => this.hold('ending', false), milliseconds);
  }

  /** Lets go of all that is down. */
  breakRepeat(): void {
    releaseAll(this.presses);
  }

  /** For the shell to play. The run then declares that it used the bot. */
  botMove(): string {
    return (this.#bot ??= botFor(this.run))();
  }

  /** Gives a hint, at once if the run has no ranking to lose. */
  hint(show: (move: string) => void): void {
    /** Stores the assist too, or a reload would make the run ranked again. */
    const give = (): void => {
      const move = (this.#hintBot ??= botFor(this.run, 'hint'))();
      if (this.view.turnBased) void this.save();
      this.revision.value++;
      show(move);
    };
    if (inPuzzle(this)) this.hints.ask(show);
    else assist(this, 'hint', give);
  }

  /** Silent in the demonstration, and once the session has ended. */
  sound(sound: Sound): void {
    if (this.#audible) playSound(sound);
  }

  /** As silent as `sound`. */
  music(song?: Song): void {
    if (this.#audible) playMusic(song);
  }

  /** As silent as `sound`. */
  announce(text: string): void {
    if (this.#audible) announce(text);
  }

  /** Opens the pause menu. */
  pause(): void {
    this.menuOpen.value = true;
  }

  /** Closes the pause menu. */
  resume(): void {
    this.menuOpen.value = false;
  }

  /** Leaves for the screen that the run was started from. */
  quit(): void {
    const { shell, run } = this;
    const { back, backDialog } = this.#setup;
    const picks = !back && this.driver === 'player' && hasPicker(run.plan);
    if (picks) showPicker(shell, run.plan, run.world.stage.number);
    else show(back ?? { name: 'menu', shell }, backDialog);
  }

  /** Whether an ending is due on the screen. The debugger's pause keeps it off. */
  hasEnded(): boolean {
    const { run, recording, holds, frozen } = this;
    if (holds.value.length > 0 || frozen.value || run.cursor !== undefined) return false;
    if (this.servedBot) return isOver(run);
    return recording ? run.position === run.log.length : run.world.status !== 'playing';
  }

  /** The move for a tick that the clock plays. */
  nextMove(): string {
    return this.presenter.nextMove?.() ?? 'wait';
  }

  /** Call it after any change to the run, so that it is drawn again and saved. */
  changed(change: Change): void {
    if (change === 'start' || this.run.world.status !== 'playing') this.breakRepeat();
    batch(() => {
      this.messages.follow(levelId(this.run.world), change === 'tick');
      this.presenter.show(change);
      this.revision.value++;
      for (const listener of this.#listeners) listener(change);
    });
  }

  /** Returns a function that removes the listener. */
  onChange(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stops the run's clock, sounds and drawing for good. */
  end(): void {
    if (this.lifetime.aborted) return;
    this.music();
    this.#life.abort();
    clearTimeout(this.#endingTimer);
    this.stage.clear();
    onStage = undefined;
  }

  /** The id of the save that will be left if the run is, if that has a move in it. */
  get #keptAs(): string | undefined {
    const { run, view, testing } = this;
    return view.turnBased && !testing && run.log.length > 0 && !isOver(run)
      ? this.saveId
      : undefined;
  }

  /** Whether the run may make itself heard: the demonstration is silent, and so is a run that has ended. */
  get #audible(): boolean {
    return this.driver !== 'demo' && !this.lifetime.aborted;
  }

  /** Has the music and the held keys follow the pause. */
  #watchPause(): void {
    const stop = effect(() => {
      pauseMusic(this.paused.value);
      if (this.#covered.value) this.breakRepeat();
    });
    this.lifetime.addEventListener('abort', () => {
      stop();
      pauseMusic(false);
    });
  }
}

/** Ends the run that had the page's one stage, and gives that to this one. */
function takeStage(session: Session): void {
  onStage?.end();
  onStage = session;
}

export interface SessionProps {
  session: Session;
}
