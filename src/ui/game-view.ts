// The contract between the shell and a game's view.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import type { Point } from '../grid/square.ts';
import type { Game, LevelFile } from '../kernel/game.ts';
import type { Assist, Run } from '../kernel/run.ts';
import type { World } from '../kernel/world.ts';
import type { Insight } from '../kernel/solver/explain.ts';
import type { Song } from '../platform/audio/song.ts';
import type { Sound } from '../platform/audio/sound.ts';
import type { Change } from '../platform/graphics/scene.ts';
import type { Stage } from '../platform/graphics/stage.ts';
import type { ControlSet } from '../platform/input/bindings.ts';
import type { Control } from '../platform/input/controls.ts';
import type { MenuEntry } from './menu.tsx';
import type { Messages } from './messages.ts';

export type { Change };

/** A game to start. */
export interface GameRequest {
  /** A shipped mode; by default the game's first. With `levels`, only a label. */
  mode?: string;
  /** Level files to play in place of the mode's. */
  levels?: readonly LevelFile[];
  /** The level to start on, from 1. */
  level?: number;
  seed?: number;
  assists?: readonly Assist[];
}

/** An unfinished game in storage. */
export interface SavedGame {
  id: string;
  game: string;
  mode: string;
  /** The level and the score, in words. */
  summary: string;
  savedAt: number;
}

export type MenuTarget = 'ranking' | 'settings' | 'help' | 'saves' | 'packs' | 'editor' | 'home';

/** What the shell does for one game's screens. */
export interface Shell {
  readonly game: Game;
  readonly view: GameView;
  /** The level files of each shipped mode. */
  readonly levels: Readonly<Record<string, readonly LevelFile[]>>;
  /** This game's saves, newest first; those with no move in them come last. */
  readonly saves: ReadonlySignal<readonly SavedGame[]>;
  start(request?: GameRequest): void;
  /** For a mode's button: as `start`, but any saved run of that mode is offered first. */
  choose(request?: GameRequest): void;
  /** Shows the picker of a shipped mode's levels, with the player's progress in them. */
  pick(mode: string): void;
  resume(save: Pick<SavedGame, 'id'>): void;
  /** Without playing it. Throws an InputError if it cannot be read. */
  read(save: SavedGame): Promise<Run>;
  /** Shows a dialog of the shell's over the screen, or goes to the editor or the home screen. The ranking opens at `mode`. */
  open(place: MenuTarget, mode?: string): void;
}

/** A run on the screen. A view reads `run.world`, which is another object on each level. */
export interface Play<W extends World = World> {
  readonly run: Run<W>;
  readonly view: ControlSet;
  readonly shell: Shell;
  /** Who moves: a player, a recording, the home screen's demo or a module. Remember only a player's progress. */
  readonly driver: 'player' | 'recording' | 'demo' | 'bot';
  /** Goes up whenever the world changes. A component follows it by calling `liveRun`. */
  readonly revision: ReadonlySignal<number>;
  /** The strip under the board, as in `play.messages.post({ id: 'piece', text: 'A crate' })`. */
  readonly messages: Messages;
  /** The ids of the controls that are down. */
  readonly held: ReadonlySet<string>;
  /** Multiplies the pace. At Infinity each frame runs as many ticks as fit in it. */
  readonly speed: Signal<number>;
  /** Whether the pause menu, another dialog or the debugger has stopped the game. */
  readonly paused: ReadonlySignal<boolean>;
  /** Aborted when the play ends: tie listeners and timers to it. The shell clears the stage. */
  readonly lifetime: AbortSignal;
  /** Plays one tick, if the world waits for a player. */
  move(move: string): void;
  /** Goes on from a won level to the next, without the end screen. */
  advance(): void;
  /** For the view's own buttons: the same as the control's key. */
  press(control: string): void;
  /** While any reason is on, the clock stops and the end screen waits: for messages, countdowns and scenes. */
  hold(reason: string, on: boolean): void;
  /** Keeps the end screen back while the last explosion plays. A second call starts the wait again. */
  delayEnding(milliseconds: number): void;
  /** Makes keys that are down count for nothing until they are pressed again. */
  breakRepeat(): void;
  /** The bot's choice of move, or in a puzzle the solver's. A hint makes a run unranked, so in a ranked one the player is asked first. */
  hint(show: (move: string) => void): void;
  sound(sound: Sound): void;
  /** Loops in place of the music before; with none, stops. It follows pause by itself. */
  music(song?: Song): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Stores the run, and says whether that worked. A turn-based game is stored after every turn anyway. */
  save(): Promise<boolean>;
  pause(): void;
  resume(): void;
  /** Starts the run again, or in a puzzle only that puzzle. */
  restart(): void;
  /** Leaves for the game's menu, or for the picker of a pack. */
  quit(): void;
}

export interface Frame {
  /** The clock, in milliseconds. */
  now: number;
  /** In a world that ticks by itself, how far the time is from the last tick to the next: 0 to 1. */
  alpha: number;
}

/** A game's side of one play: its scene, its sounds and its input queues. */
export interface Presenter {
  /** It may be called many times between frames: keep it cheap. */
  show(change: Change): void;
  /** Returns whether anything is moving; if not, frames come 8 a second. */
  draw(frame: Frame): boolean;
  /** Makes a move at once with `Play.move`, or queues it for `nextMove`. */
  press(control: string): void;
  /** Whether the control can be tried just now: held with Shift, or by a finger, it is then not pressed. */
  canPreview?(control: string): boolean;
  /** Shows what a control would do; with none, stops. */
  preview?(control?: string): void;
  /** The move for a tick that the clock plays. By default `wait`. */
  nextMove?(): string;
}

