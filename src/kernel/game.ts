// The contract between the kernel and a game's rules.
import type { ZodMiniType } from 'zod/mini';
import type { Specs } from './components.ts';
import type { Job } from './job.ts';
import type { Problem } from './problems.ts';
import type { GameEvent, Origin, Stage, World } from './world.ts';

/** A level file as plain JSON, spelt as the schema spells it, with no defaults filled in. */
export type LevelFile = Record<string, unknown>;

/** One step of a tick. It must run without an error whichever others are switched off. */
export interface System<W extends World = World> {
  readonly name: string;
  /** What it does, in a sentence, for the debug overlay. */
  readonly summary: string;
  run(world: W): void;
  /** Only for a system that works in rounds: whether it has another to run in this tick. */
  runsAgain?(world: W): boolean;
  /** For the overlay: the words for one of its cues, if that says why something happened at its `x` and `y`. */
  explain?(world: W, cue: GameEvent): string | undefined;
  /** For the overlay: the components that it owns, and may find through an index in place of a query. */
  readonly traits?: Readonly<Record<string, { readonly component: string }>>;
  /** Only for a system that some levels do without. The answer must not change within a tick. */
  usedIn?(level: W['level'], world: W): boolean;
}

/** A way to play that ships with the game. */
export interface Mode {
  readonly id: string;
  readonly label: string;
  /** Its level file, or its folder of them, under levels/. */
  readonly path: string;
  /** Keys to set in each of those files. */
  readonly patch?: LevelFile;
  /** Its seed is the UTC date, as YYYYMMDD. */
  readonly daily?: boolean;
  /** Which runs are ranked: by default those from the first level. */
  readonly ranked?: 'from-any-level' | 'never';
}

/** An autoplayer. It decides from what `see` returns, and never gets the world or the seed. */
export interface Bot<W extends World = World, Seen = unknown> {
  /** What a player can see, as plain data. */
  see(world: W): Seen;
  /** A fresh player, who may remember earlier sights. One who makes mistakes draws them from `luck`. */
  create(luck?: number): { choose(seen: Seen): string };
}

/** A lost life: its cause in a word, and the square of the board where it happened. */
export interface Death {
  cause: string;
  x: number;
  y: number;
}

/** What a game adds for a full playtest. Without it, a playtest has the bot's wins and ticks only. */
export interface Playtesting<W extends World = World> {
  /** Plays as someone does who knows the rules, but does not think ahead. */
  readonly careless: Bot<W>;
  /** A level that has not ended after this many ticks is given up. */
  readonly mostTicks: number;
  /** The life lost in the last tick, if one was. */
  death(world: W): Death | undefined;
  /** A row a line: `#` for a wall, `.` for floor. */
  board(world: W): string[];
}

/** What a game tells one search of its world, as that stands at each call. A wrong cut makes a false proof. */
export interface Guide {
  /** The moves to try. */
  readonly moves: readonly string[];
  /** Resets whatever cannot change the future, so that states with one future are equal. */
  normalize(): void;
  /** False for a move that is known to do the same as another, or nothing. */
  isWorthTrying(move: string): boolean;
  /** No win takes fewer turns than this. Infinity says that there is none. */
  bound(): number;
  /** How far a win seems, given the `bound`, as a whole number from 0 that need not be right. */
  guess?(bound: number): number;
  /** Only in a search for any win. They are tried in place of the `moves`. */
  readonly strides?: Strides;
}

/** Where getting about changes nothing, a search can leap to each move that does. Each stride has a number. */
export interface Strides {
  /** Those that can be taken now. */
  list(isStart: boolean): number[];
  /** Puts the world as it would be before the stride's last move, and returns that move. */
  leap(stride: number): string;
  /** All the moves of a stride, in a world that has not been normalized. */
  movesOf(stride: number): string[];
}

/** Something that an author has put in a level, and could leave out. */
export interface Part {
  x: number;
  y: number;
  letter: string;
  remove(): void;
}

/** What a game adds so that its levels can be solved. The solver runs the real systems. */
export interface Solving<W extends World = World> {
  /** The type of the event that no solution may have. */
  readonly failure: string;
  /** The first setting that makes play depend on the seed; nothing if none does. */
  chanceIn(level: W['level'], place: number): Problem | undefined;
  /** The guide to a search from a world, in which it may first mark more entities as scenery. */
  guide(world: W, mayStride?: boolean): Guide;
  /** Those that `explain` tries the level without, always in the same order. */
  parts(world: W): Part[];
}

/** What a game has settled that its players cannot see, such as where mines lie. */
export interface Hidden<W extends World = World> {
  /** The fields of the world that `redraw` replaces, and that no copy holds. */
  readonly fields: readonly string[];
  /**
   * Draws it again by the world's seed, to fit all that has been seen. With `fixedToo`, that goes for
   * what the level fixes as well, and the result depends on nothing unseen.
   */
  redraw(world: W, fixedToo: boolean): void;
}

/** A change to one value of one entity. The field `present` adds (1) or removes (0) the component. */
export interface Edit {
  type: 'edit';
  serial: number;
  component: string;
  field: string;
  value: number;
}

