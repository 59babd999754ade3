// A run on the screen, from its first frame to its last.
import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { begin, perform } from '../../kernel/actions.ts';
import { botFor } from '../../kernel/autoplay.ts';
import type { Recording } from '../../kernel/recording.ts';
import type { Run } from '../../kernel/run.ts';
import { pauseMusic, playMusic, playSound } from '../../platform/audio/mixer.ts';
import type { Song } from '../../platform/audio/song.ts';
import type { Sound } from '../../platform/audio/sound.ts';
import type { Stage } from '../../platform/graphics/stage.ts';
import { createPresses, releaseAll } from '../../platform/input/presses.ts';
import { announce } from '../../platform/notices.ts';
import { newId } from '../../platform/storage/store.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import type { Arcade, Change, GameView, Play, Presenter } from '../../ui/game-view.ts';
import { hasPicker, showPicker } from '../packs/navigation.ts';
import { inPuzzle, restartPuzzle } from '../puzzles/commands.ts';
import { PuzzleHints } from '../puzzles/hints.ts';
import { followWins, type Result } from '../puzzles/wins.ts';
import { expiryWarning } from '../ranking/daily.ts';
import { isRanked } from '../ranking/eligibility.ts';
import { keepSaved } from '../saves/autosave.ts';
import { show, type OpenDialog, type Screen, type LoadedGame } from '../screen.ts';
import { startFrames } from './frames.ts';
import { MashGuard } from './mash-guard.ts';
import type { Session } from './session.ts';

export interface Setup {
  loadedGame: LoadedGame;
  run: Run;
  stage: Stage;
  driver: Play['driver'];
  /** Where leaving goes; by default to the picker of a pack, or the game's menu. */
  back?: Screen;
  /** The dialog that leaving opens again. */
  backDialog?: OpenDialog;
  restart(): void;
  /** The save that the run was resumed from. */
  saveId?: string;
  recording?: Recording;
}

/** There is one stage, so a new session ends the one before. */
let onStage: Session | undefined;

/** See `Session` and `Play` for what each member means. */
export class LiveSession implements Session {
  readonly run: Run;
  readonly view: GameView;
  readonly arcade: Arcade;
  readonly stage: Stage;
  readonly driver: Play['driver'];
  readonly recording?: Recording;
  readonly testing: boolean;
  readonly presenter: Presenter;
  readonly mashGuard: MashGuard;
  readonly hints: PuzzleHints;
  readonly result: ReadonlySignal<Result | undefined>;
  readonly save: () => Promise<boolean>;
  readonly restart: () => void;

  readonly saveId = newId();
  readonly revision = signal(0);
  readonly speed = signal(1);
  readonly frozen = signal(false);
  readonly menuOpen = signal(false);
  readonly holds = signal<readonly string[]>([]);
  readonly frameMs = signal(0);
  readonly pendingHint = signal<() => void>();
  readonly presses = createPresses((control) => this.press(control));
  readonly held = this.presses.held;

  readonly #life = new AbortController();
  readonly lifetime = this.#life.signal;
  readonly #covered = computed(() => this.menuOpen.value || openDialogs.value > 0);
  readonly paused: ReadonlySignal<boolean> = computed(
    () => this.#covered.value || this.frozen.value,
  );
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #back?: Screen;
  readonly #backDialog?: OpenDialog;
  #endingTimer?: ReturnType<typeof setTimeout>;
  #bot?: () => string;
  #adviser?: () => string;

  /** Puts the run of `setup` on its stage. */
  // oxlint-disable-next-line max-lines-per-function -- each line sets up one member
  constructor(setup: Setup) {
    const { loadedGame, run, stage, driver, back, restart, saveId, recording } = setup;
    this.run = run;
    this.view = loadedGame.view;
    this.arcade = loadedGame.arcade;
    this.stage = stage;
    this.driver = driver;
    this.recording = recording;
    this.restart = () => (inPuzzle(this) ? restartPuzzle(this) : restart());
    this.testing = back?.name === 'editor';
    this.#back = back;
    this.#backDialog = setup.backDialog;
    takeStage(this);
    this.mashGuard = new MashGuard(this);
    this.save = keepSaved(this, saveId);
    this.hints = new PuzzleHints(this);
    this.result = followWins(this);
    this.presenter = this.view.present(this, stage);
    if (driver !== 'demo') this.#followPause();
    this.changed(saveId ? 'jump' : 'start');
    startFrames(this);
  }

  /** Plays a tick with `move`. While the debugger has paused the game, it only opens the tick. */
  move(move: string): void {
    const { run } = this;
    if (this.driver !== 'player' || this.#covered.peek() || this.lifetime.aborted) return;
    if (run.game.pace(run.world) > 0) return;
    if (!this.frozen.peek()) {
      if (perform(run, move)) this.changed('tick');
    } else if (begin(run, move)) this.changed('system');
  }

  /** Gives the view a press of `control`, unless a menu is in the way. */
  press(control: string): void {
    if (this.#covered.peek() || this.lifetime.aborted || this.run.journey) return;
    this.presenter.press(control);
  }

  /** Turns the view's `reason` to wait `on` or off. */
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

  /** The bot's choice of move. */
  botMove(): string {
    return (this.#bot ??= botFor(this.run))();
  }

  /** Gives a hint, at once if the run has no ranking to lose. */
  hint(show: (move: string) => void): void {
    /** Stores the assist too, or a reload would make the run ranked again. */
    const give = (): void => {
      const move = (this.#adviser ??= botFor(this.run, 'hint'))();
      if (this.view.turnBased) void this.save();
      this.revision.value++;
      show(move);
    };
    if (inPuzzle(this)) this.hints.ask(show);
    else if (isRanked(this) && !expiryWarning(this.run)) this.pendingHint.value = give;
    else give();
  }

  /** Plays `sound`. */
  sound(sound: Sound): void {
    if (this.#heard) playSound(sound);
  }

  /** Loops `score`, or stops the music. */
  music(score?: Song): void {
    if (this.#heard) playMusic(score);
  }

  /** Has a screen reader say `text`. */
  announce(text: string): void {
    if (this.#heard) announce(text);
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
    const { view, arcade, run } = this;
    const picks = !this.#back && this.driver === 'player' && hasPicker(run.plan);
    if (picks) showPicker({ view, arcade }, run.plan, run.world.stage.number);
    else show(this.#back ?? { name: 'menu', view, arcade }, this.#backDialog);
  }

  /** The move for a tick that the clock plays. */
  nextMove(): string {
    return this.presenter.nextMove?.() ?? 'wait';
  }

  /** Tells the view and the listeners of `change`. */
  changed(change: Change): void {
    if (change === 'start' || this.run.world.status !== 'playing') this.breakRepeat();
    batch(() => {
      this.presenter.show(change);
      this.revision.value++;
      for (const listener of this.#listeners) listener(change);
    });
  }

  /** Tells `listener` of each change, until the function that this returns is called. */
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

  /** Whether the run may make itself heard: the demonstration is silent, and so is a run that has ended. */
  get #heard(): boolean {
    return this.driver !== 'demo' && !this.lifetime.aborted;
  }

  /** Has the music and the held keys follow the pause. */
  #followPause(): void {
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