export interface PlayProps<W extends World = World, P extends Presenter = Presenter> {
  play: Play<W>;
  presenter: P;
}

export interface HelpProps<W extends World = World> {
  /** The run that the help was opened from, if any. */
  play?: Play<W>;
}

/** The words of the screen that ends a level or a run. The shell adds the next step and the ranking. */
export interface Ending {
  title: string;
  tone: 'win' | 'lose' | 'victory';
  lines: string[];
  /** Pictures that stand below the lines. */
  summary?: ComponentChildren;
  /** A result for the player to copy. */
  share?: string;
  /** The next step when the run is over, in place of playing it again. */
  again?: MenuEntry;
  /** Keeps the whole board in view, with the words beneath it. */
  besideBoard?: boolean;
}

/** A game's pane in the level editor, beside the text pane that every game has. */
export interface EditorProps {
  shell: Shell;
  file: LevelFile;
  /** The level's place in its pack, from 1. */
  place: number;
  problems: readonly { message: string; square?: { x: number; y: number } }[];
  /** What the solver has found in this level, for the board to mark. */
  insight?: Insight;
  /** Replaces the draft, as one step for undo. */
  onChange(file: LevelFile): void;
}

/** A level in the picker, and its number there. */
export interface ThumbnailProps {
  file: LevelFile;
  place: number;
}

/** A button in the HUD that presses a control. A narrow screen shows only its icon. */
export interface Tool {
  control: string;
  label: string;
  icon: 'eye' | 'bulb' | 'restart';
  pressed?: boolean;
}

export interface GameView<W extends World = World, P extends Presenter = Presenter> {
  readonly game: Game<W>;
  /** Turn-based games get undo, redo and a save after every turn. */
  readonly turnBased: boolean;
  /** Every control, for help and rebinding. The ids and keys of `SHELL_CONTROLS` are taken, as are the digits. */
  readonly controls: readonly Control[];
  /** The controls that count just now, if not all do. */
  controlsIn?(world: W): readonly Control[];
  /** Buttons for some of the controls, beside the shell's at the end of the HUD. */
  tools?(play: Play<W>): readonly Tool[];
  /** The view steers by drags on the canvas itself, so the shell reads no swipes and shows no pad. */
  readonly ownPointer?: boolean;
  /** How to play by touch, if there is more to say than swiping and the on-screen cross. */
  readonly touchHelp?: string;
  /** Switches for the settings screen, off by default. Read them with `optionOn`. */
  readonly options?: readonly { id: string; label: string }[];
  /** A square's side in the stage's units, which are those of the `Position` component. For the overlay. */
  readonly squareSize: number;
  /** For the overlay: where an entity with these components is drawn, if it has no `Position`. */
  placeOf?(components: readonly string[]): Point;
  /** A class for this game's screens and the dialogs over them, for a skin. */
  readonly skin?: string;
  /** What players call this level, if not "Level". */
  levelNoun?(world: W): string;

  present(play: Play<W>, stage: Stage): P;
  ending(play: Play<W>): Ending;
  /** Entries to add to the shell's usual pause menu, for a player. */
  pauseEntries?(play: Play<W>): MenuEntry[];
  /** The pause menu, if it is not the shell's usual one. */
  pauseMenu?(play: Play<W>): MenuEntry[];
  /** The game's own menu screen. */
  readonly Menu: ComponentType<{ shell: Shell }>;
  /** The rules in a few lines, above the shell's table of controls. */
  readonly Help: ComponentType<HelpProps<W>>;
  /** The bar above the board. */
  readonly Hud: ComponentType<PlayProps<W, P>>;
  /** What lies over the board, such as captions. Only its buttons take the pointer. */
  readonly BoardOverlay?: ComponentType<PlayProps<W, P>>;
  /** What the message strip shows while no message is up. Without it the strip takes no room, and floats. */
  readonly IdleStrip?: ComponentType<PlayProps<W, P>>;
  /** What stands below the strip. Keep its height the same throughout a level, or the board will move. */
  readonly Panel?: ComponentType<PlayProps<W, P>>;
  /** A small picture of a level, which fills its box. */
  readonly Thumbnail?: ComponentType<ThumbnailProps>;
  /** What a new draft starts as. By default it is a copy of the first shipped level. `pack` has the levels that it joins, the open one first. */
  blankLevel?(pack: readonly LevelFile[]): LevelFile;
  loadEditor?(): Promise<ComponentType<EditorProps>>;
}

/** A mode's card on the home screen. The shell adds where the player stands in it. */
export interface FeaturedMode {
  readonly mode: string;
  readonly label: string;
  /** What it is, in a short line. */
  readonly about: string;
  /** The address of a small, square picture. */
  readonly emblem: string;
  /** Its colour, as CSS. */
  readonly colour: string;
  /** Whether it opens the picker of the mode's levels. */
  readonly picker?: boolean;
  /** The id of a daily mode, whose card stands beside it. */
  readonly daily?: string;
}

/** A game's entry on the home screen. Its code loads when it is chosen. */
export interface GameEntry {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** The address of an animated picture of the game. */
  readonly poster: string;
  /** For the flagship: the modes that the home screen leads with. Enter starts the first. */
  readonly featured?: readonly FeaturedMode[];
  /** For the flagship: a line on the other modes, which its menu has. */
  readonly moreModes?: string;
  /** For the flagship: the address of a picture of its editor. */
  readonly editorPoster?: string;
  load(): Promise<GameView>;
}