/** Keeps a game's indexes true while entities are overwritten one by one, in any order. */
export interface IndexUpdates<W extends World> {
  /** Called before the entity changes or goes. */
  remove(world: W, eid: number): void;
  /** Called once it has its new components and values. */
  add(world: W, eid: number): void;
}

export interface Game<W extends World = World> {
  readonly id: string;
  readonly title: string;
  /** Goes up when a rule changes. A function raises it only for the levels that the change touches. */
  readonly rulesVersion: number | ((levels: readonly LevelFile[]) => number);
  /** The first is the default, which the game's id names on the command line. */
  readonly modes: readonly Mode[];
  readonly systems: readonly System<W>[];
  /** Every type of event that the systems emit. */
  readonly eventTypes: readonly string[];

  /** The level file's schema. Its objects are strict, and its keys described. */
  readonly schema: ZodMiniType<W['level']>;
  /** What the schema cannot see. `place` counts from 1 in the campaign. */
  check(level: W['level'], place: number): Problem[];
  /** What is probably a mistake in a level that can be played. */
  warnings?(level: W['level']): Problem[];
  /** The names that a legend may give to a letter, beside wall, floor, player and robot. */
  readonly pieceNames?: readonly string[];
  /** The level file for a grid of `#`, `.`, `P`, `R` and the letters of `pieces`, if the game has grids. */
  fromGrid?(rows: string[], pieces?: Record<string, string>): LevelFile;
  /** The puzzle for a closed Sokoban board: rows of one length, of `#@+$*.` and a space for floor. */
  fromSokoban?(rows: readonly string[]): LevelFile;
  /** Reads a format of the game's own: nothing for any other text, and an InputError for a bad file. */
  fromText?(text: string): LevelFile | undefined;

  /** A world with no entities yet. */
  createWorld(origin: Origin<W['level'], W['stage']['carry']>): W;
  /** Sets the level up, indexes included. A slow set-up is a job. */
  populate(world: W): Job | void;
  /** Rebuilds the indexes, after an edit, a toggle or a restore. */
  reindex?(world: W): void;
  /** With these, putting a copy back costs only the entities that differ, and no `reindex`. */
  readonly indexUpdates?: IndexUpdates<W>;
  /** Those that an edit may add or take away. Without this, none. */
  optionalComponents?(world: W, eid: number): readonly string[];
  /** What the overlay calls an entity with these values, by component and field, if not by a component. */
  entityName?(world: W, components: Record<string, Record<string, number>>): string | undefined;
  /** The reason, if the rules could not go on after it. The field's range has been checked. */
  refuseEdit?(world: W, eid: number, edit: Edit): string | undefined;

  /** Every move that is worth trying, each in its proper spelling. */
  moves(level: W['level']): readonly string[];
  /** The moves, in words, for error messages. */
  readonly movesHelp: string;
  /** Takes lower case, and gives the proper spelling; nothing if it is no move. */
  readMove(text: string): string | undefined;
  /** Clears what lasts for one tick only, before the systems run. */
  beginTick?(world: W): void;
  /** Tidies up after the systems, whichever of them are switched off. */
  endTick?(world: W): void;
  /** Ticks a second, or 0 while the game waits for a player. */
  pace(world: W): number;
  /** Asked only of a won level. Nothing ends the run, and a number past the last file comes round again. */
  next(world: W, levelCount: number): Stage<W['stage']['carry']> | undefined;
  /** What ranks a finished run: the score, then tie-breaks. More is better. */
  standing?(world: W, ticks: number): number[];

  /** The game's own fields of the state. */
  state(world: W): Record<string, unknown>;
  /** The board (unless it is large) and a summary, as lines of text. */
  draw(world: W): string[];
  readonly bot: Bot<W>;
  /** Only for a game that hides more than its seed. */
  readonly hidden?: Hidden<W>;
  /** The level as a player may know it, if that is not the parsed file as it stands. */
  describeLevel?(level: W['level']): object;
  readonly playtesting?: Playtesting<W>;
  /** Where a short file can ask for a vast level: its squares, and the entities that it starts with. */
  sizeOf?(level: W['level'], place: number): { squares: number; entities: number };
  /** What the next tick and the bot's move cost a playtest's budget. By default it goes by the entities. */
  tickWork?(world: W): number;
  readonly solving?: Solving<W>;
}

/** Each game's rules by id, loaded when asked for. */
export type Catalogue = Readonly<Record<string, () => Promise<Game>>>;

/** The version of the rules that a new run of these levels follows. Each version has its own rankings. */
export function rulesVersionOf({ rulesVersion }: Game, levels: readonly LevelFile[]): number {
  return typeof rulesVersion === 'number' ? rulesVersion : rulesVersion(levels);
}

/** The usual `Game.next`: the following level, or nothing after the last. */
export function nextInCampaign<Carry>(
  world: World<Specs>,
  levelCount: number,
  carry: Carry,
): Stage<Carry> | undefined {
  return world.stage.number < levelCount ? { number: world.stage.number + 1, carry } : undefined;
}

/** The UTC date as a number: 2026-01-31T… gives 20260131. */
export function dailySeed(isoTime: string): number {
  return Number(isoTime.slice(0, 10).replaceAll('-', ''));
}
