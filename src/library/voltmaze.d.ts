// The library's published types: all that it promises.
import type { LevelInfos, Point, States } from './states.js';

export type GameId = keyof States;

/** A game's state as `step` gives it: plain data, without the costly `hash`. */
export type State<Id extends GameId = GameId> = States[Id];

/** A level's file with its defaults filled in, and without what it hides from a player. */
export type LevelInfo<Id extends GameId = GameId> = LevelInfos[Id];

/** A file's text or bytes, or a level or a pack as an object. */
type LevelInput = string | Uint8Array | ArrayBuffer | object;

/** A list is a campaign, played in order. */
export type Levels = LevelInput | readonly LevelInput[];

/** How to read levels. The last three are the command's `--layer`, `--wall-tiles` and `--legend`. */
export interface LevelOptions<Id extends GameId = GameId> {
  /** Levels of another game are refused. An object that names no game is taken to be of this one. */
  game?: Id;
  layer?: string;
  wallTiles?: readonly number[];
  legend?: Readonly<Record<string, string>>;
}

export interface GameOptions<Id extends GameId = GameId> extends LevelOptions<Id> {
  /** One of the game's shipped modes. The default is its first. */
  mode?: string;
  /** The level to start on, from 1. */
  level?: number;
  /** From 0 to 4,294,967,295. The default is random, and in a daily mode the day's. */
  seed?: number;
  /** In place of the shipped levels. */
  levels?: Levels;
}

/** Something wrong with a level. An error about levels lists these in its `problems`. */
export interface Problem {
  /** What is wrong, and how to mend it. */
  message: string;
  /** Which input: `level`, or in a list `level 2`. */
  file?: string;
  /** From 1. Only for text and bytes. */
  line?: number;
  column?: number;
  /** The keys that lead to the value at fault, as in `['map', 3]`. */
  path?: readonly PropertyKey[];
  /** The level can be played in spite of it. */
  warning?: boolean;
}

/** Plain data. Written out as JSON, it is what `voltmaze replay` and the page play back. */
export interface Recording {
  format: number;
  game: string;
  mode: string;
  seed: number;
  /** Of the last state. */
  hash: string;
  [other: string]: unknown;
}

export interface Game<Id extends GameId = GameId> {
  /** Whether the run is lost, or has won its last level. */
  readonly over: boolean;
  /**
   * Plays one tick. After `won`, `next` goes to the next level's tick 0, and any other move goes
   * there and is played. A bad move, or any move once the game is over, throws and changes nothing.
   */
  step(move: string): State<Id>;
  state(): State<Id> & { hash: string };
  /** An independent copy. It sees the game's true future, unless a new `seed` draws another. */
  fork(options?: { seed?: number }): Game<Id>;
  level(): LevelInfo<Id>;
  /** Every move of the level, each in one spelling. `next` is not among them. */
  moves(): string[];
  /** The board, unless it is large, and a summary. */
  draw(): string;
  /** Throws for a simulation, and for a fork with a new seed. */
  recording(): Recording;
}

/** What a player gets beside the state. */
export interface PlayerTools<Id extends GameId = GameId> {
  /**
   * A game that starts from what the player can see now, and ends with the level. The seed alone
   * draws its future and all that is hidden, so it tells nothing of the real game's.
   */
  simulate: (seed: number) => Game<Id>;
  readonly level: LevelInfo<Id>;
  /** Under `voltmaze play`, marks a square until the next move: with a CSS colour and up to 12 characters. */
  mark: (square: Point, options?: { color?: string; text?: string | number }) => void;
}

/** The default export of a module for `--player` or `compare`. It is called once for each game. */
export type Player<Id extends GameId = GameId> = () => (
  state: State<Id> & { hash: string },
  tools: PlayerTools<Id>,
) => string | Promise<string>;

/** Rejects for a bad option or level, with an error that has `problems`. The default game is the maze. */
export function createGame(
  options?: GameOptions<'maze'> & { levels?: undefined },
): Promise<Game<'maze'>>;
export function createGame<Id extends GameId = GameId>(options: GameOptions<Id>): Promise<Game<Id>>;

/** Every problem that `voltmaze check` finds in the levels, warnings included. */
export function check(levels: Levels, options?: LevelOptions): Promise<Problem[]>;

export interface SolveOptions extends LevelOptions {
  /** The result is `unknown` after this many states. The default is 1,000,000. */
  maxStates?: number;
  /** Any win will do, with the result `winnable`. That is quicker, but may not be a shortest one. */
  any?: boolean;
  /** Adds an `Insight` to each result. */
  explain?: boolean;
}

/** What `solve --explain` adds. Moves are spelt as `--moves` takes them. */
export interface Insight {
  /** The pieces and robots whose removal leaves the shortest win as long as it was. */
  unneeded: { x: number; y: number; letter: string }[];
  /** The fewest moves after which the player is alive, but cannot win. */
  trap: string | null;
  /** For a level that cannot be won, the moves that came nearest. */
  closest: string | null;
  /** Those of the three that the limit left open. */
  unsettled: ('unneeded' | 'trap' | 'closest')[];
}

/** `unsolvable` is a proof. `moves` is spelt as `--moves` takes it. */
export type Solution = { name: string; states: number } & Partial<Insight> &
  (
    | { result: 'solved' | 'winnable'; turns: number; moves: string }
    | { result: 'unsolvable' | 'unknown' }
  );

/** A shortest win with no lost life, for each level. Rejects if one is bad, or has chance in it. */
export function solve(levels: Levels, options?: SolveOptions): Promise<Solution[]>;
